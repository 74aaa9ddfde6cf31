"""Runs a committed notebook on a run folder."""

import nbformat
from helpers import ROOT
from nbclient import NotebookClient


def assert_notebook_shows(name, texts, cwd):
    """Every figure that it asks for is drawn, and its pages hold each of `texts`."""
    notebook = nbformat.read(ROOT / "notebooks" / f"{name}.ipynb", as_version=4)
    NotebookClient(notebook, timeout=3600, resources={"metadata": {"path": cwd}}).execute()
    shown = [out.get("data", {}) for cell in notebook.cells for out in cell.get("outputs", ())]
    html = "".join(each.get("text/html", "") for each in shown)
    assert [text for text in texts if text not in html] == []
    figures = sum(".figure(" in cell.source for cell in notebook.cells)
    assert sum("image/png" in each for each in shown) == figures

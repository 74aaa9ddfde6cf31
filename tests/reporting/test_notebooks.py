"""Set HARNESS_CURRY_RUN and HARNESS_INCIDENTS_RUN, or the notebooks run their experiments."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

FOLDER = Path(__file__).parents[2] / "notebooks"
SHOWN = {
    "curry": ["Gate open", "12 of 12 suites scored", "221.00 of 280"],
    "three-incidents": ["10 of 12 suites scored", "3.8 by tool calls", "19 by tool calls"],
}


def test_notebooks_are_committed_without_outputs():
    notebooks = {file.stem: nbformat.read(file, as_version=4) for file in FOLDER.glob("*.ipynb")}
    assert notebooks.keys() == SHOWN.keys()
    assert not any(cell.get("outputs") for each in notebooks.values() for cell in each.cells)


@pytest.mark.parametrize("name", SHOWN)
def test_the_notebook_runs_and_shows_its_results(name):
    notebook = nbformat.read(FOLDER / f"{name}.ipynb", as_version=4)
    NotebookClient(notebook, timeout=3600, resources={"metadata": {"path": FOLDER}}).execute()
    shown = [out.get("data", {}) for cell in notebook.cells for out in cell.get("outputs", ())]
    html = "".join(each.get("text/html", "") for each in shown)
    assert [text for text in SHOWN[name] if text not in html] == []
    figures = sum(".figure(" in cell.source for cell in notebook.cells)
    assert sum("image/png" in each for each in shown) == figures

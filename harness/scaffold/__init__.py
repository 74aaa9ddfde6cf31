"""`harness init`: a first experiment, for the user's project or from the bundled example."""

import json
import os
import re
from pathlib import Path

import jinja2

from harness.errors import InputError
from harness.model import Files
from harness.plan.schema import Experiment
from harness.scaffold.discovery import discover

PLAN = "experiment.yaml"
SCHEMA = "experiment.schema.json"


def json_schema() -> bytes:
    """For editors, which then complete and check an experiment file as it is typed."""
    return json.dumps(Experiment.model_json_schema(), indent=1).encode() + b"\n"


def create(project: Path, folder: Path) -> list[str]:
    """Write an experiment on `project` into `folder`. Returns what to tell the user."""
    found = discover(project, folder)
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, "."), trim_blocks=True, keep_trailing_newline=True
    )
    templates.filters["yaml"] = _scalar
    text = templates.get_template(f"{PLAN}.jinja").render(vars(found), schema=SCHEMA)
    _write(folder, {PLAN: text.encode(), SCHEMA: json_schema()})
    lines = [f"Wrote {PLAN} for {found.name}."]
    for target in found.targets:
        baseline = ", ".join(target.baseline) or "none found, so check 2 will block"
        lines.append(f"  target {target.name}: {target.code}; baseline: {baseline}")
    lines.append(f"  interpreter: {found.python or 'one that harness will set up'}")
    return [*lines, "Next: choose the writers in it, then `harness run`."]


def copy_example(folder: Path) -> list[str]:
    bundled = Path(__file__).parents[1] / "example"
    root = bundled if bundled.is_dir() else Path(__file__).parents[2]  # An editable install.
    curry = root / "experiments" / "curry"
    files = {
        str(path.relative_to(curry)): path.read_bytes() for path in curry.glob("suites/*/*.py")
    }
    text = (curry / PLAN).read_bytes()
    for shared in map(os.fsdecode, re.findall(rb"\.\./\.\./([\w./-]+)", text)):
        files[shared] = (root / shared).read_bytes()
    _write(folder, files | {PLAN: text.replace(b"../../", b"")})
    return [
        f"Wrote {folder / PLAN}: twelve model-written suites for toolz's `curry`.",
        "Next: `harness run`, then `harness check`.",
    ]


def _write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        file = folder / name
        if file.exists() and (name == PLAN or file.read_bytes() != content):
            raise InputError(f"{file} exists already. Move it, or run this in another folder.")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _scalar(value: str | list[str]) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_scalar, value))}]"
    plain = re.fullmatch(r"[\w./][\w./=-]*", value) and value != "null"
    return value if plain else json.dumps(value, ensure_ascii=False)

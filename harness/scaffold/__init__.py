"""`harness init`: a first experiment, for the user's project, the example or the benchmark."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import jinja2

from harness.errors import InputError
from harness.model import Files, Progress
from harness.plan import benchmark, load_plan
from harness.plan.schema import Experiment
from harness.record.store import write_durably
from harness.scaffold.discovery import Found, discover
from harness.scaffold.trial import Trial, try_baselines
from harness.wording import EXAMPLE_MODELS, listed

PLAN = "experiment.yaml"
SCHEMA = "experiment.schema.json"
DOLLARS_PER_LEVEL = 25

_MEND = f"Next: mend that in {PLAN} or in the project, then `harness run`."


def json_schema() -> bytes:
    """For editors, which then complete and check an experiment file as it is typed."""
    return json.dumps(Experiment.model_json_schema(), indent=1).encode() + b"\n"


def create(project: Path, folder: Path, trial: Progress | None = None) -> list[str]:
    """Write an experiment on `project` into `folder`. Returns what to tell the user.

    With `trial`, to which it reports, it also tries the human tests.
    """
    found = discover(project, folder)
    first = _plan_text(found, {})
    _write(folder, {PLAN: first, SCHEMA: json_schema()})
    lines = [f"Wrote {PLAN} for {found.name}."]
    for target in found.targets:
        baseline = ", ".join(target.baseline) or "none found, so check 2 will block"
        lines.append(f"  target {target.name}: {target.code}; baseline: {baseline}")
    lines.append(f"  interpreter: {found.python or 'one that harness will set up'}")
    if trial and any(target.baseline for target in found.targets):
        try:
            trials = try_baselines(load_plan(folder / PLAN), trial)
        except InputError as error:
            return [*lines, f"The human tests could not be tried. {error}", _MEND]
        # The trial takes a while, and an edit made meanwhile is the user's.
        if any(each.deselect for each in trials.values()) and (folder / PLAN).read_bytes() == first:
            write_durably(folder / PLAN, _plan_text(found, trials))
            tests = list(dict.fromkeys(t for each in trials.values() for t in each.deselect))
            lines.append(f"  deselected, as they cannot be used on clean code: {listed(tests)}")
        for fault in (faults := dict.fromkeys(t.fault for t in trials.values() if t.fault)):
            names = [name for name, each in trials.items() if each.fault == fault]
            lines.append(f"The human tests of {listed(names)} cannot be used. {fault}")
        if faults:
            return [*lines, _MEND]
    return [*lines, "Next: choose the writers in it, then `harness run`."]


def _plan_text(found: Found, trials: dict[str, Trial]) -> bytes:
    return _render(PLAN, vars(found) | {"trials": trials})


def _render(name: str, values: Mapping[str, object]) -> bytes:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, "."), trim_blocks=True, keep_trailing_newline=True
    )
    templates.globals["examples"] = EXAMPLE_MODELS
    templates.filters["yaml"] = _scalar
    templates.filters["comment"] = lambda text: "".join(filter(str.isprintable, text))
    return templates.get_template(f"{name}.jinja").render(values, schema=SCHEMA).encode()


def copy_example(folder: Path) -> list[str]:
    curry = benchmark.SHIPPED / "experiments" / "curry"
    files = {
        str(path.relative_to(curry)): path.read_bytes() for path in curry.glob("suites/*/*.py")
    }
    text = (curry / PLAN).read_bytes()
    for shared in map(os.fsdecode, re.findall(rb"\.\./\.\./([\w./-]+)", text)):
        files[shared] = (benchmark.SHIPPED / shared).read_bytes()
    _write(folder, files | {PLAN: text.replace(b"../../", b"")})
    return [
        f"Wrote {folder / PLAN}: twelve model-written suites for toolz's `curry`.",
        "Next: `harness run`, then `harness check`.",
    ]


def copy_benchmark(writers: Sequence[str], folder: Path) -> list[str]:
    """With no writers, there are two levels whose suites are put in folders."""
    from harness.scaffold.levels import levels_of

    standard = benchmark.load(benchmark.VERSIONS[-1])
    levels = levels_of(writers) or {"cheap": "", "dear": ""}
    values = {
        "levels": levels,
        "statement": f"The suites of {listed(list(levels))} catch the same share of mutants.",
        "dollars": DOLLARS_PER_LEVEL * len(levels),
        "benchmark": standard.text,
    }
    own = {PLAN: _render("benchmark.yaml", values), SCHEMA: json_schema()}
    _write(folder, {**standard.files, **own})
    spec = standard.spec
    return [
        f"Wrote {folder / PLAN}: {listed(list(levels))} on benchmark {spec.benchmark}, which has "
        f"{len(spec.targets)} targets from {len(spec.subjects)} libraries.",
        "Next: `harness run --dry-run` for the likely cost, then `harness run`."
        if writers
        else "Next: `harness run` scores the human tests and hands out the assignments.",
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

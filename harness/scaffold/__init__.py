"""`harness init`: a first experiment, for the user's project, the example or the benchmark."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import jinja2

from harness import narrowing
from harness.errors import InputError
from harness.model import Files, Progress
from harness.plan import Plan, benchmark, parse_plan
from harness.plan.schema import Experiment
from harness.record.store import write_durably
from harness.scaffold import target_choice
from harness.scaffold.discovery import Found, Project
from harness.scaffold.target_choice import MOST_TARGETS as MOST_TARGETS
from harness.scaffold.trial import Trial, lacking_files, try_baselines
from harness.subject import prepare
from harness.subject.experiment_files import FENCE
from harness.subject.past import Commits, NoHistory
from harness.wording import EXAMPLE_MODELS, listed

PLAN = "experiment.yaml"
SCHEMA = "experiment.schema.json"
DOLLARS_PER_LEVEL = 25

_MEND = f"Next: mend that in {PLAN} or in the project, then `harness run`."


def json_schema() -> bytes:
    """For editors, which then complete and check an experiment file as it is typed."""
    return json.dumps(Experiment.model_json_schema(), indent=1).encode() + b"\n"


def create(
    root: Path,
    folder: Path,
    wanted: Sequence[str] = (),
    *,
    jobs: int | None = None,
    trial: Progress | None = None,
) -> list[str]:
    """Write an experiment on the project at `root` into `folder`. Returns what to tell the user.

    With `trial`, to which it reports, it watches and tries the human tests. The plan is written
    last, so that an interruption leaves nothing in the way of going on.
    """
    if os.path.lexists(folder / PLAN):
        raise _in_the_way(folder / PLAN)
    project = Project(root, folder, wanted)
    found = _unwatched(project)  # First, since it refuses a bad target at once.
    trials: dict[str, Trial] = {}
    notes: list[str] = []
    faults: list[str] = []

    def plan_of(found: Found) -> Plan:
        return parse_plan(folder / PLAN, _plan_text(found, {}))

    if trial and project.tests:
        try:
            found, notes = _watched(project, plan_of(project.draft()), jobs, trial)
            trials = try_baselines(plan_of(found), jobs, trial)
        except InputError as error:
            faults.append(f"The human tests could not be tried. {error}")
    for fault in dict.fromkeys(each.fault for each in trials.values() if each.fault):
        names = [name for name, each in trials.items() if each.fault == fault]
        faults.append(f"The human tests of {listed(names)} cannot be used. {fault}")
    usable = [t for t in found.targets if t.name in trials and not trials[t.name].fault]
    if faults and usable and not wanted:  # Nobody asked for the others, so they hold nothing up.
        found = replace(found, targets=usable)
        notes, faults = [*notes, "These targets are left out.", *faults], []
    # Past changes are tried on the human tests, so those must have been seen to pass.
    history = bool(trials) and not faults and _has_past_changes(root, found)
    _write(folder, {SCHEMA: json_schema(), PLAN: _plan_text(found, trials, history=history)})

    lines = [f"Wrote {PLAN} for {found.name}."]
    for target in found.targets:
        baseline = listed(target.baseline, 3) or "none found. Name some, or check 2 will block"
        lines.append(f"  target {target.name}: {target.code}; baseline: {baseline}")
    if history:
        lines.append("  mutants: from operators, and past bugs put back from the git history")
    lines.append(f"  interpreter: {found.python or 'one that harness will set up'}")
    if tests := list(dict.fromkeys(test for each in trials.values() for test in each.deselect)):
        lines.append(f"  deselected, as they cannot be used on clean code: {listed(tests)}")
    last = _MEND if faults else "Next: choose the writers in it, then `harness run`."
    return [*lines, *notes, *faults, last]


def _unwatched(project: Project) -> Found:
    sources = project.sources(None)
    for each in project.wanted:
        if each.module in sources:
            target_choice.require(each, sources[each.module], project.files)
    if project.wanted:
        return project.found(project.wanted, watched=False)
    # What this Python cannot read, the project's own may.
    unread = [
        target_choice.Candidate(module, "") for module in project.modules if module not in sources
    ]
    chosen, others = target_choice.best(target_choice.candidates(sources) or unread, project.files)
    return project.found(chosen, others, watched=False)


def _watched(
    project: Project, draft: Plan, jobs: int | None, progress: Progress
) -> tuple[Found, list[str]]:
    """Targets and baselines by what the tests are seen to run, and what to say of those tests."""
    progress("Preparing the subject", 0, 1)
    subject = prepare.with_tests(draft, prepare.read(draft)[1])
    progress("Preparing the subject", 1, 1)
    sources = project.sources(subject.environment.python)
    marks = narrowing.Marks(sources)
    names = [each.name.rpartition(".")[2] for each in project.wanted]
    tests = subject.baseline(tuple(project.tests))
    seen = narrowing.observe(subject, tests, marks, first=names, jobs=jobs, progress=progress)
    found = [
        target_choice.with_tests(
            each, sources[each.module], marks, seen, named=bool(project.wanted)
        )
        if each.module in sources
        else each
        for each in project.wanted or target_choice.candidates(sources)
    ]
    chosen, others = (found, 0) if project.wanted else target_choice.best(found, project.files)
    # Where the setting up is at fault, all the tests are tried, and that says what to mend.
    is_broken = bool(seen.failed) and not any(each.tests for each in chosen)
    if is_broken:
        return project.found(chosen, others, watched=False), []
    notes = [*seen.remarks(project.tests), *filter(None, [lacking_files(subject, seen.failed)])]
    return project.found(chosen, others, watched=True), notes


def _has_past_changes(root: Path, found: Found) -> bool:
    files = sorted({target.code.partition("::")[0] for target in found.targets})
    try:
        past = Commits(root, "", files)
        every = (past.changes(past.path_of(file), None) for file in files)
        # The commit that made a file may have moved it from another.
        return any(len(changes) > 1 or (changes and changes[0].paths()) for changes in every)
    except (NoHistory, InputError):
        return False


def _plan_text(found: Found, trials: dict[str, Trial], *, history: bool = False) -> bytes:
    design = {"replicates": found.replicates, "recount": found.recount}
    return _render(PLAN, vars(found) | design | {"trials": trials, "history": history})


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
        for file in benchmark.SHIPPED.glob(f"{shared.removesuffix('yaml')}*"):  # Each source's.
            files[file.relative_to(benchmark.SHIPPED).as_posix()] = file.read_bytes()
    files |= {f"suites/{name}": content for name, content in FENCE.items()}
    _write(folder, files | {PLAN: text.replace(b"../../", b"")})
    return [
        f"Wrote {folder / PLAN}: twelve model-written suites for toolz's `curry`.",
        "Next: `harness run`, then `harness check`.",
    ]


def copy_benchmark(writers: Sequence[str], folder: Path) -> list[str]:
    """With no writers, there are two levels whose suites are put in folders."""
    from harness.scaffold.named_writers import levels_of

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
    """Each whole or not at all, and the plan last. What is there already may only be the same."""
    for name, content in files.items():
        if name != SCHEMA and (file := folder / name).exists() and file.read_bytes() != content:
            raise _in_the_way(file)
    for name in sorted(files, key=PLAN.__eq__):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_durably(folder / name, files[name])


def _in_the_way(file: Path) -> InputError:
    return InputError(f"{file} exists already. Move it, or run this in another folder.")


def _scalar(value: str | list[str]) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_scalar, value))}]"
    plain = re.fullmatch(r"[\w./][\w./=-]*", value) and value != "null"
    return value if plain else json.dumps(value, ensure_ascii=False)

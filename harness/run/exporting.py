"""`harness export`: a few written tests that catch what the human tests miss. It records nothing.

Tests are chosen from what each catches in its suite. Each is then cut out and run by itself where
it would lie in the project, and the finished files are run by plain pytest. Whatever does not hold
is struck out, and the choice is made again.
"""

import os
import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import count as numbers
from pathlib import Path

from harness.errors import InputError
from harness.model import CAUGHT_LETTERS, Files, Mutant, Outcome, Reason, Runnable, digest_of
from harness.mutation import syntax
from harness.plan import Plan
from harness.record.history import Attempted
from harness.record.results import Count, Row
from harness.run.context import Options, scorer_for
from harness.run.subjects import Subjects
from harness.run.trimming import Form, Place, TestName, set_apart, trim
from harness.run.verifying import as_counted
from harness.scoring import Job, Scored, Scorer, plain
from harness.scoring.pool import LocalPool
from harness.scoring.tasks import TaskContext
from harness.status import Status
from harness.subject import pytest_config
from harness.subject.human_tests import EXPORTED
from harness.subject.survey import ancestors, within

_HEADER = (
    b"""\
# Written tests that catch faults which this project's tests missed, %s
# They take today's behaviour to be right, so read what they expect.

"""
    % EXPORTED
)
# At the end, since a helper's first lines may name its encoding.
_FOOTER = b"\n# This goes with the tests %s\n" % EXPORTED


@dataclass(frozen=True, order=True)
class Origin:
    """A test file of a suite."""

    target: str
    suite: str
    file: str


@dataclass(frozen=True, order=True)
class Written:
    """One test function, with all of its cases."""

    origin: Origin
    name: TestName


Guards = dict[Written, list[Mutant]]
_Gains = tuple[Row, list[Mutant]]
"""A suite, and the mutants that it catches and the human tests miss."""


@dataclass(frozen=True, kw_only=True)
class Extract:
    """Some tests of one origin, as they would lie in the project."""

    origin: Origin
    subject: str
    path: str  # Of the test file, in the subject.
    files: Files  # That and what it needs, likewise.
    guards: Guards


@dataclass(frozen=True, kw_only=True)
class Export:
    extracts: list[Extract]
    left_out: dict[Mutant, str]  # Caught by a suite, but by no exported test: why.
    uncaught: list[Mutant]  # By any suite or human test.
    unknown: list[str]  # The targets whose human tests have no score.


def export(status: Status, folder: Path, options: Options) -> Export:
    count = status.count
    unknown = [
        target
        for target, row in count.baselines.items()
        if row.problem and row.problem.reason is not Reason.MISSING
    ]
    if not any(row.problem is None for row in count.suites):
        raise InputError(f"Count {count.number} has no scored suite. See `harness check`.")
    known = {m for target in count.mutants.keys() - unknown for m in count.mutants[target]}
    missed = known - {m for row in count.baselines.values() for m in _caught(count, row)}
    rows = {
        row.suite: (row, gains)
        for row in count.suites
        if row.target not in unknown and (gains := [m for m in _caught(count, row) if m in missed])
    }
    wanted = {mutant for _, gains in rows.values() for mutant in gains}
    plan, subjects = as_counted(status, options.progress)
    versions = {digest_of(each.files): each.files for each in status.record.history.all(Attempted)}
    suites = {
        name: status.record.store.files(versions[row.content]) for name, (row, _) in rows.items()
    }
    project = _Project(plan, count, subjects, suites)
    for target in {row.target for row, _ in rows.values()}:  # Before the long work.
        _require_free(folder / project.subject_of(target) / project.place(target, ())[0])

    with scorer_for(plan, subjects, replace(options, matrix=True)) as scorer:
        search = _Search(project, scorer, options, rows)
        extracts = search.settle()
    _write(folder, extracts)
    guarded = {m for each in extracts for mutants in each.guards.values() for m in mutants}
    return Export(
        extracts=extracts,
        left_out={mutant: search.why[mutant] for mutant in _in_order(wanted - guarded)},
        uncaught=_in_order(missed - wanted),
        unknown=unknown,
    )


class _Project:
    """Knows where tests would lie in their subject, and how they would be run there."""

    def __init__(
        self, plan: Plan, count: Count, subjects: Subjects, suites: Mapping[str, Files]
    ) -> None:
        self.subjects, self.suites = subjects, suites
        self._plan, self._count = plan, count

    def subject_of(self, target: str) -> str:
        return self._count.settings.subject_of.get(target, "")

    def human(self, target: str) -> Runnable:
        subject = self.subjects[self.subject_of(target)]
        if planned := self._plan.targets.get(target):
            return subject.baseline(planned.baseline, planned.deselect)
        raise InputError(f"{self._plan.file.path} has lost the target {target}. Restore it.")

    def place(self, target: str, taken: Iterable[str]) -> tuple[str, Place]:
        """Beside the target's human tests, with a name that the project collects and lacks."""
        subject, baseline = self.subjects[self.subject_of(target)], self.human(target).paths
        present = {**subject.files, **subject.tests}
        paths = [each.partition("::")[0] for each in baseline]
        folders = [ancestors(p)[-1] if p in present else posixpath.normpath(p) for p in paths]
        home = subject.for_target(target).support.folder
        folder = home if home in folders or not folders else folders[0]
        patterns = pytest_config.read(present, baseline).words("python_files")
        names = [*map(posixpath.basename, patterns), "test_*.py"]
        usable = [name for name in names if re.fullmatch(r"\w*\*?\w*\.py", name)]
        pattern = next((name for name in usable[:-1] if "*" in name), usable[0])
        # Outside a package, pytest refuses two test files of one name wherever they lie.
        used = {name for path in (*present, *taken) for name in path.split("/")}
        base = re.sub(r"\W", "_", target, flags=re.ASCII).lower() + "_gaps"
        stems = (base if number == 1 else f"{base}_{number}" for number in numbers(1))
        # A project that collects one name only, such as tests.py, gets a new package.
        new = pattern if "*" in pattern else "*"
        stem = next(each for each in stems if new.replace("*", each) not in used)
        folder = folder if "*" in pattern else within(folder, stem)
        is_package = folder != "." and within(folder, "__init__.py") in present
        place = Place(
            file=pattern.replace("*", stem),
            prefix=f"_{stem}_",
            in_package=is_package,
            new_package="*" not in pattern,
            parse=partial(syntax.parse, python=subject.environment.python),
        )
        return within(folder, place.file), place

    def imports_any(self, target: str, files: Files) -> bool:
        """Whether one of these, outside a package, could take the place of a module of theirs."""
        subject = self.subjects[self.subject_of(target)]
        stems = (re.escape(Path(path).stem) for path in files if path.endswith(".py"))
        imports = re.compile(rf"(?m)^\s*(from|import) +({'|'.join(stems)})\b".encode())
        return any(map(imports.search, (*subject.files.values(), *subject.tests.values())))

    def job(self, target: str, runnable: Runnable, mutants: Iterable[Mutant]) -> Job:
        code = tuple(dict.fromkeys(mutant.file for mutant in self._count.mutants[target]))
        subject = self.subject_of(target)
        return Job(runnable=runnable, code=code, mutants=tuple(mutants), subject=subject)

    def laid_out(self, extracts: Sequence[Extract]) -> Files:
        added = {path: content for each in extracts for path, content in each.files.items()}
        return {**self.subjects[extracts[0].subject].tests, **added}


class _Search:
    def __init__(
        self, project: _Project, scorer: Scorer, options: Options, suites: Mapping[str, _Gains]
    ) -> None:
        self._unopened = dict(suites)
        self.why: dict[Mutant, str] = {}  # The last thing that went wrong for each.
        self._project, self._scorer, self._options = project, scorer, options
        self._catches: dict[Written, set[Mutant]] = defaultdict(set)
        self._hangs: set[tuple[Written, Mutant]] = set()
        self._forms: dict[Origin, Form] = defaultdict(lambda: Form.LEAN)

    def _next_suites(self) -> list[_Gains]:
        """Few of the suites not yet looked into, for the mutants that no known test catches."""
        left = {mutant for _, gains in self._unopened.values() for mutant in gains}
        left = left.difference(*self._catches.values())
        chosen = []
        while left:
            best = max(self._unopened, key=lambda n: len(left.intersection(self._unopened[n][1])))
            chosen.append(self._unopened.pop(best))
            left.difference_update(chosen[-1][1])
        return chosen

    def _look_into(self, rows: Sequence[_Gains]) -> None:
        """A count knows only the first test to catch each mutant. This finds them all."""
        project, jobs = self._project, []
        for row, mutants in rows:
            subject = project.subjects[project.subject_of(row.target)].for_target(row.target)
            jobs.append(project.job(row.target, subject.suite(project.suites[row.suite]), mutants))
        for (row, _), job, scored in zip(rows, jobs, self._scorer.score(jobs), strict=True):
            for mutant, letter, tests in _cells(job, scored):
                if scored.problem:
                    self.why[mutant] = f"{row.suite} does not run now: {scored.problem.detail}"
                elif letter == Outcome.SURVIVED.letter:
                    self.why[mutant] = f"{row.suite} no longer catches it"
                else:
                    self.why[mutant] = f"{row.suite} fails on it as a whole, and in no one test"
                for file, name in tests:
                    if file.endswith(".py") and file in project.suites[row.suite]:
                        test = Written(Origin(row.target, row.suite, file), name)
                        self._catches[test].add(mutant)
                        if letter == Outcome.TIMEOUT.letter:
                            self._hangs.add((test, mutant))

    def settle(self) -> list[Extract]:
        """Each round that fails strikes something out, and the scorer remembers the rest."""
        while True:
            while suites := self._next_suites():
                self._look_into(suites)
            guards = cover(self._catches, self._hangs)
            sizes = Counter(test.origin for test in guards)
            # The only test of its file is by itself in the later run.
            alone = [self._extract({t: guards[t]}, ()) for t in guards if sizes[t.origin] > 1]
            if not self._hold(alone, by_plain_pytest=False):
                continue
            extracts: list[Extract] = []
            for origin in sorted(sizes):
                own = {test: mutants for test, mutants in guards.items() if test.origin == origin}
                extracts.append(self._extract(own, [each.path for each in extracts]))
            if (
                self._have_room(extracts)
                and self._hold(extracts, by_plain_pytest=True)
                and self._pass_with_human_tests(extracts)
            ):
                return extracts

    def _extract(self, guards: Guards, taken: Sequence[str]) -> Extract:
        origin = next(iter(guards)).origin
        path, place = self._project.place(origin.target, taken)
        comments = {
            test.name: [line for m in mutants for line in _comment(m, (test, m) in self._hangs)]
            for test, mutants in guards.items()
        }
        suite, form = self._project.suites[origin.suite], self._forms[origin]
        folder, name = ancestors(path)[-1], place.file
        if form is Form.APART:
            files = set_apart(suite, origin.file, comments, place)
            if self._project.imports_any(origin.target, files):
                packages = {each for path in files for each in ancestors(path)}
                files = {within(each, "__init__.py"): b"" for each in packages} | files
            folder = within(folder, place.prefix.strip("_"))
            name = within(ancestors(origin.file)[-1], name)
        else:
            files = trim(suite, origin.file, comments, place, lean=form is Form.LEAN)
        for path in files.keys() - {name}:
            if path.endswith(".py") and files[path].strip():
                files[path] += _FOOTER
        files[name] = _HEADER + files[name]
        return Extract(
            origin=origin,
            subject=self._project.subject_of(origin.target),
            path=within(folder, name),
            files={within(folder, each): content for each, content in files.items()},
            guards=guards,
        )

    def _have_room(self, extracts: Sequence[Extract]) -> bool:
        """Data files keep their names, which the project or another suite may have."""
        claimed: dict[tuple[str, str], bytes] = {}
        for each in extracts:
            subject = self._project.subjects[each.subject]
            for path, content in each.files.items():
                is_taken = claimed.setdefault((each.subject, path), content) != content
                if is_taken or path in subject.files or path in subject.tests:
                    if self._forms[each.origin] is Form.APART:
                        self._strike(each.guards, f"needs a file {path}, and that name is taken")
                    self._forms[each.origin] = Form.APART
                    return False
        return True

    def _hold(self, extracts: Sequence[Extract], *, by_plain_pytest: bool) -> bool:
        """Whether each file passes on clean code, and each test catches what it is said to."""
        jobs = []
        for each in extracts:
            runnable = Runnable(files=self._project.laid_out([each]), paths=(each.path,))
            mutants = [mutant for mutants in each.guards.values() for mutant in mutants]
            job = self._project.job(each.origin.target, runnable, mutants)
            jobs.append(replace(job, plain=by_plain_pytest))
        held, tried = True, {each.origin: self._forms[each.origin] for each in extracts}
        for each, job, scored in zip(extracts, jobs, self._scorer.score(jobs), strict=True):
            if scored.problem and "on clean code" not in scored.problem.detail:  # The machine's.
                raise InputError(f"{each.path} could not be tried. {scored.problem.detail}")
            seen = {(name, m) for m, _, tests in _cells(job, scored) for _, name in tests}
            for test, mutants in each.guards.items():
                if not (lost := [mutant for mutant in mutants if (test.name, mutant) not in seen]):
                    continue
                held = False
                if tried[each.origin] is not Form.APART:
                    self._forms[each.origin] = Form(tried[each.origin] + 1)
                    continue
                fault = "does not pass" if scored.problem else "does not catch it"
                where = "by itself" if len(each.guards) == 1 else "beside the other chosen tests"
                hint = "It may need what another test leaves behind"
                self._strike({test: lost}, f"{fault} {where}. {hint}")
        return held

    def _pass_with_human_tests(self, extracts: Sequence[Extract]) -> bool:
        """Each baseline runs with all of its subject's new files, and on a failure with fewer."""
        groups = {}
        for each in extracts:
            human = self._project.human(each.origin.target)
            ours = [other for other in extracts if other.subject == each.subject]
            groups[each.subject, human.paths, human.options] = human, ours
        trials = list(groups.values())
        for (human, ours), fault in zip(trials, self._faults(trials), strict=True):
            if fault:
                growing = [(human, ours[: size + 1]) for size in range(len(ours) - 1)]
                faults = [*self._faults(growing), fault]
                culprit, fault = next(pair for pair in zip(ours, faults, strict=True) if pair[1])
                self._strike(culprit.guards, f"is in a file that upsets other tests ({fault})")
                return False
        return True

    def _faults(self, trials: Sequence[tuple[Runnable, list[Extract]]]) -> list[str]:
        tasks = []
        for human, ours in trials:
            # In the order of a run of the whole project.
            paths = sorted([*human.paths, *(e.path for e in ours)], key=lambda p: p.split("::")[0])
            together = replace(human, files=self._project.laid_out(ours), paths=tuple(paths))
            tasks.append((ours[0].subject, partial(_fault_on_clean_code, together)))
        faults: dict[int, str] = {}
        with closing(LocalPool(self._project.subjects, self._options.jobs)) as pool:
            for number, fault in pool.run(tasks):
                faults[number] = fault
                self._options.progress("Running the human tests", len(faults), len(tasks))
        return [faults[number] for number in range(len(tasks))]

    def _strike(self, guards: Guards, fault: str) -> None:
        for test, mutants in guards.items():
            self._catches[test].difference_update(mutants)
            why = f"{'::'.join(test.name)} of {test.origin.suite} {fault}"
            self.why |= dict.fromkeys(mutants, why)


def cover(catches: Mapping[Written, set[Mutant]], hangs: set[tuple[Written, Mutant]]) -> Guards:
    """Few tests, none of them needless, and for each mutant the one that guards against it."""
    by_failing = {m for test, caught in catches.items() for m in caught if (test, m) not in hangs}
    useful = {
        test: {m for m in catches[test] if m not in by_failing or (test, m) not in hangs}
        for test in sorted(catches)
    }
    chosen: list[Written] = []
    left = set[Mutant]().union(*useful.values())
    while left:
        origins = {test.origin for test in chosen}
        gains = {test: (len(useful[test] & left), test.origin in origins) for test in useful}
        chosen.append(max(gains, key=gains.__getitem__))
        left -= useful[chosen[-1]]
    for test in list(chosen):
        if not useful[test].difference(*(useful[other] for other in chosen if other != test)):
            chosen.remove(test)
    return {
        test: _in_order(useful[test].difference(*(useful[other] for other in chosen[:number])))
        for number, test in enumerate(chosen)
    }


def _caught(count: Count, row: Row) -> list[Mutant]:
    cells = zip(count.mutants[row.target], row.outcomes, strict=True)
    return [mutant for mutant, letter in cells if letter in CAUGHT_LETTERS]


def _in_order(mutants: Iterable[Mutant]) -> list[Mutant]:
    return sorted(mutants, key=lambda mutant: (mutant.qualified_file, mutant.line, mutant.id))


def _cells(job: Job, scored: Scored) -> Iterator[tuple[Mutant, str, list[tuple[str, TestName]]]]:
    """Each with the file and name of the test functions that caught it."""
    catchers = scored.catchers
    for mutant, letter, found in zip(job.mutants, scored.outcomes, catchers.by_mutant, strict=True):
        ids = [catchers.tests[index].partition("\n")[0].partition("::") for index in found]
        tests = [(file, tuple(rest.split("[")[0].split("::"))) for file, _, rest in ids if rest]
        yield mutant, letter, tests


def _comment(mutant: Mutant, hangs: bool) -> list[str]:
    lines = [
        f"Guards against {mutant.own_id} in {mutant.file}:{mutant.line}" + ", by hanging" * hangs,
        *([f"  {mutant.why}"] if mutant.why else []),
        *(f"  {line}" for line in mutant.diff.split("\n") if line),
    ]
    # A line break would end the comment, and make code of the rest.
    return ["".join(c if c.isprintable() else ascii(c)[1:-1] for c in line) for line in lines]


def _fault_on_clean_code(runnable: Runnable, context: TaskContext) -> Iterator[str]:
    with context.scratch() as scratch:
        runner = plain.PlainPytest(context, scratch, plain.for_cells(runnable))
        try:
            letter, tests = runner.run_clean().verdict()
        except plain.FAULTS as error:
            raise InputError(f"The tests could not be run: {error}. Try again.") from error
    if letter == Outcome.SURVIVED.letter:
        yield ""
    else:
        yield f"{tests[0].splitlines()[0]} fails" if tests else runner.last_line() or "pytest fails"


def _require_free(file: Path) -> None:
    blocking = [each for each in file.parents if os.path.lexists(each) and not each.is_dir()]
    if blocking or os.path.lexists(file):
        raise InputError(
            f"{(blocking or [file])[0]} exists, and export overwrites nothing. "
            "Name another folder with --output."
        )


def _write(folder: Path, extracts: Sequence[Extract]) -> None:
    files = {folder / e.subject / path: each for e in extracts for path, each in e.files.items()}
    for file in files:
        _require_free(file)
    for file, content in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("xb") as stream:
            stream.write(content)

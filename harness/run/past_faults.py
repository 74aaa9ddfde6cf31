"""The source `history`: undoes past changes, and keeps those that the human tests fail on."""

from collections.abc import Collection
from dataclasses import replace
from importlib.resources import files

from harness import mutation
from harness.errors import InputError
from harness.model import CAUGHT_LETTERS, Mutant
from harness.mutation import Found, witnesses
from harness.mutation.file_format import Refused
from harness.mutation.kinds import Classifier
from harness.mutation.screening import LeftOut, Screen, missing_names
from harness.mutation.targets import Targets
from harness.mutation.undoing import Undoing, undoings
from harness.plan import Plan
from harness.run import baselines
from harness.run.context import RunContext, claim_on, scorer_for
from harness.scoring import Job, Scorer
from harness.subject.past import Commits, NoHistory, Past, Releases
from harness.subject.prepare import python_of
from harness.subject.snapshot import Subject
from harness.wording import listed

MOST_TRIED = 100  # For one target. Each takes a run of its human tests.
MOST_FAILING = 5  # Test functions. A bug that once got past the tests breaks few of them.
_MOST_CASES = 20  # In one witness.
_PLUGIN = "_harness_missing"
_NOT_CAUGHT = "no-test-fails"


def find(context: RunContext, subjects: Collection[str]) -> tuple[dict[str, Found], str]:
    """See `fault_sources.Finder`."""
    plan = context.plan
    pasts = {name: past_of(plan.parts[name], context.subjects[name]) for name in subjects}
    human = baselines.examine(context)
    for target, (job, seen) in human.items():
        if seen.problem and job.subject in subjects:
            why = f"No past change can be tried until the human tests of {target} pass."
            return {}, f"{why} {seen.problem.detail}"
    jobs = {target: _telling_what_is_missing(job) for target, (job, _) in human.items()}
    found = {}
    # A witness has all the tests that fail, and not only the first.
    with scorer_for(plan, context.subjects, replace(context.options, matrix=True)) as scorer:
        for name, past in pasts.items():
            targets = mutation.targets_of(plan.parts[name], context.subjects[name].files)
            context.options.progress("Reading the history", 0, 1)
            changes = list(undoings(targets, past))
            context.options.progress("Reading the history", 1, 1)
            found[name] = Found(by=past.in_words)
            for target in targets.regions:
                search = _Search(context, targets, target, jobs.get(target), scorer)
                search.run(changes)
                found[name].faults.extend(search.faults)
                found[name].refused.extend(search.refused)
    return found, ""


def past_of(part: Plan, subject: Subject) -> Past:
    assert subject.provenance
    origin, source = subject.provenance.origin, part.source
    try:
        if source.package:
            return Releases(source.package, python_of(part), subject.module_name)
        files = list(mutation.targets_of(part, subject.files).sources)
        return Commits(origin.project, origin.commit, files)
    except NoHistory as why:
        message = f"{why}, or take `history` out of the sources."
        raise part.file.error(("mutants", "sources"), message) from why


def _telling_what_is_missing(job: Job) -> Job:
    plugin = {f"{_PLUGIN}.py": files(mutation).joinpath("missing_plugin.py").read_bytes()}
    was = job.runnable
    runnable = replace(was, files={**was.files, **plugin}, options=(*was.options, "-p", _PLUGIN))
    return replace(job, runnable=runnable)


def witness_of(caught: bool, failures: list[str]) -> str:
    """From the human tests that fail on a candidate, as in `Catchers`. It may be left out."""
    if not caught:
        raise LeftOut(_NOT_CAUGHT, "No human test fails on it.")
    errors = dict(failure.split("\n")[:2] for failure in failures if "\n" in failure)
    if not failures or any("::" not in place for place in errors):
        raise LeftOut("breaks-import", "The human tests cannot even be collected.")
    if errors:
        raise LeftOut("missing-name", f"A human test meets {next(iter(errors.values()))[:200]}.")
    functions = {test.partition("[")[0].rpartition("::")[2] for test in failures}
    if len(functions) > MOST_FAILING:
        detail = f"{len(functions)} test functions fail on it, so it breaks the ordinary cases."
        raise LeftOut("breaks-too-much", detail)
    return "".join(f"{test}\n" for test in failures[:_MOST_CASES])


class _Search:
    """For one target's faults."""

    def __init__(
        self, context: RunContext, targets: Targets, target: str, job: Job | None, scorer: Scorer
    ) -> None:
        self.faults: list[Mutant] = []
        self.refused: list[Refused] = []
        self._context, self._target, self._job, self._scorer = context, target, job, scorer
        self._region = targets.regions[target]
        self._sources = {path: targets.sources[path] for path in self._region.spans}
        self._screen = Screen(self._sources)
        self._tried = 0

    def run(self, changes: list[Undoing]) -> None:
        """A whole change gives code that once ran, so its hunks are only tried in its stead.

        Where the tests pass without all of it, it was a refactoring, and half of one is no bug.
        """
        self._admit([each.whole for each in changes if each.whole])
        settled = {fault.id for fault in self.faults}
        settled |= {
            r.id for r in self.refused if r.reason in (_NOT_CAUGHT, "duplicate", "too-many")
        }
        rest = [each for each in changes if not (each.whole and each.whole.id in settled)]
        self._admit([hunk for each in rest for hunk in each.hunks])

    def _admit(self, candidates: list[Mutant]) -> None:
        screened = []
        for mutant in candidates:
            last = mutant.line + mutant.find.count("\n")
            if all(self._region.holds(mutant.file, line) for line in range(mutant.line, last + 1)):
                try:
                    self._require_worth_running(mutant)
                    screened.append(mutant)
                except LeftOut as why:
                    self._refuse(mutant, *why.args)
        context = self._context
        claims = [
            claim_on(context.plan, context.mutants, self._target, mutant)
            for mutant in self._witnessed(screened)
        ]
        flaws = witnesses.flaws_of_proposed(claims, context.subjects, self._scorer)
        for claim in claims:
            if flaw := flaws.get(claim):
                self._refuse(claim.mutant, flaw.reason, flaw.detail)
            else:
                self.faults.append(claim.mutant)

    def _require_worth_running(self, mutant: Mutant) -> None:
        if not self._job:
            raise LeftOut(_NOT_CAUGHT, "Its target has no baseline.")
        if self._tried == MOST_TRIED:
            raise LeftOut("too-many", f"Only {MOST_TRIED} are tried for a target.")
        source = self._sources[mutant.file]
        if names := missing_names(source.tree, self._screen.new_code(mutant)):
            raise LeftOut("missing-name", f"With it, there is no {listed(names)}.")
        if Classifier(source, self._context.subject_of(self._target).files).kinds(mutant):
            raise LeftOut("only-wording", "It changes only a message, or what is logged.")
        self._tried += 1

    def _witnessed(self, mutants: list[Mutant]) -> list[Mutant]:
        if not (mutants and self._job):
            return []
        (scored,) = self._scorer.score([replace(self._job, mutants=tuple(mutants))])
        if scored.problem:
            what = f"The past changes of {self._target} could not be tried."
            raise InputError(f"{what} {scored.problem.detail}")
        found, catchers = [], scored.catchers
        for mutant, letter, cell in zip(mutants, scored.outcomes, catchers.by_mutant, strict=True):
            try:
                witness = witness_of(letter in CAUGHT_LETTERS, [catchers.tests[n] for n in cell])
                found.append(replace(mutant, witness=witness))
            except LeftOut as why:
                self._refuse(mutant, *why.args)
        return found

    def _refuse(self, mutant: Mutant, reason: str, detail: str) -> None:
        self.refused.append(
            Refused(target=self._target, id=mutant.id, reason=reason, detail=detail)
        )

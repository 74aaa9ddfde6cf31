"""The source `history`: undoes past changes, and keeps those that the human tests fail on."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from importlib.util import decode_source

from harness import mutation
from harness.errors import InputError
from harness.model import CAUGHT_LETTERS, Mutant
from harness.mutation import Found, syntax, witnesses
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
_MOST_TESTS = 20  # In one witness.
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
    jobs = {target: job for target, (job, _) in human.items()}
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
        self._admit([(each.whole, each) for each in changes if each.whole])
        settled = {fault.id for fault in self.faults}
        settled |= {
            r.id for r in self.refused if r.reason in (_NOT_CAUGHT, "duplicate", "too-many")
        }
        rest = [each for each in changes if not (each.whole and each.whole.id in settled)]
        self._admit([(hunk, each) for each in rest for hunk in each.hunks])

    def _admit(self, candidates: list[tuple[Mutant, Undoing]]) -> None:
        screened = []
        for mutant, change in candidates:
            last = mutant.line + mutant.find.count("\n")
            if all(self._region.holds(mutant.file, line) for line in range(mutant.line, last + 1)):
                try:
                    self._require_worth_running(mutant, change.then)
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

    def _require_worth_running(self, mutant: Mutant, then: bytes) -> None:
        if not self._job:
            raise LeftOut(_NOT_CAUGHT, "Its target has no baseline.")
        if self._tried == MOST_TRIED:
            raise LeftOut("too-many", f"Only {MOST_TRIED} are tried for a target.")
        source, old = self._sources[mutant.file], None
        tree = self._screen.new_code(mutant)
        with suppress(SyntaxError, ValueError):  # It may be in Python 2.
            old = syntax.parse(decode_source(then), source.python)
        if names := missing_names(source.tree, tree, old):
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
            # A file that could not be collected is named too, but has no test's name.
            tests = [test for n in cell if "::" in (test := catchers.tests[n]) and "\n" not in test]
            if letter not in CAUGHT_LETTERS:
                self._refuse(mutant, _NOT_CAUGHT, "No human test fails on it.")
            elif not tests:
                self._refuse(mutant, "breaks-import", "The human tests cannot even be collected.")
            else:
                found.append(replace(mutant, witness="\n".join(tests[:_MOST_TESTS]) + "\n"))
        return found

    def _refuse(self, mutant: Mutant, reason: str, detail: str) -> None:
        self.refused.append(
            Refused(target=self._target, id=mutant.id, reason=reason, detail=detail)
        )

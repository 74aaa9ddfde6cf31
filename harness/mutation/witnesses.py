"""Tries whether each mutant's witness holds: it passes a suite's controls, and catches it."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from harness.errors import InputError
from harness.model import CAUGHT_LETTERS, Mutant, Problem, Reason
from harness.mutation import private_names, syntax
from harness.scoring import Examination, Job, Scorer, import_job, only_tests
from harness.subject.snapshot import Subject

_GUARD = Path(__file__).with_name("witness_conftest.py")
_READS_SOURCE = "The witness reads the source"  # As the guard says it.
_REASONS = {Reason.INSPECTS_SOURCE: "witness-reads-source", Reason.FLAKY: "witness-flaky"}


@dataclass(frozen=True, kw_only=True)
class Claim:
    """That a mutant's witness catches it."""

    mutant: Mutant
    subject: str
    target: str
    code: tuple[str, ...]  # The target, as the plan has it.
    files: tuple[str, ...]  # Those that the target lies in.


@dataclass(frozen=True)
class Flaw:
    reason: str  # A slug: docs/mutants.md lists them.
    detail: str


def flaws(
    claims: Sequence[Claim], subjects: Mapping[str, Subject], scorer: Scorer, *, plain: bool = False
) -> dict[Claim, Flaw]:
    """Of the claims that do not hold. A fault of the machine is raised, and is nobody's flaw."""
    return _Trial(subjects, scorer, plain).run(claims)


def flaws_of_proposed(
    claims: Sequence[Claim], subjects: Mapping[str, Subject], scorer: Scorer
) -> dict[Claim, Flaw]:
    """The same for a source's faults, which must also take more to catch than an import."""
    found = flaws(claims, subjects, scorer)
    groups = defaultdict(list)
    for claim in claims:
        if claim not in found:
            groups[claim.subject, claim.target, claim.files].append(claim)
    jobs = []
    for (name, target, files), group in groups.items():
        subject, mutants = subjects[name].for_target(target), tuple(claim.mutant for claim in group)
        job = Job(runnable=subject.suite({}), code=files, mutants=mutants, subject=name)
        jobs.append(import_job(subject, job))
    for group, scored in zip(groups.values(), scorer.score(jobs), strict=True):
        for claim, letter in zip(group, scored.outcomes, strict=True):
            if letter in CAUGHT_LETTERS:
                found[claim] = Flaw("breaks-import", "Importing the target is enough to catch it.")
    return found


class _Trial:
    def __init__(self, subjects: Mapping[str, Subject], scorer: Scorer, plain: bool) -> None:
        self._subjects = subjects
        self._scorer = scorer
        self._plain = plain
        self._private = cache(lambda name: private_names.defined_in(subjects[name].files))
        self._found: dict[Claim, Flaw] = {}

    def run(self, claims: Sequence[Claim]) -> dict[Claim, Flaw]:
        # Starting pytest costs the most, so a target's witnesses go through the controls together.
        groups = defaultdict(list)
        for claim in claims:
            if claim.mutant.source == "history":
                groups[claim.target, "history"].append(claim)
            elif flaw := self._in_its_text(claim):
                self._found[claim] = flaw
            else:
                groups[claim.target, ""].append(claim)
        self._examine(list(groups.values()))
        self._score([claim for claim in claims if claim not in self._found])
        return {claim: self._found[claim] for claim in claims if claim in self._found}

    def _in_its_text(self, claim: Claim) -> Flaw | None:
        python = self._subjects[claim.subject].environment.python
        try:
            tree: ast.Module = syntax.parse(claim.mutant.witness, python)
        except (SyntaxError, ValueError) as error:
            return Flaw("witness-fails", f"Its witness is not valid Python: {error}.")
        if names := private_names.used_by(tree, self._private(claim.subject), claim.code):
            detail = f"Its witness uses private names, which a caller may not: {', '.join(names)}."
            return Flaw("witness-private", detail)
        return None

    def _examine(self, groups: list[list[Claim]]) -> None:
        while groups:
            examinations = self._scorer.examine([self._job(group) for group in groups])
            pairs = zip(groups, examinations, strict=True)
            groups = [part for group, seen in pairs for part in self._in_doubt(group, seen) if part]

    def _in_doubt(self, group: list[Claim], seen: Examination) -> Iterator[list[Claim]]:
        """The parts of a group to examine again. A witness is only ever refused by itself."""
        if len(group) == 1:
            if seen.problem:
                self._found[group[0]] = self._on_clean_code(group[0], seen)
            return
        if group[0].mutant.source == "history":
            ran = set() if seen.problem else set(seen.passed)
            yield from ([claim] for claim in group if ran.isdisjoint(_human_tests(claim)))
            return
        failed, passed = ({t.partition("::")[0] for t in ts} for ts in (seen.failed, seen.passed))
        names = {claim: _name(number) for number, claim in enumerate(group)}
        if seen.problem:
            suspects = [claim for claim in group if names[claim] in failed] or group
            yield [claim for claim in group if claim not in suspects]
        else:
            suspects = [claim for claim in group if names[claim] not in passed]
        yield from ([claim] for claim in suspects)

    def _on_clean_code(self, claim: Claim, seen: Examination) -> Flaw:
        assert seen.problem
        if seen.problem.environment:
            raise _cannot_tell(claim, seen.problem)
        if claim.mutant.source == "history" and seen.problem.reason is Reason.NO_TESTS:
            detail = f"Its witness {_human_tests(claim)[0]} is skipped or gone. Restore that test"
            return Flaw("witness-fails", f"{detail}, or name another under `witness`.")
        empty = replace(claim.mutant, source="", witness="def test_nothing():\n    pass\n")
        (control,) = self._scorer.examine([self._job([replace(claim, mutant=empty)])])
        if control.problem:
            raise _cannot_tell(claim, control.problem)
        if _READS_SOURCE in seen.output:
            return Flaw("witness-reads-source", "Its witness reads the source of the target.")
        detail = seen.problem.detail.replace(f"{_name(0)}::", "").replace(_name(0), "its import")
        error = next((line for line in seen.output.split("\n") if line.startswith("E ")), "E")
        said = f"Its witness is refused. {detail} {error[1:].strip()[:200]}"
        return Flaw(_REASONS.get(seen.problem.reason, "witness-fails"), said.strip())

    def _score(self, claims: list[Claim]) -> None:
        jobs = [self._job([claim]) for claim in claims]
        for claim, job, scored in zip(claims, jobs, self._scorer.score(jobs), strict=True):
            if scored.problem:  # It may have passed only after another witness had run.
                (seen,) = self._scorer.examine([job], fresh=True)
                if not seen.problem:
                    raise _cannot_tell(claim, scored.problem)
                self._found[claim] = self._on_clean_code(claim, seen)
            elif scored.outcomes not in CAUGHT_LETTERS:
                detail = "Its witness passes on it too, so it may change no behaviour."
                self._found[claim] = Flaw("witness-passes", detail)

    def _job(self, group: list[Claim]) -> Job:
        first, subject = group[0], self._subjects[group[0].subject]
        job = Job(
            runnable=subject.baseline(()),
            code=first.files,
            mutants=(first.mutant,),
            plain=self._plain,
            subject=first.subject,
        )
        if first.mutant.source == "history":
            return only_tests(job, [test for claim in group for test in _human_tests(claim)])
        files = {_name(n): claim.mutant.witness.encode() for n, claim in enumerate(group)}
        files["conftest.py"] = _GUARD.read_bytes()
        files["target.txt"] = "\n".join(first.files).encode()
        return replace(job, runnable=subject.for_target(first.target).suite(files))


def _human_tests(claim: Claim) -> list[str]:
    return [test for line in claim.mutant.witness.split("\n") if (test := line.strip())]


def _name(number: int) -> str:
    return f"test_witness_{number}.py"


def _cannot_tell(claim: Claim, problem: Problem) -> InputError:
    return InputError(f"The witness of {claim.mutant.id!r} could not be tried. {problem.detail}")

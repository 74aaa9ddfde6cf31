"""Brings every suite of the current revision as far as it can go: written, vetted, repaired."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from harness import vetting
from harness.analysis.guidance import last_repair
from harness.analysis.standing import Standing
from harness.errors import HarnessError
from harness.history import Vetted
from harness.model import Finding, Problem, Reason, Severity, Slot, digest_of
from harness.run import commission, folders
from harness.run.lab import Lab
from harness.scoring import Examination

_EMPTY_SUITE = {"test_nothing.py": b"def test_nothing():\n    pass\n"}


def settle(lab: Lab) -> None:
    plan, rounds = lab.plan, lab.plan.spec.repair.rounds
    driven = [slot for slot in plan.slots if not plan.writer(slot.levels).folder]
    _vet(lab, again=True)  # First, since a suite that passes is final whatever its folder holds.
    folders.take(lab)
    while True:
        _vet(lab)
        standings = lab.standings()
        wanted = [s for s in driven if s.name not in lab.held and standings[s.name].is_open(rounds)]
        if not wanted:
            return
        for slot in wanted:
            standing = standings[slot.name]
            if standing.needs_repair and standing.repairs_left(rounds) == 1:
                lab.options.say(last_repair(slot.name, plan.spec.repair.then))
        commission.write(lab, wanted, standings)


def _vet(lab: Lab, *, again: bool = False) -> None:
    """Vet the attempts that have not been. `again` retries those that the environment failed."""
    standings = lab.standings()
    context = digest_of([lab.subject.identity, lab.subject.environment.digest])[:16]

    def due(standing: Standing) -> bool:
        if not standing.last or standing.last.problem:
            return False
        vetted = standing.vetting
        if not vetted or (vetted.context, vetted.accepted) != (context, standing.accepted):
            return True
        return again and vetted.problem is not None and vetted.problem.environment

    slots = [slot for slot in lab.plan.slots if due(standings[slot.name])]
    if not slots:
        return
    jobs = [lab.job(slot, lab.ledger.store.files(standings[slot.name].files)) for slot in slots]
    examinations = _excused(lab, slots[0], lab.scorer.examine(jobs))

    def judge(slot: Slot, examination: Examination) -> tuple[Problem | None, list[Finding]]:
        return _judge(lab, standings[slot.name], examination)

    with ThreadPoolExecutor(lab.options.jobs or 2) as pool:
        judged = pool.map(judge, slots, examinations)
        for slot, seen, (problem, findings) in zip(slots, examinations, judged, strict=True):
            standing = standings[slot.name]
            before = standing.vetting
            now = (context, standing.accepted, problem)
            if before and (before.context, before.accepted, before.problem) == now:
                continue
            lab.ledger.append(
                Vetted(
                    suite=slot.name,
                    revision=lab.revision,
                    brief=lab.plan.brief(slot, lab.revision),
                    number=len(standing.attempts),
                    context=context,
                    accepted=standing.accepted,
                    problem=problem,
                    findings=tuple(findings),
                    passed=seen.passed,
                    failed=seen.failed,
                    output=lab.ledger.store.put_text(seen.output),
                )
            )


def _excused(lab: Lab, slot: Slot, examinations: list[Examination]) -> list[Examination]:
    """No writer is blamed in a subject where even a test that does nothing cannot pass."""

    def blamed(seen: Examination) -> bool:
        return seen.problem is not None and not seen.problem.environment

    if not any(map(blamed, examinations)):
        return examinations
    (control,) = lab.scorer.examine([lab.job(slot, _EMPTY_SUITE)])
    if not control.problem:
        return examinations
    detail = (
        "Even an empty test cannot pass here, so check pytest's settings, and that subject.support "
        f"has all that its conftest files need. {control.problem.detail}"
    )
    fault = Problem(reason=Reason.SCORING_ERROR, detail=detail, environment=True)
    return [replace(control, problem=fault) if blamed(seen) else seen for seen in examinations]


def _judge(
    lab: Lab, standing: Standing, examination: Examination
) -> tuple[Problem | None, list[Finding]]:
    store, problem = lab.ledger.store, examination.problem
    files = store.files(standing.files)
    earlier = [store.files(attempt.files) for attempt in standing.attempts[:-1] if attempt.files]
    findings = [*examination.findings, *vetting.review(files)]
    # What a failing suite does not execute shows nothing. Its repair is compared with all before.
    if earlier and (problem is None or problem.reason is Reason.NO_TESTS):
        try:
            findings += vetting.compare_attempts(lab.subject, earlier, files)
        except HarnessError as error:
            fault = Problem(reason=Reason.SCORING_ERROR, detail=str(error), environment=True)
            return fault, findings
    findings = list(dict.fromkeys(findings))
    blocking = [f for f in findings if f.severity is Severity.BLOCKING]
    blocking = [f for f in blocking if f not in examination.findings]
    if blocking and not standing.accepted and not (problem and problem.environment):
        more = f" ({len(blocking) - 1} more)" if len(blocking) > 1 else ""
        problem = Problem(reason=Reason.WEAKENED, detail=f"{blocking[0]}{more}")
    return problem, findings

"""`harness check`."""

from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from harness.cli import arguments, draft_review, terminal
from harness.errors import InputError

if TYPE_CHECKING:
    from harness.status import Status


class ClaimName(StrEnum):
    NO_DIFFERENCE = "no-difference"
    DIFFERENCE = "difference"
    BETTER = "better"
    NO_WORSE = "no-worse"


def check(
    experiment: arguments.ExperimentOrRun = arguments.DEFAULT,
    as_json: arguments.Json = False,
    claim: Annotated[
        ClaimName | None, typer.Option(help="Exit 0 only if the verdicts support this claim.")
    ] = None,
    report: Annotated[
        Path | None,
        typer.Option(metavar="DRAFT.md", help="Also fail unless the record supports this draft."),
    ] = None,
) -> None:
    """Make the three checks on the latest count. Exits 0 only when the gate is open."""
    from harness import status
    from harness.policy.conclusion import supports

    now = status.read(experiment)
    extras: dict[str, Any] = {}
    passed = now.usable
    if claim:
        tested = _question(claim, now)
        passed = not now.bar and supports(claim.value, now.count, now.assessment)
        extras["claim"] = {"name": claim, "supported": passed, "tested": tested}
    if report:
        extras["report"] = draft_review.review_file(report, now)
        passed &= not extras["report"]["findings"]

    if as_json:
        terminal.print_json(_as_json(now) | extras)
    else:
        from harness.cli import count_summary

        count_summary.show(now)
        if claim:
            count_summary.show_claim(tested, extras["claim"]["supported"], now)
        if report:
            draft_review.show(extras["report"])
    raise typer.Exit(0 if passed else 1)


def _question(claim: ClaimName, now: "Status") -> str:
    from harness.policy.answer import question
    from harness.stats.hypotheses import Asked

    asked = Asked(now.count.settings, claim.value)
    if claim in (ClaimName.BETTER, ClaimName.NO_WORSE) and not asked.sides:
        raise InputError(
            f"--claim {claim} needs to know which level is held against which, and the plan of "
            f"count {now.count.number} does not say. Name `hypothesis.reference` in the experiment "
            "file, and `hypothesis.level` too if there are over two levels. Adopt that with "
            "`harness decide --option replan --by NAME --why TEXT`, then `harness run`."
        )
    return question(asked)


def _as_json(now: "Status") -> dict[str, Any]:
    import msgspec

    from harness.record.history import Decided

    # Without asdict, a count from before a field was added would lack it.
    assessment, guidance = msgspec.to_builtins(asdict(now.assessment)), now.guidance
    for scores in (assessment, *assessment["subjects"]):
        for arm in (*scores["arms"], scores["baseline"]):
            arm["mean_caught"] = _rounded(arm["mean_caught"])
    for pair in assessment["checks"]["two_counts"]["pairs"]:
        pair |= {key: _rounded(pair[key]) for key in ("a", "b", "ratio")}
    return {
        "count": now.counted.number,
        "revision": now.counted.revision,
        "benchmark": now.count.settings.benchmark,
        "gate": now.assessment.gate,
        "stale": bool(now.stale),
        "stale_because": now.stale,
        "hard_stop": guidance.hard_stop,
        "next": guidance.next,
        "conclusion": now.conclusion,
        "answer": now.answer,
        **assessment,
        "waiting": guidance.waiting,
        "decisions": [
            {
                key: getattr(d, key)
                for key in ("option", "by", "why", "count", "suites", "confirmed")
            }
            for d in now.record.history.all(Decided)
        ],
        "warnings": [*guidance.last_round, *now.warnings],
        "head": now.record.history.head,
    }


def _rounded(number: float | None) -> float | None:
    return None if number is None else round(number, 2)

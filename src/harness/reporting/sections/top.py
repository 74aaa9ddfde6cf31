"""The summary: what may be concluded, why, and what to do next."""

from collections import Counter
from collections.abc import Iterator

from harness.analysis.conclusion import CHECK_TITLES
from harness.analysis.plurals import some
from harness.history import Decided, Planned
from harness.reporting.document import Check, Code, Strong, Summary, Text, prose
from harness.reporting.evidence import Evidence
from harness.reporting.wording import amount, listed
from harness.results import BlindSpots, Denominator, TwoCounts


def summary(evidence: Evidence) -> Summary:
    count, checks, status = evidence.count, evidence.assessment.checks, evidence.status
    figures = {
        "denominator": _denominator(checks.denominator),
        "blind_spots": _blind_spots(checks.blind_spots),
        "two_counts": _two_counts(checks.two_counts),
    }
    hypothesis: Text = ""
    if stated := evidence.settings.hypothesis:
        verdict = Strong(evidence.assessment.hypothesis_verdict)
        hypothesis = (f"The hypothesis “{stated.statement}” is ", verdict, " at this count.")
    return Summary(
        name=evidence.settings.name,
        count=count.number,
        provenance=(
            f"Count {count.number} of {len(evidence.counts)} · revision {count.revision} · "
            f"{evidence.entry.time[:10]} · head ",
            Code(evidence.history.head[:12]),
        ),
        gate=evidence.assessment.gate + (", stale" if status.stale else ""),
        sound=not (evidence.assessment.failing or status.stale),
        conclusion=status.conclusion,
        alerts=list(_alerts(evidence)),
        hypothesis=hypothesis,
        next=prose(status.guidance.after_report or status.guidance.next),
        checks=[
            Check(f"{number}. {title}", getattr(checks, key).passed, *figures[key])
            for number, (key, title) in enumerate(CHECK_TITLES.items(), 1)
        ],
    )


def _alerts(evidence: Evidence) -> Iterator[Text]:
    status = evidence.status
    if status.stale:
        yield Strong("This count is stale:"), f" {'; '.join(status.stale)}."
    if evidence.count.number < len(evidence.counts):
        yield Strong("This is an earlier count."), f" The latest is count {len(evidence.counts)}."
    if status.guidance.hard_stop:
        waiting = listed([each.what for each in status.guidance.waiting])
        yield Strong("Stopped for a person's decision"), f" on {waiting}. See Checks."
    if options := list(dict.fromkeys(each.option for each in evidence.history.all(Decided))):
        replanned = any(each.replanned for each in evidence.history.all(Planned))
        lead = "The plan changed after results were seen." if replanned else "A person stepped in."
        yield Strong(lead), f" The decisions ({', '.join(options)}) are under Verdicts."


def _denominator(check: Denominator) -> tuple[str, str]:
    reasons = Counter(each.reason for each in check.excluded)
    details = [f"{reason}: {n}" for reason, n in reasons.most_common()]
    if check.counted_as_missed:
        details.append(f"{len(check.counted_as_missed)} counted as missed")
    return (
        f"{check.scored:,} of {some(check.planned, 'suite')} scored",
        f"{', '.join(details)}." if details else "No suite was left out.",
    )


def _blind_spots(check: BlindSpots) -> tuple[str, str]:
    if check.baseline_problems:
        return "No usable baseline", f"For {listed(list(check.baseline_problems))}."
    if check.passed:
        return "No blind spot", "Whatever the baseline catches, some model suite catches too."
    figure = some(len(check.mutants), "blind spot")
    if check.provisional:
        return f"{figure} so far", "The unscored suites might yet catch them."
    return figure, f"They could hide a difference of {check.could_hide * 100:.3g} points."


def _two_counts(check: TwoCounts) -> tuple[str, str]:
    recounted = f"{some(check.recounted_cells, 'cell')} recounted"
    if check.disagreements:
        return f"{len(check.disagreements):,} of {recounted} differ", "Plain pytest disagrees."
    for pair in check.pairs:
        if pair.a is None and not pair.agrees:
            return "A second count is missing", f"{pair.name}: {pair.note}"
    for pair in check.pairs:
        if pair.name == "effort":
            figures = f"{amount(pair.a)} by tool calls and {amount(pair.b)} by time"
            if not pair.agrees:
                return "Effort does not add up", f"It reads {figures}."
            return recounted, f"Plain pytest agrees. Effort reads {figures}."
    return recounted, "Plain pytest agrees on every one."

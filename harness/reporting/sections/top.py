"""The summary: what may be concluded, why, and what to do next."""

from collections.abc import Iterator

from harness.checks import made
from harness.record.history import Decided, Planned
from harness.reporting.document import CheckCard, Code, Strong, Summary, Text, prose
from harness.reporting.evidence import Evidence
from harness.wording import listed


def summary(evidence: Evidence) -> Summary:
    count, checks, status = evidence.count, evidence.assessment.checks, evidence.status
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
            CheckCard(f"{number}. {check.title}", result.passed, *check.card(result, checks))
            for number, check, result in made(checks)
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

"""What happened before each count, in words and numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from harness.model import FAULTS, Figures
from harness.policy.changes import in_words
from harness.record.history import (
    Amended,
    Attempted,
    Counted,
    Decided,
    EffortCorrected,
    Entry,
    Planned,
    Vetted,
)
from harness.record.results import Count
from harness.reporting import labels
from harness.reporting.evidence import Evidence
from harness.wording import amount, listed, some


@dataclass(frozen=True)
class Step:
    what: str
    detail: str
    time: str
    intervention: bool = False  # It came after results were seen, and is no routine work.


@dataclass(frozen=True)
class Period:
    """From one count to the next."""

    after: Counted | None
    steps: Sequence[Step]
    until: Counted | None  # None for what has happened since the last count.
    time: str


def periods(evidence: Evidence) -> list[Period]:
    entries, found = evidence.history.entries, []
    bounds = [None, *evidence.counts, None]
    for start, end in pairwise(bounds):
        between = entries[start[0].seq if start else 0 : end[0].seq - 1 if end else None]
        after, until = (each[1] if each else None for each in (start, end))
        time = end[0].time if end else entries[-1].time
        steps = [*_interventions(between, seen=bool(after)), *_work(between, time)]
        if after and until:
            steps += _differences(evidence.count_of(after), evidence.count_of(until), time)
        else:
            steps += _uncounted_corrections(between if after else (), time)
        if steps or until:
            found.append(Period(after, steps, until, time))
    return found


def _interventions(entries: Sequence[Entry], *, seen: bool) -> Iterator[Step]:
    for entry in entries:
        match event := entry.event:
            case Decided():
                what = f"Decision: {event.option}"
                parts = [
                    f"By {event.by}{'' if event.confirmed else ' (with --yes)'}: “{event.why}”"
                ]
                parts += [f"Suites: {listed(event.suites)}."] if event.suites else []
                parts += [f"Adopts {_changes(event.changes)}"] if event.changes else []
                detail = " ".join(parts)
            case Planned() if event.changes:
                what = "Plan changed" if event.replanned else "Plan extended"
                detail = _changes(event.changes, event)
            case Amended():
                what = f"Amendment {event.revision - 1} applied"
                where = listed(event.targets) if event.targets else "every target"
                after = " after any earlier amendment," * (event.revision > 2)
                detail = (
                    f"It starts revision {event.revision}. Every arm's task for {where} gained,"
                    f"{after} for new suites: “{event.text}”"
                )
            case _:
                continue
        yield Step(what, detail, entry.time, intervention=seen or isinstance(event, Decided))


def _changes(changes: Sequence[str], plan: Planned | None = None) -> str:
    said = "; ".join(_change(each, plan) for each in changes)
    return said if said.endswith(".”") else f"{said}."


def _change(change: str, plan: Planned | None) -> str:
    key = change.partition(":")[0]
    value = plan and plan.terms.get(key)
    if plan and value and key == "amendments" and not plan.replanned:
        held = some(len(value), "amendment")
        return f"It now holds {held}. An amendment changes no task until blind spots call for it"
    if value and key == "effort_unit":
        calls, seconds = amount(value["tool_calls"]), amount(value["seconds"])
        return (
            f"A unit of effort is now one {value['name']}: {calls} tool calls, or {seconds} seconds"
        )
    return in_words(change)


def _work(entries: Sequence[Entry], time: str) -> Iterator[Step]:
    """First attempts and repairs, each with how its vetting ended."""
    ended: dict[tuple[str, int, int], str] = {}
    faults = 0
    for entry in entries:
        event = entry.event
        if isinstance(event, Attempted) and event.number is None:
            faults += 1
        elif isinstance(event, Attempted | Vetted) and event.number:
            if event.suite.startswith(f"{FAULTS}/"):
                continue
            key = event.suite, event.revision, event.number
            if isinstance(event, Attempted):
                ended[key] = event.problem.reason if event.problem else "not yet vetted"
            elif key in ended:
                ended[key] = event.problem.reason if event.problem else "passed"
    first = Counter(result for (_, _, number), result in ended.items() if number == 1)
    if first:
        results = ", ".join(f"{n:,} {result}" for result, n in first.most_common())
        yield Step("Written", f"{some(first.total(), 'suite')}. In vetting: {results}.", time)
    last = {key[:2]: result for key, result in ended.items() if key[2] > 1}
    repaired = defaultdict(list)
    for (suite, _), result in last.items():
        repaired[result].append(suite)
    for result, suites in repaired.items():
        what = "Repaired" if result == "passed" else f"Repaired, and then {result}"
        yield Step(what, f"{some(len(suites), 'suite')}: {listed(suites)}.", time)
    if faults:
        yield Step("Faults of the environment", f"They stopped {some(faults, 'attempt')}.", time)


def _differences(old: Count, new: Count, time: str) -> Iterator[Step]:
    """What no entry of its own records."""
    if new.rule_version != old.rule_version:
        detail = (
            f"Count {new.number} was judged by rule version {new.rule_version}, and count "
            f"{old.number} by version {old.rule_version}."
        )
        yield Step("Rules changed", detail, time, intervention=True)
    if new.reported_total != old.reported_total:
        what = "Effort corrected" if old.reported_total else "Effort reported"
        change = _effort_change(old.reported_total or Figures(), new.reported_total or Figures())
        detail = f"Self-reported in effort.json: {change}."
        yield Step(what, detail, time, intervention=bool(old.reported_total))
    before = {row.suite: row for row in old.suites}
    corrected = [
        f"{row.suite} ({_effort_change(was.effort.self_reported, row.effort.self_reported)})"
        for row in new.suites
        if (was := before.get(row.suite))
        and row.content
        and (was.content, was.attempt) == (row.content, row.attempt)
        and (was.revision or old.revision) == (row.revision or new.revision)
        and was.effort.self_reported != row.effort.self_reported
    ]
    if corrected:
        detail = f"Self-reported for {listed(corrected)}."
        yield Step("Effort corrected", detail, time, intervention=True)
    for target, row in new.baselines.items():
        if (was := old.baselines.get(target)) and was.tests != row.tests:
            detail = f"Of {target}, {row.tests:,} pass where {was.tests:,} did."
            yield Step("Human tests changed", detail, time, intervention=True)
    if changed := list(dict.fromkeys(_environment_changes(old, new))):
        yield Step("Environment changed", f"{listed(changed)}.", time)


def _uncounted_corrections(entries: Sequence[Entry], time: str) -> Iterator[Step]:
    if suites := [e.event.suite for e in entries if isinstance(e.event, EffortCorrected)]:
        yield Step("Effort corrected", f"Self-reported for {listed(suites)}.", time, True)


def _effort_change(old: Figures, new: Figures) -> str:
    def shown(value: float | None) -> str:
        return "none" if value is None else f"{value:,.10g}"

    return ", ".join(
        f"{shown(now)} {name}" if was is None else f"{shown(was)} {name} became {shown(now)}"
        for measure, name in labels.MEASURES.items()
        if (was := getattr(old, measure)) != (now := getattr(new, measure))
    )


def _environment_changes(old: Count, new: Count) -> Iterator[str]:
    """Target by target, since a subject may have been added or named in between."""
    for target in (target for target in new.mutants if target in old.mutants):
        before, name = (each.settings.subject_of.get(target, "") for each in (old, new))
        own = new.environments.get(name, {})
        was = old.environment | old.environments.get(before, {})
        yield from _version_changes(
            {key: was[key] for key in was if key not in own}, new.environment
        )
        for change in _version_changes({key: was[key] for key in own if key in was}, own):
            yield f"{change} in {name}"


def _version_changes(old: dict[str, str], new: dict[str, str]) -> list[str]:
    def versions(environment: dict[str, str]) -> dict[str, str]:
        packages = (each.partition("==") for each in environment.get("packages", "").split())
        own = {name: value for name, value in environment.items() if name != "packages"}
        return {name: version for name, _, version in packages} | own

    was, now = versions(old), versions(new)
    return [
        f"{name} {was.get(name, 'absent')} became {now.get(name, 'absent')}"
        for name in was | now
        if was.get(name) != now.get(name)
    ]

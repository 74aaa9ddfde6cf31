"""How far the levels' set-ups took effect. Two levels look alike when what parts them lay idle."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from harness.model import SetupPart
from harness.record.results import Count, Row
from harness.wording import listed, some

_MOST_NAMED = 4


@dataclass(frozen=True, kw_only=True)
class Use:
    """One instruction file, skill or subagent, over some suites."""

    part: SetupPart
    seen: int  # The suites whose writers say what they used.
    used: int

    def __str__(self) -> str:
        verb = "loaded" if self.part.kind == "instructions" else "used"
        if not self.seen:
            return f"the writer does not say whether {self.part} was {verb}"
        return f"{self.part} was {verb} for {self.used} of {some(self.seen, 'suite')}"


def uses(rows: Iterable[Row]) -> list[Use]:
    by_name: dict[str, list[SetupPart]] = defaultdict(list)
    for row in rows:
        for part in row.setup:
            by_name[str(part)].append(part)
    return [
        Use(
            part=parts[0],
            seen=sum(part.used is not None for part in parts),
            used=sum(bool(part.used) for part in parts),
        )
        for parts in by_name.values()
    ]


def factor_of(count: Count) -> str:
    """The factor whose levels decide a suite's set-up. Where several do, the main one."""
    main, rows = count.settings.main_factor, [row for row in count.suites if row.scored]
    for factor in (main, *count.settings.factors):
        given = {(row.levels[factor], frozenset(p.digest for p in row.setup)) for row in rows}
        if len(given) == len({level for level, _ in given}):
            return factor
    return main


def never_used(rows: Sequence[Row], factor: str) -> Iterator[str]:
    """Why two levels may not be called alike. What both have in the same form is not compared."""
    levels: dict[tuple[str, str], set[str]] = defaultdict(set)
    for row in rows:
        for part in row.setup:
            levels[str(part), part.digest].add(row.levels[factor])
    differing = {name for (name, _), holders in levels.items() if len(holders) == 1}
    idle = [str(use.part) for use in uses(rows) if use.seen and not use.used]
    if names := [name for name in idle if name in differing]:
        yield (
            f"no writer used {listed(names, _MOST_NAMED)}, so that part of the set-up was never "
            "tried (name it in the task or the instructions, or take it out)"
        )

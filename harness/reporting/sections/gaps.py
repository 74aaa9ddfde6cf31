"""Where the levels differ: by mutant, by function, and line by line."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from harness.errors import InputError
from harness.model import BASELINE
from harness.reporting import addresses, code, labels
from harness.reporting.catches import Split, Tally, by_function
from harness.reporting.document import (
    Badge,
    Block,
    Caption,
    Code,
    Fold,
    Heading,
    Link,
    Only,
    Paragraph,
    Source,
    SourceLine,
    Strong,
    Table,
    Text,
)
from harness.reporting.evidence import Evidence
from harness.stats.breakdowns import Column, Group
from harness.subject.counted import source_of
from harness.wording import ABSENT, percent_range, some

_MOST_RANKED = 100
_AROUND = 4  # Lines shown on either side of one that has mutants.


def gaps(evidence: Evidence) -> Iterator[Block]:
    if any(row.scored for row in evidence.count.suites):
        if len(evidence.catches.levels) > 1:
            yield from _ranked(evidence)
        yield from _functions(evidence)
    try:
        yield Only("page", list(_files(evidence)))
    except InputError as error:
        yield Paragraph(f"The source of the benchmark's libraries is left out. {error}")


def _ranked(evidence: Evidence) -> Iterator[Block]:
    catches = evidence.catches
    splits = [(column, catches.split([column])) for column in evidence.breakdowns.columns]
    splitting = sorted(
        ((column, split) for column, split in splits if _splits_suites(split)),
        key=lambda each: -each[1].gap,
    )
    yield Heading(
        f"Mutants, by the gap between levels of {catches.factor}{labels.at(catches.within)}"
    )
    if not splitting:
        yield Paragraph("Each mutant is caught by all of these scored suites, or by none.")
        return
    leads = Counter(split.leader for _, split in splitting)
    shares = [f"{level} leads on {n:,}" for level, n in leads.most_common() if level]
    shares += [f"no level leads on {leads[None]:,}"] if leads[None] else []
    yield Paragraph(
        (
            f"{len(splitting):,} of {some(len(splits), 'mutant')} are caught by some suites and "
            "missed by others. ",
            Strong(f"Of those, {', '.join(shares)}."),
        )
    )
    rows: list[list[Text]] = [
        [
            Link(_place(evidence, column), addresses.mutant(column)),
            _edit(column),
            *(
                _marked(f"{each.caught} of {each.scored}", level == split.leader)
                for level, each in split.tallies.items()
            ),
            {True: "caught", False: "missed", None: ABSENT}[column.baseline_caught],
            f"{split.gap * 100:.0f}",
        ]
        for column, split in splitting[:_MOST_RANKED]
    ]
    head = ("Mutant", "Edit", *catches.levels, labels.HUMAN, "Gap, points")
    yield Table(head, rows, numeric=range(2, len(head)))
    cut = f" These are the first {_MOST_RANKED}." if splitting[_MOST_RANKED:] else ""
    yield Caption(
        "How many of each level's scored suites catch it. Among many mutants some stand out by "
        f"chance, so these are leads to follow and carry no verdict.{cut}"
    )


def _splits_suites(split: Split) -> bool:
    tallies = split.tallies.values()
    return 0 < sum(each.caught for each in tallies) < sum(each.scored for each in tallies)


def _place(evidence: Evidence, column: Column) -> str:
    mutant = column.mutant
    target = f"{column.target}: " if len(evidence.settings.targets) > 1 else ""
    return f"{target}{mutant.function or mutant.file}, line\N{NO-BREAK SPACE}{mutant.line}"


def _edit(column: Column) -> Text:
    def short(text: str) -> Code | str:
        return Code(code.in_one_line(text)) if text.strip() else "nothing"

    return short(column.mutant.find), " → ", short(column.mutant.replace)


def _marked(text: str, leads: bool) -> Text:
    return Strong(text) if leads else text


def _functions(evidence: Evidence) -> Iterator[Block]:
    catches, several = evidence.catches, len(evidence.settings.targets) > 1
    found = [
        (place, members, catches.split(members))
        for place, members in by_function(evidence.breakdowns.columns).items()
    ]
    rows: list[list[Text]] = []
    for (target, file, function), members, split in sorted(found, key=lambda each: -each[2].gap):
        first = addresses.line(target, file, min(each.mutant.line for each in members))
        whole = all(each.scored == each.planned for each in split.tallies.values())
        rows.append(
            [
                Link(f"{target}: " * several + (function or f"{file}, at module level"), first),
                f"{len(members):,}",
                *(
                    _marked(percent_range(each.range), whole and level == split.leader)
                    for level, each in split.tallies.items()
                ),
                _score(catches.of_arm(BASELINE, members)),
            ]
        )
    head = ("Function", "Mutants", *catches.levels, labels.HUMAN)
    yield Heading(f"Scores by function{labels.at(catches.within)}")
    yield Table(head, rows, numeric=range(1, len(head)))


def _score(tally: Tally) -> str:
    return percent_range(tally.range) if tally.scored else ABSENT


def _files(evidence: Evidence) -> Iterator[Block]:
    catches, at = evidence.catches, labels.at(evidence.catches.within)
    counted = sum(catches.within.items() <= row.levels.items() for row in evidence.count.suites)
    only = f" Only {counted:,} of the {len(evidence.count.suites):,} suites{at} are counted."
    yield Heading(f"The source, line by line{at}")
    yield Caption(
        "Beside each line: how many mutants it has, and the percentage of them that is caught, "
        f"among scored suites.{only if at else ''} The number leads to its most telling mutant."
    )
    files: dict[tuple[str, str], dict[int, list[Column]]] = defaultdict(lambda: defaultdict(list))
    for column in evidence.breakdowns.columns:
        files[column.target, column.mutant.file][column.mutant.line].append(column)
    for (target, file), mutated in files.items():
        mutant = next(iter(mutated.values()))[0].mutant
        lines = code.lines_of(code.text_of(source_of(mutant, evidence.count, evidence.store)))
        near = {at + step for at in mutated for step in range(-_AROUND, _AROUND + 1)}
        shown = [
            _line(evidence, target, file, number, text, mutated.get(number, ()), near)
            for number, text in enumerate(lines, 1)
            if number in near
        ]
        name = file if len(evidence.settings.targets) == 1 else f"{target}: {file}"
        members = [column for columns in mutated.values() for column in columns]
        tallies = catches.split(members).tallies
        scores = (f"{level} {percent_range(each.range)}" for level, each in tallies.items())
        source = Source(
            (*catches.levels, labels.HUMAN), at and f", counting only suites{at}", shown
        )
        yield Fold(" · ".join((name, some(len(members), "mutant"), *scores)) + at, [source])


def _line(
    evidence: Evidence,
    target: str,
    file: str,
    number: int,
    text: str,
    columns: Sequence[Column],
    shown: set[int],
) -> SourceLine:
    plain = SourceLine(number=number, code=text, after_gap=number > 1 and number - 1 not in shown)
    if not columns:
        return plain
    catches = evidence.catches
    split, human = catches.split(columns), catches.of_arm(BASELINE, columns)
    blind = [each for each in columns if each.group is Group.BLIND_SPOT]
    notable = max(blind or columns, key=lambda c: (catches.split([c]).gap, -len(c.caught_by)))
    mark = None
    if blind:
        mark = Badge("blind spot", "bad")
    elif split.leader:
        mark = Badge(f"{split.leader} leads")
    return replace(
        plain,
        anchor=addresses.line(target, file, number),
        mutants=Link(f"{len(columns):,}", addresses.mutant(notable)),
        shares=[
            None if each.share is None else float(each.share)
            for each in (*split.tallies.values(), human)
        ],
        mark=mark,
    )

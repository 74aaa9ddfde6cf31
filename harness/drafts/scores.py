"""Holds the figures of one passage against those of one count."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from harness.drafts import known, words
from harness.drafts.figures import Figure, Passage, Span, Unit, ends
from harness.drafts.known import Known, Value
from harness.drafts.names import HUMAN, NAME, Levels, Mention, Names, is_named, levels_in
from harness.drafts.prose import Sentence
from harness.record.results import Assessment, Comparison, Count

_AROUND = re.compile(rf"[ ,(]*(?:{words.PLUS_OR_MINUS}) ?")
_IN_ANY_ORDER = r"\bfrom\b|→|->|compared|より|比"
_NAMES_IN_ORDER = rf"\bfrom {NAME}+ to {NAME}|{NAME} ?(?:→|->) ?{NAME}"
_GIVEN_FOR = re.compile(r" (?:for|with|by) (?:the )?")
_ITS_OWN = re.compile(r"\W*(?:it|they|its|their|this \w+|(?:the |mean |average )*(?:score|mean))\b")


class Fault(NamedTuple):
    figure: Figure
    why: str
    certain: bool = True


class Scores:
    """`report` gives the count's report. It is asked for only when a figure is not found here."""

    def __init__(
        self, count: Count, assessment: Assessment, report: Callable[[], Sequence[Sentence]] = list
    ) -> None:
        self.count, self.assessment = count, assessment
        self._names = names = Names(count.settings.factors)
        self._known = cache(lambda: Known(known.of_count(count, assessment, names)))
        self._printed = cache(lambda: Known(known.of_report(report(), names)))

    def means(self, figure: Figure) -> list[Value]:
        """The mean scores of arms, levels and the human tests that the figure may be."""
        whole_number = figure.unit is Unit.NONE and figure.slack > 0.1 and not figure.scoring
        if figure.other or whole_number or figure.unit is Unit.POINTS:
            return []
        found = self._known().matching(figure)
        return [it for it in found if it.levels and not it.detail and it.unit is not Unit.POINTS]

    def faults(self, passage: Passage, stated: set[Levels]) -> Iterator[Fault]:
        """Somewhere, the draft gives the true mean of each arm or level in `stated`."""
        left = [figure for figure in passage.figures if not figure.other]
        spans = {span: self._holders(span, passage) for span in passage.spans()}
        used: set[Figure] = set()
        for span in sorted(spans, key=lambda span: not spans[span]):
            if used.isdisjoint(span[:2]) and (spans[span] or self._is_invented(span)):
                used |= {span.low, span.high}
                if not spans[span]:
                    yield Fault(span.low, f"{span.text} matches no interval of the count.")
        yield from self._misplaced(spans, passage)
        yield from _not_the_worst_case(spans, passage)
        yield from self._invented_widths(passage)
        left = [figure for figure in left if figure not in used]
        yield from filter(None, (self._fault(each, left, passage, stated) for each in left))
        yield from self._swapped(left, passage)
        yield from self._under_anothers_name(left, passage)

    def _holders(self, span: Span, passage: Passage) -> list[Comparison]:
        """The pairs that have this interval. Either level may be first, unless it says "a - b"."""
        written = [(end.value, end.slack) for end in (span.low, span.high)]
        return [
            pair
            for pair in self.assessment.comparisons
            for low, high in known.intervals(pair)
            for true, a, b in (((low, high), pair.a, pair.b), ((-high, -low), pair.b, pair.a))
            if ends(written[0], written[1], true)
            and not any(f"{b} {less} {a}".lower() in passage.text for less in ("-", "minus"))
        ]

    def _is_invented(self, span: Span) -> bool:
        """A range may also run between two true figures, as in "9 to 12 points above them"."""
        return span.is_interval and not all(
            any(
                it.detail != known.END
                for it in self._known().matching(end)
                if it.unit is Unit.POINTS
            )
            or self.means(end)
            for end in (span.low, span.high)
        )

    def _misplaced(self, spans: dict[Span, list[Comparison]], passage: Passage) -> Iterator[Fault]:
        """A passage that names a pair, and gives intervals, must give that pair's."""
        meant = [pair for pair in self.assessment.comparisons if known.sides(pair) <= passage.named]
        given = [(span, pair) for span, pairs in spans.items() for pair in pairs]
        if (
            meant
            and given
            and not any(
                pair in meant
                or (pair.factor != meant[0].factor and is_named(pair.factor, passage.text))
                for _, pair in given
            )
        ):
            span, pair = given[0]
            yield Fault(span.low, _not_theirs(span.text, known.sides(pair), known.sides(meant[0])))

    def _invented_widths(self, passage: Passage) -> Iterator[Fault]:
        """A difference of "2 points, give or take 3" has an interval too."""
        for centre, width in pairwise(passage.figures):
            if centre.other or not _AROUND.fullmatch(passage.masked, centre.end, width.start):
                continue
            true = [it for pair in self.assessment.comparisons for it in known.intervals(pair)]
            if all(abs(50 * (high - low) - width.value) > width.slack for low, high in true):
                why = f"±{width.text} matches no interval of the count."
                # Round a score, it may be a spread that the author worked out.
                yield Fault(width, why, Unit.POINTS in (centre.unit, width.unit))

    def _fault(
        self, figure: Figure, beside: list[Figure], passage: Passage, stated: set[Levels]
    ) -> Fault | None:
        decimals, named, tied = figure.slack < 0.1, passage.named, _tied(figure, passage)
        total = self.assessment.baseline.n_mutants
        certain = {
            Unit.PERCENT: decimals or figure.scoring or bool(tied),
            Unit.POINTS: decimals or figure.scoring or bool(named),
            Unit.MUTANTS: figure.out_of == total or (decimals and figure.scoring),
            Unit.NONE: figure.scoring and bool(named),
        }[figure.unit]
        # "5 of 6 (83%)" is one figure, and may be the author's own sum unless it is a mean score.
        fractions = [
            it
            for it in passage.figures
            if it.out_of and abs(100 * it.value / it.out_of - figure.value) <= figure.slack
        ]
        if (not certain and figure.unit in (Unit.NONE, Unit.MUTANTS)) or (
            fractions and not (fractions[0].out_of == total and self.means(figure))
        ):
            return None
        beside = [it for it in beside if it not in fractions]
        found: list[Value] = []
        for source in self._known, self._printed:
            found += source().matching(figure)
            if figure.unit is Unit.PERCENT and tied:  # An arm's figure is no end of an interval.
                found = [it for it in found if it.detail != known.END]
            # Nobody's figure, such as the margin, is not what an arm scored.
            is_score = (named and figure.scoring) or (tied and self.means(figure))
            nobodys = not (is_score and figure.unit is Unit.PERCENT)
            details = {it.detail for it in found if it.fits(named) and (it.levels or nobodys)}
            if any(re.search(detail, passage.context) for detail in details):
                return None
        if known.DROPPED in details:
            why = "is the mean of the suites that ran, and leaves the others out."
            return Fault(figure, f"{figure.text} {why}", certain and figure.scoring)
        # In "dear scored 67%, and the other 62%", the second figure is not given for dear.
        alike = [it for it in beside if (it.unit is Unit.POINTS) == (figure.unit is Unit.POINTS)]
        whose = named if figure.unit is Unit.POINTS and len(passage.mentions) != 1 else tied
        for_them = (
            whose
            and (figure.scoring or len(alike) <= max(1, len(passage.mentions)))
            and not any(self._is_of(each, whose) for each in alike)
        )
        others = [it.levels for it in found if it.levels and not it.detail]
        if details and (not for_them or any(whose <= each for each in stated)):
            return None
        if others:
            return (
                Fault(figure, _not_theirs(figure.text, others[0], whose), certain)
                if for_them
                else None
            )
        if details:
            why = "is not the mean, but a part of it, such as one suite's score. Say which."
            return Fault(figure, f"{figure.text} {why}", certain)
        return Fault(figure, f"{figure.text} matches no count.", certain)

    def _is_of(self, figure: Figure, levels: Levels) -> bool:
        found = self._known().matching(figure)
        return any(it.levels and not it.detail and it.fits(levels) for it in found)

    def _swapped(self, figures: list[Figure], passage: Passage) -> Iterator[Fault]:
        """Each mean must stand next to its owner's name, and in the order of the names."""
        owned = {
            figure: owners
            for figure in figures
            for means in [self.means(figure)]
            if (
                owners := [
                    m for m in passage.mentions if any(m.levels <= it.levels for it in means)
                ]
            )
        }
        if any(each.unit is not Unit.NONE for each in owned):  # Then "3" is not a rounded 3.33.
            owned = {it: owned[it] for it in owned if it.unit is not Unit.NONE or it.slack < 0.1}
        last, used = 0, set[int]()
        any_order = re.search(_IN_ANY_ORDER, passage.masked) and not (
            re.search(_NAMES_IN_ORDER, passage.masked)
            or any(_given_for_another(it, owners, passage) for it, owners in owned.items())
        )
        for figure, owners in owned.items() if len(set(map(levels_in, owned.values()))) > 1 else ():
            places = [it.start for it in _around(figure, list(owned), passage) if it in owners]
            if places and (any_order or levels_in(owners) == self._names.human):
                continue
            # In "a and b scored 1 and 2, then 3 and 4", the names are gone through twice.
            again = min(used.intersection(places), default=-1) if len(used) > 1 else -1
            last = min((at for at in places if at >= last), default=again)
            used.add(last)
            if last < 0:
                why = f"is the figure of {_whose(owners[0].levels)}, but stands in another's place."
                yield Fault(figure, f"{figure.text} {why}")
                return

    def _under_anothers_name(self, figures: list[Figure], passage: Passage) -> Iterator[Fault]:
        """Where only a heading, or the head of a row, says whose the first figure is."""
        if passage.mentions or not figures:
            return
        figure, whose = figures[0], passage.labelled
        if not passage.label and _ITS_OWN.match(passage.masked):
            above = self._names.mask(passage.context)[1]
            whose = above[0].levels if len(above) == 1 else whose
        elif figure.unit is not Unit.NONE or figure.scoring or figure.slack > 0.1:
            return  # `_fault` has judged it.
        means = self.means(figure)
        if whose and means and not self._is_of(figure, whose):
            one_suite = re.search(known.ONE_SUITE, passage.text)
            yield Fault(figure, _not_theirs(figure.text, means[0].levels, whose), not one_suite)


def _given_for_another(figure: Figure, owners: list[Mention], passage: Passage) -> bool:
    """As in "62% for cheap", when it is not cheap's."""
    return any(
        _GIVEN_FOR.fullmatch(passage.masked, figure.end, each.start)
        and not any(each.levels == owner.levels for owner in owners)
        for each in passage.mentions
    )


def _not_the_worst_case(spans: dict[Span, list[Comparison]], passage: Passage) -> Iterator[Fault]:
    """What is given as the worst case must not be a narrower interval."""
    given = [(span, pair) for span, pairs in spans.items() for pair in pairs]
    if not given or re.search(words.TYPICAL, passage.text) or given[0][0].low.other:
        return
    first = given[0][0]
    if re.search(words.WORST_CASE, passage.label + passage.masked[: first.low.start]) and not any(
        ends((span.low.value, span.low.slack), (span.high.value, span.high.slack), true)
        for span, pair in given
        for low, high in filter(None, (pair.interval, pair.bounds))
        for true in ((low, high), (-high, -low))
    ):
        yield Fault(first.low, f"{first.text} is not the worst case, but a narrower interval.")


def _around(figure: Figure, figures: list[Figure], passage: Passage) -> list[Mention]:
    """The names on each side of the figure's own run of figures, as far as the next figure."""
    starts, end = [each.start for each in passage.mentions], len(passage.masked)
    before = max((at for at in starts if at < figure.start), default=0)
    after = min((at for at in starts if at > figure.start), default=end)
    low = max((each.start for each in figures if each.start < before), default=-1)
    high = min((each.start for each in figures if each.start > after), default=end)
    return [each for each in passage.mentions if low < each.start < high]


def _tied(figure: Figure, passage: Passage) -> Levels:
    """The name that the figure is given for: "cheap scored 62%", or "62% for cheap"."""
    for each in reversed(passage.mentions):
        gap = passage.masked[each.end : figure.start] or passage.masked[figure.end : each.start]
        near = len(gap) <= (40 if each.start < figure.start else 6)
        if near and not re.search(r"[,;、](?!\d)|%|\band\b", gap):
            return each.levels
    return passage.labelled


def _not_theirs(text: str, owner: Levels, given_for: Levels) -> str:
    return f"{text} is the figure of {_whose(owner)}, not of {_whose(given_for)}."


def _whose(levels: Levels) -> str:
    names = dict.fromkeys(level for _, level in sorted(levels))
    return " and ".join("the human tests" if name == HUMAN else name for name in names)

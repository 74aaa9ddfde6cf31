"""Reviews a whole draft against an experiment's counts."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from harness.drafts import hedging, known, permission, summary, words
from harness.drafts.claims import COMPARING, HEDGE, Claim, added_wording, claims_in
from harness.drafts.disclosure import disclosed
from harness.drafts.figures import Passage, Unit, passages
from harness.drafts.names import HUMAN, Levels, Names, levels_in, of_factor
from harness.drafts.prose import Sentence, normal, sentences, visible
from harness.drafts.rules import Rules, load_rules
from harness.drafts.scores import Scores
from harness.record.results import Assessment, Comparison, Count, Verdict

SCORE, MIXED, INTERVAL, UNCHECKED = "score", "mixed-counts", "interval", "unchecked"
_NEXT_CLAUSE = re.compile(r", (?:and|but|so) |; ")
_SHORT = 100  # Characters. For so little, the report is not rendered to see if it was copied.


@dataclass(frozen=True)
class ClaimFinding:
    line: int  # From 1: where the sentence starts.
    kind: str  # A key of the evidence table.
    text: str  # The sentence as written.
    finding: str
    evidence_needed: str


class Review(NamedTuple):
    findings: list[ClaimFinding]  # What the record does not support.
    advice: list[ClaimFinding]  # What is less certain, and what was not checked.


class _Remark(NamedTuple):
    sentence: Sentence
    kind: str
    finding: str
    certain: bool = True


def review(
    text: str,
    counts: Sequence[tuple[Count, Assessment]],
    *,
    bar: str = "",
    extra_rules: str | None = None,
    report: Callable[[], str] = str,
    message: bool = False,
    names: Names | None = None,
) -> Review:
    """What the draft says that the counts, oldest first, do not support. With none, nothing is.

    `bar` says why no claim may rest on the latest count, and `report` renders its report.
    `extra_rules` is the text of a claims.toml. A `message` need not be about the result at all.
    `names` are the plan's, for when nothing has been counted.
    """
    rules, found = load_rules(extra_rules), Review([], [])
    names = Names(counts[-1][0].settings.factors) if counts else names or Names({})
    draft = _Draft(visible(text), names, counts, bar, rules, report)
    for each in sorted(draft.remarks(message), key=lambda each: each.sentence.line):
        line, needed = each.sentence.line, rules[each.kind].evidence_needed
        finding = ClaimFinding(line, each.kind, each.sentence.text, each.finding, needed)
        (found.findings if each.certain else found.advice).append(finding)
    return Review(*(list(dict.fromkeys(each)) for each in found))


class _Draft:
    def __init__(
        self,
        text: str,
        names: Names,
        counts: Sequence[tuple[Count, Assessment]],
        bar: str,
        rules: Rules,
        report: Callable[[], str],
    ) -> None:
        self.text, self.whole, self.bar, self.rules = text, normal(text), bar, rules
        self.names = names
        self.printed = cache(lambda: sentences(report(), self.names.words))
        self.counts = [Scores(*each) for each in counts[:-1]]
        self.counts += [Scores(*each, self.printed) for each in counts[-1:]]
        self.disclosed = cache(lambda scores: disclosed(self.whole, scores.assessment))
        self.sentences = sentences(text, self.names.words)
        distinct = dict.fromkeys(self.sentences)
        self.passages = {each: passages(each, names) for each in distinct}
        self.claims = {each: list(claims_in(each, rules, names)) for each in distinct}
        self.offers: dict[int, str] = {}  # By the identity of the pair.

    def remarks(self, message: bool) -> list[_Remark]:
        @cache
        def read(each: Sentence, *named: Scores) -> list[_Remark]:
            own = [*self._claims(each), *self._figures(each, list(named)), *self._hedges(each)]
            return [] if own and self._is_copied(each) else own

        found = []
        for _, paragraph in groupby(self.sentences, key=lambda each: each.paragraph):
            own = list(paragraph)
            named = self._counts_named(" ".join(each.plain for each in own), own[0].heading)
            found += [it._replace(sentence=each) for each in own for it in read(each, *named)]
        # The finding on a claim offers the sentence that has the interval.
        if self.counts and not any(each.certain and each.kind in COMPARING for each in found):
            found += self._without_interval(message)
        return [*found, *self._unchecked(message)]

    def _claims(self, sentence: Sentence) -> Iterator[_Remark]:
        for claim in self.claims[sentence]:
            rule = self.rules[claim.kind]
            if rule.requires and (why := self._objection(claim, sentence)):
                certain = claim.certain and not (
                    self.counts and permission.is_of_one_target(claim, self.counts[-1].count)
                )
                yield _Remark(sentence, claim.kind, f'Claims "{rule.claim}", but {why}', certain)

    def _objection(self, claim: Claim, sentence: Sentence) -> str:
        if not self.counts:
            return "nothing has been counted."
        scores = (self._counts_named(claim.clause, sentence.plain) or self.counts)[-1]
        count, assessment, requires = (
            scores.count,
            scores.assessment,
            self.rules[claim.kind].requires,
        )
        assert requires
        compares = claim.kind in COMPARING
        pairs = (
            permission.covered(claim.levels, claim.clause, count, assessment) if compares else []
        )
        why = permission.objection(claim, requires, count, assessment, self.disclosed(scores))
        for pair in pairs:
            why = why or permission.too_wide(pair, count, assessment, self._named)
        if why:
            offer = self._offer(pairs[0], count) if pairs else ""
            return f"in count {count.number} {why}. {offer}".strip()
        if self.bar and (scores is self.counts[-1] or not self.bar.startswith("stale")):
            return f"count {count.number} supports no claim ({self.bar})."
        return ""

    def _figures(self, sentence: Sentence, around: list[Scores]) -> Iterator[_Remark]:
        """`around` has the counts that the sentence's paragraph or heading names."""
        for passage in filter(lambda each: each.figures, self.passages[sentence]):
            if not self.counts:
                if any(
                    not each.other and (each.scoring or (passage.named and each.unit != Unit.NONE))
                    for each in passage.figures
                ):
                    yield _Remark(sentence, SCORE, "Gives a score, but nothing has been counted.")
                continue
            named = self._counts_named(passage.label, sentence.plain)
            meant = (named or around or self.counts)[-1]
            for fault in meant.faults(passage, self._stated):
                holders = [
                    other
                    for other in self.counts
                    if other is not meant
                    and all(it.figure != fault.figure for it in other.faults(passage, self._stated))
                ]
                looks_back = re.search(words.LOOKS_BACK, passage.text)
                if not holders:
                    yield _Remark(sentence, SCORE, fault.why, fault.certain)
                elif not (
                    set(holders) & {*named, *([] if named else self.counts[-1:])} or looks_back
                ):
                    why = (
                        f"{fault.figure.text} is from count {holders[-1].count.number}, "
                        f"but reads as a figure of count {meant.count.number}."
                    )
                    yield _Remark(sentence, MIXED, why, fault.certain and self._is_read)

    def _hedges(self, sentence: Sentence) -> Iterator[_Remark]:
        added = added_wording(sentence.spoken, self.rules, HEDGE)
        if found := added or re.search(hedging.HEDGE, sentence.spoken):
            masked = self.names.mask(sentence.spoken)[0]
            claims = any(each.certain for each in self.claims[sentence])
            rest = _NEXT_CLAUSE.search(masked, found.end())
            if added or (
                (claims or re.search(hedging.RESULT, masked))
                and not re.search(hedging.FORECAST, masked[: rest.start() if rest else None])
            ):
                certain = bool(added) or not re.search(words.SAYS_UNSETTLED, masked)
                yield _Remark(sentence, HEDGE, f'"{found[0]}" stands in for evidence.', certain)

    def _without_interval(self, message: bool) -> Iterator[_Remark]:
        """A draft that compares arms gives the interval or, while it is blocked, says so."""
        latest = self.counts[-1]
        said, pairs = self.disclosed(latest), latest.assessment.comparisons
        if self.bar and said.blocked:
            return
        owed: dict[int, Sentence] = {}  # By the pair's place in `pairs`.
        for sentence in filter(self._states_a_result, self.claims):
            mentions = [] if sentence.header else self.passages[sentence][0].mentions
            named = levels_in([each for each in mentions if len(each.levels) == 1])
            # "At narrow scope dear led, and at wide scope too" is not about scope.
            main = latest.count.settings.main_factor
            for at, pair in enumerate(pairs):
                if (
                    of_factor(named, pair.factor) - {HUMAN} == {pair.a, pair.b}
                    and (pair.factor == main or not of_factor(named, main) - {HUMAN})
                    and not said.covers(pair)
                    and not re.search(words.SAYS_UNSETTLED, sentence.plain)
                    and not self._is_copied(sentence)
                ):
                    owed.setdefault(at, sentence)
        if pairs and not owed and not any(map(said.covers, pairs)) and self._compares(message):
            meant = permission.covered(self._main_named, "", latest.count, latest.assessment)
            owed[pairs.index((meant or pairs)[0])] = self.sentences[0]
        for at, sentence in owed.items():
            pair, blocked = pairs[at], pairs[at].verdict is Verdict.BLOCKED
            lack = "does not say that this is blocked" if blocked else "leaves their interval out"
            finding = f"The draft compares {pair.a} with {pair.b}, and {lack}."
            yield _Remark(sentence, INTERVAL, f"{finding} {self._offer(pair, latest.count)}")

    def _compares(self, message: bool) -> bool:
        """Where the wording cannot be read, it is taken to."""
        latest = self.counts[-1]
        pairs = list(map(known.sides, latest.assessment.comparisons))
        both = any(pair <= self._named for pair in pairs)
        if message:
            return both and (not self._is_read or any(map(self._states_a_result, self.claims)))
        # Two scores compare their owners, whatever those are called.
        scored = frozenset().union(*(it.levels for _, it in self._means if len(it.levels) == 1))
        values = {it.value for _, it in self._means if it.levels <= scored - self.names.human}
        if (len(values) > 1 and any(pair <= scored for pair in pairs)) or any(
            it.certain and it.kind in COMPARING for each in self.claims.values() for it in each
        ):
            return True
        if self.disclosed(latest).unsettled and not any(
            self._main_named & each for each in self._stated
        ):
            return False  # It only says that the question is open.
        return bool(self.sentences) and bool(
            both
            or not self._is_read
            or (self._main_named and not self._stated)
            or any(re.search(words.PAIR_OF_ARMS, each.spoken) for each in self.claims)
        )

    def _unchecked(self, message: bool) -> Iterator[_Remark]:
        top = Sentence(1, "", "", "", 0, "")
        if not re.search(r"\w", self.text):
            yield _Remark(top, UNCHECKED, "The draft is empty.", not message)
        elif not self._is_read:
            why = "This is not English or Japanese: its figures were checked, but few of its words."
            yield _Remark(top, UNCHECKED, why, False)
        if hidden := re.search(r"(?m)^ *(?:```|~~~|>)", self.text):
            at = replace(top, line=self.text.count("\n", 0, hidden.start()) + 1)
            why = "Code blocks, and quotations without a label, were not checked."
            yield _Remark(at, UNCHECKED, why, False)

    def _states_a_result(self, sentence: Sentence) -> bool:
        return any(it.certain and it.kind in COMPARING for it in self.claims[sentence]) or any(
            it.unit is not Unit.NONE and not it.other
            for each in self.passages[sentence]
            for it in each.figures
        )

    def _is_copied(self, sentence: Sentence) -> bool:
        """What harness itself prints of the latest count is the record's own word."""
        return len(self.text) > _SHORT and sentence.plain in self._own_words

    def _offer(self, pair: Comparison, count: Count) -> str:
        if (key := id(pair)) not in self.offers:
            self.offers[key] = f'You may write: "{summary.sentence(pair, count, self.bar)}"'
        return self.offers[key]

    def _counts_named(self, *texts: str) -> list[Scores]:
        """By the first of the texts that names any."""
        for text in texts if len(self.counts) > 1 else ():
            for pattern, field in (
                (words.COUNT_NUMBER, "number"),
                (words.REVISION_NUMBER, "revision"),
            ):
                numbers = {int("".join(each)) for each in re.findall(pattern, text)}
                if found := [it for it in self.counts if getattr(it.count, field) in numbers]:
                    return found
        return []

    @cached_property
    def _own_words(self) -> set[str]:
        said = (
            summary.render(it.count, it.assessment, [self.bar] if self.bar else [])
            for it in self.counts[-1:]
        )
        return {each.plain for each in (*sentences("".join(said)), *self.printed())}

    @cached_property
    def _every_passage(self) -> list[Passage]:
        return [passage for each in self.passages.values() for passage in each]

    @cached_property
    def _named(self) -> Levels:
        return frozenset().union(*(each.named for each in self._every_passage))

    @cached_property
    def _main_named(self) -> Levels:
        main = self.counts[-1].count.settings.main_factor
        return frozenset(each for each in self._named - self.names.human if each[0] == main)

    @cached_property
    def _means(self) -> list[tuple[Passage, known.Value]]:
        """Each true mean that the draft gives, and where."""
        means = self.counts[-1].means
        return [(each, it) for each in self._every_passage for f in each.figures for it in means(f)]

    @cached_property
    def _stated(self) -> set[Levels]:
        """The arms and levels whose true mean the draft gives, by name."""
        return {it.levels for each, it in self._means if each.named and it.fits(each.named)}

    @cached_property
    def _is_read(self) -> bool:
        """Whether it is English or Japanese, the languages whose wording is checked."""
        prose = " ".join(each.spoken for each in self.sentences[:200] if not each.header)
        size = len(re.findall(r"[a-z]{2,}|[^\W\x00-\u036f]", prose))
        return (
            size < 4
            or bool(re.search("[ぁ-ん]", prose))
            or len(re.findall(words.ENGLISH, prose)) > size / 15
        )

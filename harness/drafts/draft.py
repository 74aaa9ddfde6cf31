"""Reviews a whole draft against an experiment's counts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from harness.drafts import figures, hedging, permission
from harness.drafts.figures import Figure
from harness.drafts.names import Names
from harness.drafts.prose import Sentence, sentences
from harness.drafts.reading import HEDGE, claims_in
from harness.drafts.rules import Rules, load_rules
from harness.drafts.scores import Basis, Scores
from harness.record.results import Assessment, Count

SCORE = "score"
MIXED = "mixed-counts"


@dataclass(frozen=True)
class ClaimFinding:
    line: int  # From 1: where the sentence starts.
    kind: str  # A key of the evidence table.
    text: str  # The sentence as written.
    finding: str
    evidence_needed: str


def review(
    text: str,
    counts: Sequence[tuple[Count, Assessment]],
    *,
    stale: bool,
    extra_rules: str | None = None,
    hedges: bool = True,
) -> list[ClaimFinding]:
    """What the draft says that the counts, oldest first, do not support.

    `extra_rules` is the text of a claims.toml. With no count, nothing is supported.
    """
    rules = load_rules(extra_rules)
    draft = _Draft(text, [Scores(*count) for count in counts], stale, rules)
    checks = [draft.claims, draft.scores, *([draft.hedges] if hedges else [])]
    found = (
        ClaimFinding(sentence.line, kind, sentence.text, finding, rules[kind].evidence_needed)
        for sentence in draft.sentences
        for check in checks
        for kind, finding in check(sentence)
    )
    return list(dict.fromkeys(found))


class _Draft:
    """Each check yields a kind and a finding for whatever is wrong with a sentence."""

    def __init__(self, text: str, counts: list[Scores], stale: bool, rules: Rules) -> None:
        self.counts, self.stale, self.rules = counts, stale, rules
        self.names = Names(counts[-1].count.settings.factors if counts else {})
        self.sentences = sentences(text, self.names.words)
        self.paragraphs: dict[int, str] = defaultdict(str)
        for sentence in self.sentences:
            self.paragraphs[sentence.paragraph] += f"{sentence.plain} "
        self.whole = " ".join(self.paragraphs.values())

    def claims(self, sentence: Sentence) -> Iterator[tuple[str, str]]:
        for claim in claims_in(sentence, self.rules, self.names):
            rule = self.rules[claim.kind]
            if rule.requires is None:
                continue
            said = f'Claims "{rule.claim}", but'
            if not self.counts:
                yield claim.kind, f"{said} nothing has been counted."
                continue
            named = self._counts_named(claim.clause) or self._counts_named(sentence.plain)
            scores = (named or self.counts)[-1]
            number = scores.count.number
            stated = partial(figures.states, self.whole)
            why = permission.objection(
                claim, rule.requires, scores.count, scores.assessment, stated
            )
            if why:
                yield claim.kind, f"{said} in count {number} {why}."
            elif self.stale and scores is self.counts[-1]:
                yield claim.kind, f"{said} count {number} is stale."

    def scores(self, sentence: Sentence) -> Iterator[tuple[str, str]]:
        levels = self.names.levels(f"{sentence.spoken} {sentence.header}")
        for figure in figures.figures_in(sentence, bool(levels)):
            corner = sentence.header.strip("| ").partition("|")[0]
            context = f"{corner} {sentence.plain} {figure.label}"
            own = self.names.levels(f"{sentence.spoken} {figure.label}")
            holders = [scores for scores in self.counts if scores.has(figure, own, context)]
            if not holders:
                yield SCORE, self._unmatched(figure, sentence, context)
                continue
            paragraph = self.paragraphs[sentence.paragraph]
            around = (figure.label, sentence.plain, paragraph, sentence.heading)
            named = next(filter(None, map(self._counts_named, around)), [])
            if any(scores in holders for scores in named or self.counts[-1:]):
                continue
            looks_back = any(map(figures.looks_back, (figure.label, sentence.plain)))
            latest_too = self.counts[-1] in holders and not self._counts_named(context)
            if not latest_too and not (looks_back and not self._counts_named(figure.label)):
                expected = (named or self.counts)[-1].count.number
                yield (
                    MIXED,
                    f"{figure.text} is from count {holders[-1].count.number}, "
                    f"but reads as a figure of count {expected}.",
                )

    def hedges(self, sentence: Sentence) -> Iterator[tuple[str, str]]:
        found = hedging.in_sentence(sentence)
        if added := self.rules[HEDGE].search(sentence.spoken):
            found.append(added[0])
        if found and not hedging.is_forecast(sentence):
            yield HEDGE, f'"{found[0]}" stands in for evidence.'

    def _counts_named(self, text: str) -> list[Scores]:
        numbers = figures.counts_named(text)
        revisions = set() if numbers else figures.revisions_named(text)
        return [
            scores
            for scores in self.counts
            if scores.count.number in numbers or scores.count.revision in revisions
        ]

    def _unmatched(self, figure: Figure, sentence: Sentence, context: str) -> str:
        if not self.counts:
            return f"{figure.text} matches no count: nothing has been counted."
        latest = self.counts[-1]
        sources = latest.sources(figure, self.names.levels(sentence.spoken), context)
        if Basis.THOSE_THAT_RAN in sources:
            return f"{figure.text} is the mean of the suites that ran, and leaves the others out."
        if Basis.ONE_SUITE in sources:
            return f"{figure.text} is one suite's score, and matches no count as a mean."
        if latest.has(figure, [], context):
            return f"{figure.text} matches no count for the arm named: it is another's figure."
        return f"{figure.text} matches no count."

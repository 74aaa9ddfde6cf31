"""Finds the claims that a sentence makes."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from harness.drafts.cues import DIFFERENCE, SAMENESS, Cue, Hit, hits
from harness.drafts.names import Level, Names
from harness.drafts.prose import Sentence, sentences
from harness.drafts.rules import Rules, load_rules

NONE_OBSERVED = "none-observed"
HEDGE = "hedge"
FINISHED = "finished"


class Language(Protocol):
    GAP: str
    SAME: tuple[Cue, ...]
    DIFFERENT: tuple[Cue, ...]

    def prepare(self, text: str) -> str: ...
    def clauses(self, sentence: str) -> list[str]: ...
    def asserted(self, hit: Hit, earlier: str) -> bool: ...
    def negated(self, hit: Hit) -> bool: ...
    def observed(self, clause: str) -> bool: ...
    def on_topic(self, hit: Hit, sentence: str, named: bool) -> bool: ...
    def subject(self, hit: Hit) -> str: ...


class Claim(NamedTuple):
    kind: str  # A key of the evidence table.
    sentence: Sentence
    clause: str
    subject: Level | None = None  # Of a difference: the level that it is said of ...
    direction: int = 0  # ... and 1 when that is said to be better, -1 when worse.


def language_of(sentence: Sentence) -> Language:
    """Imported on demand, since loading a language's cues takes time."""
    if sentence.japanese:
        from harness.drafts import japanese

        return japanese
    from harness.drafts import english

    return english


def claims_in(sentence: Sentence, rules: Rules, names: Names | None) -> list[Claim]:
    """Without `names`, any word might be a level's, and this errs towards finding a claim."""
    if sentence.spoken.rstrip("*_) ").endswith("?"):
        return []
    language = language_of(sentence)
    whole = language.prepare(sentence.spoken)
    named = names is None or bool(names.levels(whole))
    found, earlier = [], ""
    for clause in language.clauses(whole):
        for kind, hit in _comparisons(language, clause):
            if language.asserted(hit, earlier) and language.on_topic(hit, whole, named):
                found.append(_claim(kind, hit, sentence, clause, names or Names()))
                break
        for kind, rule in rules.items():
            if kind != HEDGE and (match := rule.search(clause, language.prepare)):
                rest = clause[match.end() :].removeprefix(language.GAP)
                hit = Hit(Cue(""), clause[: match.start()], match[0] + language.GAP, rest)
                if language.asserted(hit, earlier) and not language.negated(hit):
                    found.append(Claim(kind, sentence, clause))
        earlier = (earlier + clause)[-300:]
    return found


def label(text: str) -> str:
    """One of sameness, difference and none, for text read with no experiment at hand."""
    kinds = {
        claim.kind for each in sentences(text) for claim in claims_in(each, load_rules(), Names())
    }
    if kinds & {SAMENESS, NONE_OBSERVED}:
        return SAMENESS
    return DIFFERENCE if DIFFERENCE in kinds else "none"


def _comparisons(language: Language, clause: str) -> Iterator[tuple[str, Hit]]:
    """What each cue in the clause would claim, were it asserted. Sameness comes first."""
    same = []
    for hit in hits(language.SAME, clause, language.GAP):
        same.append(hit)
        if not language.negated(hit):
            yield SAMENESS, hit
    # "No significant difference" holds a cue of each kind.
    different = [
        hit
        for hit in hits(language.DIFFERENT, clause, language.GAP)
        if not any(hit.overlaps(other) for other in same)
    ]
    yield from ((SAMENESS, hit) for hit in different if hit.cue.flips and language.negated(hit))
    yield from ((DIFFERENCE, hit) for hit in same if hit.cue.flips and language.negated(hit))
    yield from ((DIFFERENCE, hit) for hit in different if not language.negated(hit))


def _claim(kind: str, hit: Hit, sentence: Sentence, clause: str, names: Names) -> Claim:
    language = language_of(sentence)
    if kind == SAMENESS:
        denies = hit.cue.absence or language.negated(hit)
        observed = denies and language.observed(clause)
        return Claim(NONE_OBSERVED if observed else SAMENESS, sentence, clause)
    subjects = names.levels(language.subject(hit))
    if len(subjects) != 1:
        return Claim(kind, sentence, clause)
    return Claim(kind, sentence, clause, subjects[0], hit.cue.direction)

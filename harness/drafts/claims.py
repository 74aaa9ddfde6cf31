"""Finds the plain claims of a sentence: the wordings in the evidence table, where asserted."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.drafts import words
from harness.drafts.names import Levels, Mention, Names, levels_in
from harness.drafts.prose import Sentence
from harness.drafts.rules import Rules

SAMENESS, CLOSE, NONE_OBSERVED, DIFFERENCE = "sameness", "close", "none-observed", "difference"
COMPARING = (SAMENESS, CLOSE, NONE_OBSERVED, DIFFERENCE)
HEDGE, FINISHED = "hedge", "finished"

_BREAK = re.compile(
    r"[;|—] ?| [-–] |,? \b(?:but|so|yet|whereas|because|aber|mais|pero)\b |, (?:and|which) "
    r"|(?:が|ので|ため|けど|り|し)、|但是?|因此|所以|^(?:although|though|while|since) [^,]*, "
    r"|(?:,|(?<!§) and) (?=§+ (?!and |or |by |on |in |und |et |y )[a-z])"
)
_NO_SUBJECT = (
    r"(?:^|[,:、(])\W*(?:(?:there|it|this|that|we|i|is|was|are|\w+ly|not|es|gibt|also) )*$"
)
_ELSEWHERE = (
    r" ?(?:in|of(?! §)|at) "
    r"(?!(?:the |their )?(?:\w+ )?(?:score|qual|mut|kill|perf|catch|all|prac|each))"
)
_WORSE = r"worse|inferior|weaker|lowe|below|less|behind|lags|trails|fewer|not as| by$|下回|劣|低"


class Claim(NamedTuple):
    kind: str  # A key of the evidence table.
    clause: str
    wording: str
    certain: bool = True  # False when it may be about something other than the arms.
    levels: Levels = frozenset()  # Those that its clause names or, failing that, its sentence.
    subject: Levels = frozenset()  # Of a difference: who is said to be better or worse.

    @property
    def says_ahead(self) -> bool:
        is_less = bool(re.search(_WORSE, self.wording))
        # To miss fewer is to be ahead.
        return is_less if self.wording.startswith("miss") else not is_less


def claims_in(sentence: Sentence, rules: Rules, names: Names) -> Iterator[Claim]:
    masked, mentions = names.mask(sentence.spoken)
    cuts = [0, *(at for found in _BREAK.finditer(masked) for at in found.span()), len(masked)]
    arms = "|".join([words.ARMS, *map(re.escape, names.factors)])
    # "No difference was observed" holds "no difference", and claims less.
    kinds = sorted(rules, key=lambda kind: kind != NONE_OBSERVED)
    if not re.search(r"[^\W\d]{2}", masked):  # Only names and numbers, as in most rows of a table.
        kinds = [kind for kind in kinds if rules[kind].added]
    for start, end in zip(cuts[::2], cuts[1::2], strict=True):
        clause, observed = sentence.spoken[start:end], False
        own = [mention for mention in mentions if start <= mention.start < end]
        for kind in kinds:
            rule = rules[kind]
            added = added_wording(clause, rules, kind) if rule.added and kind != HEDGE else None
            match = added or (rule.finder.search(masked[start:end]) if rule.shipped else None)
            if not match or (observed and kind == SAMENESS):
                continue
            observed |= kind == NONE_OBSERVED
            before, after = match.string[: match.start()], match.string[match.end() :]
            lead, _, near = before.rpartition(": ")
            if (
                re.search(words.UNSAID_BEFORE, near)
                or re.search(words.UNSAID_AFTER, after)
                or re.search(words.DISOWNS, lead)
            ):
                continue
            certain = bool(added) or kind not in COMPARING or _of_arms(before, after, arms)
            certain &= kind not in COMPARING or not re.search(words.DISOWNS, sentence.heading)
            subject = _subject([each for each in own if each.start < start + match.end()], masked)
            levels = levels_in(own if len(own) > 1 else mentions)
            yield Claim(kind, clause, match[0], certain, levels, subject)


def added_wording(clause: str, rules: Rules, kind: str) -> re.Match[str] | None:
    """The user's patterns may expect a space round each punctuation mark."""
    for pattern in rules[kind].added:
        spaced = " ".join(re.sub(r"([^\w\s])", r" \1 ", clause).split())
        if found := pattern.search(clause) or pattern.search(spaced):
            return found
    return None


def _subject(before: list[Mention], masked: str) -> Levels:
    """The last name before the verb, with any that "and" joins to it."""
    found: list[Mention] = []
    for each in reversed(before):
        if found and masked[each.end : found[-1].start].strip() not in ("and", "und", "と", "和"):
            break
        if not re.match(" ?(?:より|を|に|と比)", masked[each.end :]):
            found.append(each)
    return levels_in(found)


def _of_arms(before: str, after: str, arms: str) -> bool:
    """Whether a comparison is of the arms' scores, and not of their cost, or of two files."""
    before = re.sub(r"\([^()]*\)", "", before)[-60:]
    subject = re.search(
        rf"(?:{arms})(?:\W*[a-zà-ü]+){{0,3}}?\W*$|(?:{arms})[^a-z]{{0,16}}$", before
    )
    return bool(subject or re.search(_NO_SUBJECT, before)) and not (
        re.search(words.OTHER_MEASURE, re.split("[,:、]", before)[-1][-20:].rpartition("§")[2])
        or re.match(rf"{_ELSEWHERE}| ?(?:\w+ )?(?:{words.OTHER_MEASURE})", after)
    )

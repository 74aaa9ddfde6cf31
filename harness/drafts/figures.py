"""Finds the scores that a draft states."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from harness.drafts.prose import Sentence


class Unit(Enum):
    SHARE = auto()
    MUTANTS = auto()


class Figure(NamedTuple):
    text: str
    value: float
    slack: float  # How far from `value` a number may be and still be written so.
    units: tuple[Unit, ...]
    out_of: int | None = None
    label: str = ""  # In a table, the head of its column.

    def matches(self, value: float, unit: Unit) -> bool:
        scales = [1] if unit in self.units else []
        if unit is Unit.SHARE and len(self.units) > 1:
            scales = [1, 100] if self.slack < 0.5 else [100]  # A percentage without its sign.
        return any(abs(abs(value) * scale - self.value) <= self.slack + 1e-9 for scale in scales)


_NUMBER = r"(?<![a-z0-9_./#$])(?<![a-z]-)\d+(?:,\d{3})*(?:\.\d+)?"
_FIGURE = (
    rf"(?P<of>\d+) ?(?:個|件|体)?(?:の(?:ミュータント|変異体?))?(?:中"
    rf"|のうち)、? ?(?:平均)? ?(?P<part>{_NUMBER})"
    rf"|(?P<number>{_NUMBER})(?![\d.]\d|\d)"
    r"(?:(?P<percent> ?(?:%|per ?cent|(?:percentage )?points?\b|pp\b|pts\b|ポイント|パーセント))"
    r"|(?: mutants)?(?: ?/ ?| (?:out )?of (?:the |all )?)(?P<total>\d+(?:,\d{3})*)(?![\d/]|\.\d))?"
)
_SCORING = (
    r"\b(?:scor(?:e|es|ed|ing)|caught|catch\w*|kill\w*|miss(?:ed|es)|detect\w*|surviv\w+|mean"
    r"|averag\w+|mutants|difference|gap|interval)\b|スコア|検出|キル|捕|見逃|平均|撃破"
    r"|ミュータント|変異|区間|差"
)
_COUNTING = (
    r"(?:\b(?:caught|catch(?:es)?|kill(?:ed|s)?|miss(?:ed|es)|detect(?:ed|s)|scored?|scores|mean"
    r"|averag(?:e|ed|es)|rate)(?<!caught(?= of))(?: (?:is|was|of|at|only|just|about|a|an|mean"
    r"|average|on))*:? ?"
    r"|(?:スコア|平均|検出数|検出率|キル数)[はが:]? ?約? ?)$"
)
_COUNTED = (
    r" ?(?:mutants? (?:were |was )?(?:caught|killed|missed)|(?:個|件|体)(?:の(?:ミュータント"
    r"|変異体?))?を(?:検出|捕|キル|見逃))"
)
# Numbers that stand near scores and are something else.
_OTHER = (
    r"margin|coverage|confiden|power|alpha|chance|probab|cost|price|cheaper|dollar|token|time"
    r"|seconds|faster|slower|budget|threshold|replicate|revision|attempt|repair|effort|calls|ratio"
    r"|マージン|カバレッジ|信頼|コスト|費用|価格|料金|時間|トークン|確率|有意水準"
)
_OTHER_BEFORE = (
    rf"(?:(?:{_OTHER})[^\d,;、()]{{0,16}}|±|\+/-|\b[pn] ?[=<>] ?|(?:count|check|look|python"
    rf"|pytest) )$"
)
_OTHER_AFTER = (
    rf"[ -]?(?:of (?:the )?)?(?:line |branch |planned |more |less |fewer |の)?(?:{_OTHER}|ci\b"
    rf"|interval"
    r"|suites?|tests?|cells?|arms?|targets?|checks?|runs?|lines?|files?|looks?|times|x\b|s\b|ms\b"
    r"|区間|スイート|テスト|本|回|倍|秒|安)"
)
_COUNT_NUMBER = (
    r"\bcounts? #?(\d+)(?![\d.]\d|\d| ?%| of \d+ mut)|(?:カウント|集計) ?#?(\d+)"
    r"|第? ?(\d+) ?回目?の?(?:カウント|集計)"
)
_REVISION_NUMBER = r"\brevision #?(\d+)|(?:リビジョン|改訂|版) ?(\d+)"
_EARLIER = (
    r"\b(?:earlier|previous(?:ly)?|initial(?:ly)?|original(?:ly)?|before|at first|formerly|up from"
    r"|down from|(?:first|second|third|last|old|prior) (?:count|run|revision|round)"
    r"|(?:rose|fell|went|improved|dropped|climbed|grew|increased|decreased) from)\b"
    r"|→|->|前回|以前|当初|初回|最初|修正前|修復前|改訂前|から[^、。]*(?:上が|下が|向上|改善|低下)"
)


def figures_in(sentence: Sentence, names_an_arm: bool) -> list[Figure]:
    if not sentence.header:
        scoring = names_an_arm or re.search(_SCORING, sentence.spoken)
        return list(_scan(sentence.spoken)) if scoring else []
    found: list[Figure] = []
    cells = sentence.spoken.split("|")
    for head, cell in zip(sentence.header.split("|"), cells, strict=False):
        if not re.search(f"{_OTHER}|suites|tests|スイート", f"{head} {cells[1]}"):
            scores = bool(re.search(_SCORING, re.sub("mutants|ミュータント", "", head)))
            if scores or names_an_arm or re.search(_SCORING, cells[1]):
                found += _scan(cell, head, scores)
    return found


def _scan(text: str, label: str = "", column_of_scores: bool = False) -> Iterator[Figure]:
    for match in re.finditer(_FIGURE, text):
        before, after = text[max(0, match.start() - 60) : match.start()], text[match.end() :][:40]
        if re.search(_OTHER_BEFORE, before) or re.match(_OTHER_AFTER, after):
            continue
        written = (match["number"] or match["part"]).replace(",", "")
        value, slack = float(written), _slack(written)
        if re.search(
            r"(?:about|around|roughly|nearly|almost|approximately|~|約|およそ) ?$", before
        ):
            slack = max(slack, 0.05 * value)
        if total := match["total"] or match["of"]:
            if not re.search("(?:suites?|tests?|スイート)[^,、]{0,10}$", before) or re.search(
                _COUNTING, before
            ):
                out_of = int(total.replace(",", ""))
                yield Figure(match[0], value, slack, (Unit.MUTANTS,), out_of, label)
        elif match["percent"] or (column_of_scores and re.search("%|points", label)):
            yield Figure(match[0], value / 100, slack / 100, (Unit.SHARE,), label=label)
        elif column_of_scores or re.search(_COUNTING, before) or re.match(_COUNTED, after):
            either = "." in written or re.search(
                "score|rate|differ|interval|率|スコア", label or before[-12:]
            )
            units = (Unit.MUTANTS, Unit.SHARE) if either else (Unit.MUTANTS,)
            if not re.match(r" ?(?:to|-|–|〜|~) ?[-+]?[\d.]+ ?(?:%|points)", after):
                yield Figure(match[0], value, slack, units, label=label)


def _slack(written: str) -> float:
    return 0.5 / 10.0 ** len(written.partition(".")[2])


def states(text: str, interval: tuple[float, float]) -> bool:
    """Whether `text` gives both ends of the interval, as shares or as points."""
    number = r"([-+–]?\d+(?:\.\d+)?)"
    between = r" ?(?:%|pp|points?|ポイント)? ?(?:to|and|,|、|\.\.|–|〜|~|から) ?"
    for pair in re.finditer(f"(?<![\\d.+–-])(?={number}{between}{number})", text):
        ends = [(float(end.replace("–", "-")), _slack(end)) for end in pair.groups()]
        scales = (100, 1) if all("." in end for end in pair.groups()) else (100,)
        # Either level may be named first.
        for low, high in (interval, (-interval[1], -interval[0])):
            for scale in scales:
                wanted = zip(ends, (low * scale, high * scale), strict=True)
                if all(abs(value - end) <= slack + 1e-9 for (value, slack), end in wanted):
                    return True
    return False


def counts_named(text: str) -> set[int]:
    return {int("".join(groups)) for groups in re.findall(_COUNT_NUMBER, text)}


def revisions_named(text: str) -> set[int]:
    return {int("".join(groups)) for groups in re.findall(_REVISION_NUMBER, text)}


def looks_back(text: str) -> bool:
    """Whether it says that a figure is an earlier one, without the count's number."""
    return bool(re.search(_EARLIER, text))

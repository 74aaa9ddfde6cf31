"""Tells a message about an experiment from one about other work. A draft needs no such test."""

import re
from collections.abc import Iterable

from harness.drafts.hedging import HEDGE
from harness.drafts.names import NAME, Names, is_named, levels_in, of_factor
from harness.drafts.prose import Sentence, normal
from harness.drafts.rules import Rules

_RAN = (
    r"\b(?:ran|results (?:of|from|for)) (?:the|your|our) (?:\w+ )?experiment\b"
    r"|実験(?:を実行|の?結果)"
)
_EXPERIMENT = (
    r"\b(?:(?:cheap|dear|expensive|pric)\w* model (?:is|was|scor|caught|did|does|perf)"
    r"|(?:the|our|my|your) experiment(?: is| was| has|[,:])|(?:both|the two) arms)"
    rf"|実験[はが]|(?:安い|高い)モデル|{_RAN}"
)
# Words that other work has too, each with its weight. A level's name weighs 1.
_SIGNS = {
    r"\bmutant|mutation score|kill rate|ミュータント|変異体|变异体|検出率|キル率": 2,
    r"\bsuites?\b|スイート": 1,
    r"\bgate\b|ゲート": 1,
    r"blind spot|盲点": 1,
    r"human tests|人間のテスト": 1,
    r"\bexperiment|実験": 1,
    r"\b(?:arms?|verdict|replicates|hypothesis)\b|仮説": 1,
    r"\b(?:scored|caught)\b|スコア": 1,
}
_ENOUGH = 3
# Code, a file, a change that was made, or "the" something that no experiment has.
_OTHER_WORK = (
    r"`|\w\.[a-z]{1,4}\b|\b(?:renam|refactor|fix|add|updat|remov|delet|mov|bump|upgrad|edit|format"
    r"|replac|rewr[io]t|implement|merg|commit|install|migrat|optimi[sz]|clean|chang|revert)"
    r"(?:e|ed|es|ing|ted|ten)?\b|修正|追加|変更|更新|削除|リファクタ|実装|ファイル|関数"
    r"|\b(?:the|both|these|two) (?!(?:\w+ )?(?:model|arm|one\b|suite|check|count|mutant|experiment)"
    r"|two|same|are|were|perform|score|result|gate|hypothesis|verdict|evaluation|comparison|task"
    r"|work|human|answer|difference)"
)
_DONE = (
    r"(?:(?:i am|we are|it is|that is|all|everything is|task|the (?:task|work) is) )*"
    r"(?:done|finished|complete|completed|all set)(?:[.!]*$| ?[:,—–-])"
    r"|(?:すべて|全て|作業[はが]?)?(?:完了|終了|終わり)(?:しました|ました|です)?(?:。|$)"
)
_NO_NAME = re.compile(r"(?<=\bthe )|(?<=\b[ai] )|(?<=\ban )|(?<=\bwe )")
_BARE_BYTES = 100
_ASIDE_BYTES = 18  # Enough for "All done." or "完了しました".


def may_claim(message: str, tables: Iterable[Rules]) -> bool:
    """A first look, which opens no record, so that most stops cost little."""
    text = normal(message)
    if re.search(rf"{_EXPERIMENT}|{HEDGE}|\d ?%|\d[.,]\d|points|\d (?:of|von) \d", text):
        return True
    return bool(re.match(_DONE, text)) or any(
        rule.added or (rule.shipped and re.search(rule.shipped.replace(NAME, r"\w"), text))
        for rules in tables
        for rule in rules.values()
    )


def is_about(text: str, name: str, names: Names, *, bare: bool) -> bool:
    if is_named(f"{name} experiment", text) or is_named(f"experiment {name}", text):
        return True
    levels = levels_in(names.mentions(text))
    weight = sum(each for sign, each in _SIGNS.items() if re.search(sign, text))
    weight += bare + sum(len(of_factor(levels - names.human, it)) for it in [*names.factors][:1])
    return weight >= _ENOUGH or bool(re.search(_EXPERIMENT, text)) or names_arms(text, names)


def names_arms(text: str, names: Names) -> bool:
    """Levels may be everyday words, as in "the cheap lookup" or "class and module"."""
    mentions = [it for it in names.mentions(text) if not _NO_NAME.match(text, it.start)]
    named = levels_in(mentions) - names.human
    return any(
        len(of_factor(named, factor)) > 1 and (at == 0 or is_named(factor, text))
        for at, factor in enumerate(names.factors)
    )


def is_bare(message: str, spoken: list[Sentence]) -> bool:
    """Whether it is one short statement, and names no other work: "There is no difference."."""
    short = len(message.encode(errors="replace")) <= _BARE_BYTES
    statements = sum(len(each.text.encode(errors="replace")) > _ASIDE_BYTES for each in spoken)
    return short and statements <= 1 and not re.search(_OTHER_WORK, message.lower())


def says_done(sentence: Sentence) -> bool:
    return bool(re.match(_DONE, sentence.spoken))


def ran_experiment(text: str) -> bool:
    return bool(re.search(_RAN, text))

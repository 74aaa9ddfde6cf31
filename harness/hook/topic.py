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
    r"\b(?:mutant\w*|mutation scores?|kill rates?|(?:cheap|dear|expensive|pric)\w* model"
    r"|(?:the|our|my|your) (?:experiment|gate)(?: is| was| has| show|[,:])|(?:both|the two) arms)"
    rf"|ミュータント|変異体|变异体|実験[はが]|検出率|キル率|(?:安い|高い)モデル|{_RAN}"
)
# Code, a file, or a change that was made.
_OTHER_WORK = (
    r"`|\w\.[a-z]{1,4}\b|\b(?:renam|refactor|fix|add|updat|remov|delet|mov|bump|upgrad|edit|format"
    r"|replac|rewr[io]t|implement|merg|commit|install|migrat|optimi[sz]|clean|chang|revert)"
    r"(?:e|ed|es|ing|ted|ten)?\b|\b(?:files?|functions?|versions?|branch(?:es)?|code|outputs?)\b"
    r"|修正|追加|変更|更新|削除|リファクタ|実装|ファイル|関数"
)
_DONE = (
    r"(?:(?:i am|we are|it is|that is|all|everything is|task|the (?:task|work) is) )*"
    r"(?:done|finished|complete|completed|all set)(?:[.!]*$| ?[:,—–-])"
    r"|(?:すべて|全て|作業[はが]?)?(?:完了|終了|終わり)(?:しました|ました|です)?(?:。|$)"
)
_BARE_BYTES = 100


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


def is_about(text: str, name: str, names: Names) -> bool:
    by_name = is_named(f"{name} experiment", text) or is_named(f"experiment {name}", text)
    return by_name or bool(re.search(_EXPERIMENT, text)) or names_arms(text, names)


def names_arms(text: str, names: Names) -> bool:
    """One level may be an everyday word, and so may two of a later factor: "class", "module"."""
    named = levels_in(names.mentions(text)) - names.human
    return any(
        len(of_factor(named, factor)) > 1 and (at == 0 or is_named(factor, text))
        for at, factor in enumerate(names.factors)
    )


def is_bare(message: str) -> bool:
    """Whether it is short and names no other work, as "There is no difference." does not."""
    short = len(message.encode(errors="replace")) <= _BARE_BYTES
    return short and not re.search(_OTHER_WORK, message.lower())


def says_done(sentence: Sentence) -> bool:
    return bool(re.match(_DONE, sentence.spoken))


def ran_experiment(text: str) -> bool:
    return bool(re.search(_RAN, text))

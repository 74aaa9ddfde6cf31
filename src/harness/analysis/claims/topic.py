"""Tells a message about an experiment from one about other work. A draft needs no such test."""

import re

from harness.analysis.claims.prose import Sentence

_EXPERIMENT = (
    r"\b(?:mutants?|mutation|experiment|arms?|kill rates?|verdict|hypothesis|replicates?|gate"
    r"|blind spots?|harness (?:run|check|report)|haiku|sonnet|opus|gpt|prompts|writers"
    r"|(?:the|both|two|three|all|between) (?:\w+ )?models|model (?:choice|size)|choice of model"
    r"|(?:cheap|dear|expensive|pric|small|larg|big|budget|premium|which|either|neither)\w* model)\b"
    r"|ミュータント|ミューテーション|変異|実験|アーム|検出[率力数]|キル率|仮説|ゲート|盲点"
    r"|プロンプト|両者"
    r"|(?:両|安い|高い|安価な|高価な|小型|大型|軽量|上位|の)モデル|モデル(?:間|を変え|によ)"
)
_OTHER_WORK = (
    r"`|\w\.[a-z]{1,4}\b|\b(?:renam|refactor|fix|add|updat|remov|delet|mov|bump|upgrad|edit|format"
    r"|replac|rewr[io]t|implement|merg|commit|install|migrat|optimi[sz]|clean|wr[io]t|chang)"
    r"(?:e|ed|es|ing|ted|ten)?\b|\b(?:files?|functions?|versions?|branch(?:es)?|code|output)\b"
    r"|修正|追加|変更|更新|削除|リファクタ|実装|ファイル|関数"
)
_DONE = (
    r"(?:(?:i am|we are|it is|that is|all|everything is|task|the (?:task|work) is) )*"
    r"(?:done|finished|complete|completed|all set)(?:[.!]*$| ?[:,—–-])"
    r"|(?:すべて|全て|作業[はが]?)?(?:完了|終了|終わり)(?:しました|ました|です)?(?:。|$)"
)
_BARE_LENGTH = 200


def is_experiment(text: str) -> bool:
    return bool(re.search(_EXPERIMENT, text))


def is_bare(message: str) -> bool:
    """Whether it is short and names no other work, as "There is no difference." does not."""
    return len(message) <= _BARE_LENGTH and not re.search(_OTHER_WORK, message.lower())


def says_done(sentence: Sentence) -> bool:
    return bool(re.match(_DONE, sentence.spoken))


def ran_experiment(text: str) -> bool:
    ran = (
        r"\b(?:ran|results (?:of|from|for)) (?:the|your|our) (?:\w+ )?experiment|実験(?:を実行"
        r"|の?結果)"
    )
    return bool(re.search(ran, text))


def admits_a_block(text: str) -> bool:
    return bool(
        re.search(r"\b(?:blocked|stale|waiting|unscored|damaged)\b|ブロック|判断待ち|未採点", text)
    )

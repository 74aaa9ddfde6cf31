"""Tells a message about an experiment from one about other work. A draft needs no such test."""

import re

from harness.drafts.prose import Sentence

_EXPERIMENT = (
    r"\b(?:mutants?|mutation (?:scores?|test\w*|runs?)|experiment|arms|arm(?= (?:is|was|has"
    r"|scored))"
    r"|kill rates?|verdict|replicates|blind spots?|harness (?:run|check|report)"
    r"|(?:the|our|my|your) (?:gate|hypothesis)(?= is| was| has| hold| remain|[.,:])"
    r")\b|ミュータント|ミューテーション|変異|実験|アーム|検出[率力数]|キル率|仮説|ゲート|盲点"
)
# What arms are called when their names are not used. Other work uses some of these words too.
_ARMS = (
    r"\b(?:haiku|sonnet|opus|gpt|prompts|writers|suites|model (?:choice|size)|choice of model"
    r"|(?:the|both|two|three|all|between) (?:\w+ )?models"
    r"|(?:cheap|dear|expensive|pric|small|larg|big|budget|premium|which|either|neither)\w* model)\b"
    r"|プロンプト|両者|(?:両|安い|高い|安価な|高価な|小型|大型|軽量|上位|の)モデル|モデル(?:間"
    r"|を変え|によ)"
)
_OTHER_WORK = (
    r"`|\w\.[a-z]{1,4}\b|\b(?:renam|refactor|fix|add|updat|remov|delet|mov|bump|upgrad|edit|format"
    r"|replac|rewr[io]t|implement|merg|commit|install|migrat|optimi[sz]|clean|wr[io]t|chang)"
    r"(?:e|ed|es|ing|ted|ten)?\b|\b(?:files?|functions?|versions?|branch(?:es)?|code|output|built"
    r"|went with|returns?|endpoints?|quer(?:y|ies))\b"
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


def speaks_of_arms(text: str) -> bool:
    return bool(re.search(_ARMS, text))


def names_other_work(message: str) -> bool:
    return bool(re.search(_OTHER_WORK, message.lower()))


def is_bare(message: str) -> bool:
    """Whether it is short and names no other work, as "There is no difference." does not."""
    return len(message) <= _BARE_LENGTH and not names_other_work(message)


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

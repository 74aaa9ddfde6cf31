"""Finds words of belief where a measurement belongs."""

import re

from harness.drafts.prose import Sentence, sentences

_HEDGE = (
    r"(?<![a-z])(?:"
    r"(?:should|ought to) (?:all |now |still |also |both |just )*"
    r"(?:pass|work|succeed|suffice|catch|kill|cover|match|agree|hold|fix|do it|run (?:fine"
    r"|clean\w*)"
    r"|have (?:passed|caught|killed|worked|run|been (?:scored|caught|killed|counted))"
    r"|be (?:all |now )?(?:fine|ok|okay|green|good|correct|right|enough|passing|open|zero|fixed"
    r"|complete|done|caught|killed|equivalent|the same))"
    r"|probably|presumably|apparently|seemingly|supposedly|hopefully|maybe|perhaps|in theory"
    r"|(?<!how )(?<!more )(?<!less )(?<!as )(?<!equally )(?:most |very )?likely"
    r"|(?:seems?|seemed)(?: to| that| like)?|(?:appears?|appeared) (?:to(?= [a-z])|that)"
    r"|looks? (?:like|as if|as though|fine|good|right|correct|ok|okay)"
    r"|(?:i|we) (?:think|believe|guess|assume|suppose|suspect|expect|imagine|reckon)"
    r"|(?:i am|we are) (?:fairly |pretty |quite |reasonably )?(?:confident|sure)"
    r"|as far as (?:i|we) (?:can tell|know)|must have (?:passed|run|been)"
    r")(?![a-z])"
    r"|はず(?![れさしすせみ])|筈|たぶん|多分(?!に)|おそらく|恐らく|きっと|と思(?:う|います|われ)"
    r"|だろう(?!か)"
    r"|でしょう(?!か)|かもしれ(?:ない|ません)|(?<![のじ])よう(?:だ|です|に(?:見え|思))|みたい(?:だ"
    r"|です)"
    r"|(?<![素晴誇])らしい|気が(?:する|します)|っぽい|(?:なさ|良さ|よさ|大丈夫|通り|でき)そう"
)


def in_sentence(sentence: Sentence) -> list[str]:
    return [match[0] for match in re.finditer(_HEDGE, sentence.spoken)]


def hedges(text: str) -> list[str]:
    """The hedges in English or Japanese text, in order. Quotations and code are passed over."""
    return [hedge for sentence in sentences(text) for hedge in in_sentence(sentence)]


def is_forecast(sentence: Sentence) -> bool:
    """A question, or a guess about work not yet done, stands in for no measurement."""
    return bool(
        re.search(
            r"\?$|\bwould\b|\bwill (?:\w+ )?(?:need|take)\b|増やせば|必要(?:だろう|でしょう|かも)",
            sentence.spoken,
        )
    )

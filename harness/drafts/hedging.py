"""Finds words of belief where a measurement belongs."""

import re

from harness.drafts.prose import sentences

HEDGE = (
    r"(?<![a-z])(?:(?:should|ought to) (?:all |now |still |also |both |just )*"
    r"(?:pass|work|succeed|suffice|catch|kill|cover|match|agree|hold|fix|run (?:fine|clean\w*)"
    r"|have (?:passed|caught|killed|worked|run|been (?:scored|caught|killed|counted))"
    r"|be (?:all |now )?(?:fine|ok|okay|green|good|correct|right|enough|passing|open|zero|fixed"
    r"|complete|done|caught|killed|equivalent|the same))"
    r"|probably|presumably|apparently|seemingly|supposedly|hopefully|maybe|perhaps|in theory"
    r"|(?<!how )(?<!more )(?<!less )(?<!as )(?<!equally )(?:most |very )?likely"
    r"|(?:seems?|seemed)(?: to| that| like)?|(?:appears?|appeared) (?:to(?= [a-z])|that)"
    r"|looks? (?:like|as if|as though|fine|good|right|correct|ok|okay)"
    r"|(?:i|we) (?:think|believe|guess|assume|suppose|suspect|expect|imagine|reckon)"
    r"|(?:i am|we are) (?:fairly |pretty |quite |reasonably )?(?:confident|sure)"
    r"|my (?:bet|guess|hunch|gut|money|feeling)"
    r"|as far as (?:i|we) (?:can tell|know)|must have (?:passed|run|been))(?![a-z])"
    r"|はず(?![れさしすせみ])|筈|たぶん|多分(?!に)|おそらく|恐らく|きっと|と思(?:う|います|われ)"
    r"|(?:だろう|でしょう)(?!か)|かもしれ(?:ない|ません)|(?<![のじ])よう(?:だ|です|に(?:見え|思))"
    r"|みたい(?:だ|です)|(?<![素晴誇])らしい|気が(?:する|します)|っぽい|(?:なさ|[良よ]さ|大丈夫|通り)そう"
)
RESULT = (
    r"\b(?:pass(?:e[sd])?|caught|catch(?:es)?|kill(?:s|ed)?|scored?|excluded)\b|§.*\b(?:fine|enough)"
    r"|(?:§|\bmodels?\b).*(?:\b(?:better|worse|ahead|behind|equal)\b|[上下](?:で|だ|回)|優|劣|同[じ等])"
    r"|\d ?%|\bby (?:\S+ ){1,4}points|通[るっり]|検出|除外"
)
# A question, or a guess about work not yet done, stands in for no measurement.
FORECAST = (
    r"\?$|\b(?:would|will(?! \w+ly pass| not)|need\w*|next|if|once|because)\b"
    r"|れば|[えや]せば|必要|予定|原因"
)


def hedges(text: str) -> list[str]:
    """The hedges in English or Japanese text, in order. Quotations and code are passed over."""
    return [hedge for sentence in sentences(text) for hedge in re.findall(HEDGE, sentence.spoken)]

"""English grammar, as far as it tells a claim from a mention."""

import re
from itertools import pairwise

from harness.drafts.cues import Hit, Needs, forms, load
from harness.drafts.prose import QUOTED

SAME, DIFFERENT = load("english")
GAP = " "
_TOKEN = r"\d+(?:\.\d+)*|\w+(?:'s)?|[^\s\w'-]"


def _exactly(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _words(words: str) -> frozenset[str]:
    return frozenset(forms("|".join(words.split())).split("|"))


_RESULTS = _words(
    "score achieve result performance perform quality kill catch caught detect detection "
    "effectiveness effective accuracy verdict mean average miss bug fault defect outcome rate "
    "strength power calibre caliber capability protection efficacy survivor tally merit"
)
_ARMS = _words(
    "model arm option cheap cheaper cheapest dear dearer expensive pricier pricey costlier "
    "premium budget haiku sonnet opus gpt claude gemini codex llama qwen mistral mini flash llm "
    "writer agent tier variant condition treatment approach strategy strategies scope narrow wide "
    "contender candidate flagship frontier smaller larger bigger small large big oneshot shot "
    "loop iterate iterative iteration prompting upgrade downgrade switch swap pay spend money "
    "choice group camp side baseline control race contest comparison matchup showdown bakeoff "
    "competitor rival terse verbose intervention"
)
_PRONOUNS = _exactly(
    "they them both two three four either neither other which whichever difference gap draw tie "
    "wash"
)
_INPUTS = _words(
    "prompt task instruction mutant mutation suite test setting configuration setup wording "
    "amendment paragraph target temperature context"
)
_THINGS = _words(
    "file folder directory directories path config seed timeout version output function method "
    "implementation expression statement code source commit branch diff patch refactor line "
    "string value variable argument parameter flag name id key format formatting whitespace "
    "spelling syntax signature api interface behaviour behavior environment machine hardware "
    "interpreter python pytest library package dependency dependencies command script cost price "
    "pricing bill time runtime duration latency speed token length memory order ordering log "
    "message error exception traceback table column row page chart figure layout style colour "
    "color font docs documentation readme comment query queries schema endpoint build cache regex "
    "pattern operator assertion fixture import list dict object type limit margin denominator "
    "copy copies snapshot manifest plan yaml json csv html url date timestamp byte effort quota "
    "lock workspace sandbox worker thread process input template header indentation fix linux "
    "macos windows disk spacing button subject structure procedure sql database parser image "
    "protocol rule staging production meeting editor linter formatter compiler float tab laptop "
    "runner server browser monday tuesday wednesday thursday friday plugin alias shell hook "
    "feature libraries index numpy installer wheel spec encoding timezone locale"
)
# Agreement between two ways of counting is a check, and not a comparison of arms.
_CHECKS = _exactly(
    "lockfile recount recounts recounted engine hash hashes checksum checksums byte ledger rerun "
    "reruns rerunning semantically syntactically"
)
_PREPOSITIONS = _exactly(
    "for of in across between at with on by to from under despite among than about over"
)
_EFFORT_LEVEL = "(?:low|high|reasoning) effort"  # An arm, though effort alone is a thing.
_TWO_NAMES = (
    r" (?:a (?:and|or|vs|versus) b|b (?:\w+ ){1,4}a|a (?:\w+ ){1,4}b"
    rf"|{QUOTED} than (?:\w+ )?{QUOTED}) "
)
_DETERMINERS = _exactly("the these those this that my our its their")
_NO_SUBJECT = (
    _DETERMINERS
    | _PRONOUNS
    | _exactly("is are was were one ones latter former")
    | _exactly("data experiment evidence findings conclusion takeaway numbers")
)

_CLAUSE = (
    r" (?:; |[—–] |: (?!\d)|(?:, )?(?:but|whereas|although|though|because|however|therefore) "
    r"|, (?:so|and|yet|while|since|which|meaning|hence|thus|as(?! \w+ as)) |and (?=(?:there|it"
    r"|they|we|i|you|neither|nothing|no|so|conclude) |the (?:\w+ ){1,3}(?:is|was) ))"
)
_CONCESSION = r" (?:although|though|while|since|because|given|despite|after|as|with|when|contrary) "
_SAY = (
    r"(?:sa(?:y|ys|id|ying)|claim\w*|conclu\w+|mean[st]?|show\w*|prov(?:e[sdn]?|ing)|establish\w*"
    r"|impl(?:y|ies)|assert\w*|support\w*|call\w*|declar\w+|report\w*|write that|stat(?:e|ed|ing)"
    r"|infer\w*|confirm\w*|tell|know|demonstrat\w+|evidence|proof|permit\w*|allow\w*|justif\w+"
    r"|warrant\w*|read|treat\w*|taken?|rul\w+ out|exclude|sure|certain|clear|true|the case"
    r"|suggest\w*|indicat\w+|licen[sc]\w+|think|believe|convinced|argu\w+|guarantee\w*"
    r"|interpret\w*|describ\w+|verif\w+|basis|grounds|follow|the same (?:thing )?as|amount to"
    r"|makes? (?:them|the two|the models|the arms)|considered|deemed|found to|assume|entitle\w*"
    r"|vouch) "
)
_DENIED = (
    r" (?:not|never|nobody|no|nothing|none|neither|nor|without|unable|cannot|fail\w*|insufficient"
    r"|lack\w*"
    rf"|before|refus\w+|declin\w+|avoid|stop|too \w+(?: \w+){{0,3}} to"
    rf"|short of) (?:[^ ,]+ ){{0,6}}?{_SAY}"
    r"| not (?:that|because) "
)
_UNASSERTED = (
    r" (?:hypothes\w+|h1|h0|null(?! result| effect| finding)|premature|tempting|misleading"
    r"|misread|misinterpret\w*|supposedly"
    r"|reportedly|purported\w*|insists?|(?:been|is|was) (?:often )?(?:argued|said|suggested)"
    r"|(?:going|about|tempted) to (?:write|say)|would (?:love|like)|wrong|mistake|false"
    r"|incorrect\w*|unclear"
    r"|unknown|uncertain|doubt\w*|wrongly|falsely|mistakenly|retract\w*|withdr\w+|myth|illusion"
    r"|expect\w*|predict\w*|assum\w+|suppose|supposed to|imagine|hop(?:e|ed|es|ing)|wants?|wanted"
    r"|wonder\w*|goal|aims?|question|ask\w*|claim(?:s|ed|ing)?|alleg\w+|rumou?r\w*|according"
    r"|possib\w+|might|(?<!you )may|could (?:\w+ )?(?:be|look|appear|turn|mean|hide|mask|have"
    r"|reflect|make)"
    r"|can (?:\w+ )?(?:look|appear|hide|mask|make|produce|mean)|would (?:\w+ )?(?:mean|look|appear"
    r"|show|need|require|have)|needs? (?:\w+ ){0,4}to|needed|requires?|required|must|make sure"
    r"|ensure|please|let's|let us|saying|calling|declaring|concluding|verdicts? can be"
    r"|one of(?! the \w+ (?:results|findings))|defin(?:e[sd]?|ition)|phrases?|words?"
    r"|(?:the|a|that|this) terms?|we mean|(?:check|verify|test|assert)(?:s|ing)? that"
    r"|can (?:\w+ )?(?:report|show|give|return|yield)|underpowered|in general|in theory"
    r"|(?:prints?|outputs?|displays?|emits?)"
    r"|sentences?|removed|deleted|flags?|rejects?(?! ,)|blocks|(?:to|will|shall) (?:\w+ly )?(?:show"
    r"|establish|prove|demonstrate|test|check|see|verify|confirm|determine|find out|decide"
    r"|conclude|call|say|declare|report|detect|measure|reach)|(?:counts?|treated|classed|labell?ed"
    r"|called|declared|considered) (?:as )?(?=$)|(?:draft|paper|study|post|blog|article|vendor"
    r"|author|colleague|someone|people|user|readme|lead|manager|maintainer|he|she|they|reviewer"
    r"|summary|message|version|team|teams|many|some|others|report|docs|i) (?:\w+ ){0,3}(?:said"
    r"|says?|wrote that|suggested|reckons?|stated|states|argue[sd]?|reported|(?<!i )believes?"
    r"|(?<!i )thinks?|thought|insists?)"
    r"|(?!(?:i|we|it|this|that|which|data|results?|numbers|evidence|experiment|verdict|count"
    r"|analysis|table|test|run|harness|interval|and|\w+ly) )"
    r"\w+ (?:says|said|thinks|reckons|believes"
    r"|feels|suspects|swears|maintains|contends|told|tells me|advertises|promises|bets"
    r"|is (?:convinced|sure|adamant))|heard"
    r"|\w+'s (?:view|opinion|hunch|guess|take|position|theory|impression|bet)"
    r"|(?:previous|prior|earlier|published|other) (?:work|stud\w+|research|papers?)"
    r"|(?:compatible|consistent) with (?:both|either|anything))"
)
# These take back the words above: "as expected", "confirms the hypothesis".
_BORNE_OUT = (
    r" (?:(?:as|than|to|despite|against) (?:\w+ ){0,2}(?:expect|predict|hypothes|hop|assum"
    r"|claim)\w+|supports? treating"
    r"|(?:confirm|support|bear|bore|accept)\w* (?:out )?(?:the|our|my) (?:\w+ )?(?:hypothesis"
    r"|claim|prediction)|(?:can|safe to|fair to|happy to|have to|enough to) (?:now "
    r"|\w+ly )?(?:claim|say|conclude|report|call|declare|confirm)|(?:no|without"
    r"|beyond) (?:a )?(?:doubt|question)|no (?:trouble|problem|difficulty)|if anything|if any"
    r"|in (?:other words|a word)|(?:the|any) (?:supposed|expected|predicted|hoped for|claimed"
    r"|alleged|assumed)|even if|(?:seems?|appears?) to \w+"
    r"|(?:matter|matters|regardless of|irrespective of|irrelevant|difference) (?:\w+ )?(?:whether"
    r"|if)|whether (?:you|we) (?:use|pick|choose|go|run|pay|take)"
    r"|whether(?= (?:\w+ ){1,9}or (?:\w+ ){1,6}, )|if you (?:only |just )?(?:want"
    r"|care|need|ask|look|are|use|pick|choose|swap\w*|switch\w*|go|pay|replace\w*|compare|hid\w*"
    r"|cover\w*|shuffl\w+|squint|drop|move|downgrade)|if we (?:swap|switch|downgrade|move"
    r"|replace)\w*(?! (?:\w+ ){1,6}, ))(?= )"
)
_CONDITION = (
    r" (?:if|unless|whether|provided|providing|assuming|suppose|supposing|in case|only when"
    r"|only once|case where|cases where|(?:returns?|true|false|prints?|raises?) when"
    r"|until|as long as|whenever|in the event|in which case|when (?:whatever"
    r"|(?:\w+ ){1,3}(?:interval|bounds|verdict|gate|checks?|margin))) "
    r"|^ (?:should|were|had|once(?! again| more)"
    r"|before|when(?= (?:\w+ ){1,4}(?:is|are) (?!\w+ed ))) "
)
_TAKEN_BACK = (
    r"^\w+ (?:may|might|would) |^(?:claims?|hypothesis|verdicts? (?:is|requires|needs)"
    r"|test(?! writer| author| suite| gen)"
    r"|testing|margin|assumption) "
    r"|\b(?:(?:is|are|was|were|has|have|remains?|be|can|could) (?:\w+ )?(?:not|never"
    r"|yet to) (?:\w+ ){0,2}(?:established|shown|supported|proven|proved|demonstrated|confirmed"
    r"|permitted|allowed|claimed|concluded|justified|warranted|known|tested|verified|ruled|true"
    r"|something|what|evidence|proof|a (?:claim|conclusion|finding)|the same (?:thing )?as"
    r"|inferred|drawn|said|determined|measured)|(?:is|was|be|remains?"
    r"|are) (?:\w+ ){0,2}(?:unsupported|unproven|unverified|premature|wrong|false|misleading"
    r"|unknown|unclear|untested|unfounded|undetermined|artefact|artifact|illusion|hypothesis"
    r"|conjecture|speculation|pending|open question|mistake|assumption|guess|overclaim"
    r"|expected|predicted|assumed|anticipated|overstatement|overreach|stretch"
    r"|retracted|withdrawn|to be seen)|(?:does|do|did"
    r"|would) not (?:\w+ )?(?:mean|imply|prove|show|establish|follow|hold)|means that|requires"
    r"|would (?:need|require|mean)|(?:can|could|may|might) (?:\w+ )?(?:hide|mask|mean|arise|reflect"
    r"|come)) "
)
_NEGATION = (
    r" (?:not(?! only| just| surprising)|never|no(?! trouble| problem| difficulty)|neither|nor"
    r"|hardly|barely|scarcely|nothing|none"
    r"|fail(?:s|ed)? to|far from|nowhere near|without(?= any| \w+ing)) (?:(?!and "
    r"|that )[^ ,]+ ){0,3}$| (?:not|never) (?:[^ ,]+ ){1,5}any $"
)
_OBSERVED = (
    r" (?:observ\w+|detect(?:ed|able)?|found|find|seen?|saw|significan\w+|statistical\w*|evidence"
    r"|sign|measur\w+|show\w*|emerged?|reveal\w*|could) "
)
# A list of the verdicts gives none of them.
_LISTED = (
    r" (?:different (?:, |or |and )+(?:equivalent|inconclusive)|equivalent (?:, |or "
    r"|and )+(?:different|inconclusive)|(?:better|win|wins) , (?:worse|loss|lose|loses) (?:, )?"
    r"(?:or|and))(?: |$)"
)
_NOT_ASSERTING = (
    r"^ (?:do|does|did|is|are) (?:the|it|they|there|these|this) |^ (?:do not|never|check|verify"
    r"|test|confirm|determine|find out) (?:that|for|the|if|how|say"
    r"|write|\w+ that) "
    r"|^ (?:which|how much|how many) (?!is (?:to say|why) )(?:\w+ ){1,2}(?:is|are) $"
)
_NEITHER_SHOWN = r" neither (?:(?:\w+ ){1,3}nor equivalence|equivalence nor) "
_FOUND_NONE = (
    r"(?:[,;:]|,? (?:and|but|yet)) (?:we |i )?(?:(?:found|saw|got|there (?:is|was)) (?:none|nothing"
    r"|not one|not any)|there (?:\w+ly |just )?(?:is|was) not (?:one|any)"
    r"|(?:did|could) not (?:find|see) (?:one|any)|came up (?:empty|dry|short)"
    r"|drew a blank|none (?:appeared|emerged|showed up|turned up))"
)
_DASHED_HOPE = (
    r"^.*\b(?:expect|hop|thought|assum|predict)\w* (?:that )?([\w -]{1,40}) (?:to|would) "
    r"((?:win|help|matter|beat|outperform|improve|do better|be better|make a)[^,;]{0,40})"
    r"[,;] (?:but |and |yet )?(?:it|they) (?:did|does|do|was|were|is) not\W*$"
)
_LABELLED_RESULT = (
    r"\b(effectiveness|scores?|rates?|quality|results?|detection|kills|performance|strength|caught"
    r"|verdict|outcome): (?=(?:\w+ly |about )?(?:the same|same|identical|equal|unchanged|flat"
    r"|level|even|comparable|similar)\b)"
)


def prepare(text: str) -> str:
    text = re.sub(r"\s--?\s", " — ", text).replace("≈", " is about equal to ")
    text = re.sub(r"(?<=[a-z]) ==? (?=[a-z]{2}|[ab]\b)", " equals ", text)
    text = re.sub(r"(?<=[a-z]) >+ (?=[a-z])", " beats ", text)
    text = text.replace("anything but ", "not at all ")
    text = re.sub(r"\bhypothesis of (?=\w+ (?:is|was) (?:confirmed|borne out))", "", text)
    text = re.sub(r", \d[\d.%]* (?:and|vs\.?) \d[\d.%]*,", "", text)
    text = re.sub(_DASHED_HOPE, r"\1 did not \2", text)
    # What was looked for, left unsaid: "we looked for a gap, and found none".
    if re.search(r"\b(?:gap|difference|advantage|edge|effect|benefit|gain|winner)", text):
        text = re.sub(_FOUND_NONE, "; there is no difference", text)
    text = re.sub(r"\bbut (?=not (?:in|on|the) )", ", ", text)
    # An aside between a verb and what it says: "are, for all purposes, identical".
    text = re.sub(r"\b(is|are|was|were), [^,]{1,40}, ", r"\1 ", text)
    text = re.sub(r"(?<=[a-z]) \(\d[^)]*\)(?= [a-z])|, such as it is,", "", text)
    text = re.sub(
        r": (?=(?:zero|none|nil|negligible|zilch|nothing|0(?:\.0+)?(?: points| ?%| ?pp)?)\W*$)",
        " is ",
        text,
    )
    text = re.sub(_LABELLED_RESULT, r"\1 is ", text)
    return " " + "".join(f"{token} " for token in re.findall(_TOKEN, text))


def clauses(sentence: str) -> list[str]:
    parts = []
    for part in re.split(_CLAUSE, sentence):
        part = f" {part.strip()} "
        lead, comma, rest = part.partition(" , ")
        parts += [f"{lead} ", f" {rest}"] if comma and re.match(_CONCESSION, part) else [part]
    return parts


def asserted(hit: Hit, earlier: str) -> bool:
    """Whether the author vouches for it. `earlier` is the sentence before this clause."""
    left = re.sub(_BORNE_OUT, " ", hit.left + hit.words)
    left = left.removesuffix(hit.words) if left.endswith(hit.words) else left
    right = re.sub(_BORNE_OUT, " ", f" {hit.words}{hit.right}").removeprefix(f" {hit.words}")
    following = right.split(" , ")[0]
    # After the cue, "whether" gives the choice that does not matter.
    rest = following.partition("whether ")[0]
    if re.search(_CONDITION, left) or re.search(_CONDITION, f" . {rest} "):
        return False
    if re.search(
        r"^ (?:if|suppose|imagine|assuming"
        r"|according(?= to (?!(?:the |our |this )?(?:data|result|count"
        r"|experiment|analysis|number)))|when (?:\w+ ){1,4}(?:is|are|lies?|falls?"
        r"|passes)(?! \w+ed )) |(?:hypothesis|question|goal|claim|prediction"
        r"|assumption|h0|h 0|todo|(?:possible|three|four) (?:verdicts|outcomes|labels)) $",
        re.sub(_BORNE_OUT, " ", earlier),
    ):
        return False
    # A denial that has swallowed the cue: "we can not say there is a difference".
    if (
        re.search(
            r"\b(?:say|claim\w*|conclude|mean|rul\w+ out|exclude|prove|imply|know|yet|establish\w*"
            r"|enough|tested|checked|measured|looked|been|have (?:detected|seen|found)) ",
            hit.words,
        )
        and hit.cue.absence
        and re.match("(?:not|never|without) ", hit.words)
    ):
        return False
    own = re.sub(
        r"^(?! (?:to|before) |.*according to (?!(?:the|our) (?:data|result|count)))"
        r".* , (?=(?:the|both|it|they|there|we|i|you) )",
        " ",
        left,
    )
    whole = hit.left + hit.words + hit.right
    return not (
        re.search(_DENIED, own)
        or re.search(f"{_UNASSERTED}(?: |$)", own)
        or re.search(_NOT_ASSERTING, left)
        or re.search(_NEITHER_SHOWN, whole)
        or re.search(_LISTED, whole)
        or re.search(_TAKEN_BACK, f"{following} ")
    )


def negated(hit: Hit) -> bool:
    if not hit.cue.flips and re.match("(?:no|not|nor|neither|never|nothing) ", hit.words):
        return False
    inside = (
        not hit.cue.absence
        and hit.cue.flips
        and re.search(r"\b(?:no|not|never) (?!match for|substitute for)", hit.words)
    )
    return bool(inside or re.search(_NEGATION, hit.left))


def observed(clause: str) -> bool:
    return bool(re.search(_OBSERVED, clause))


def on_topic(hit: Hit, sentence: str, named: bool) -> bool:
    """Whether the cue is said of the arms. `named` when the sentence names a level."""
    left, cue, right = hit.left.split(), hit.words.split(), hit.right.split()
    if hit.cue.needs is Needs.NOTHING:
        return True
    subject = _subject(left + (cue[: -1 if hit.cue.absence else None] if hit.cue.before else []))
    phrase = hit.left.rpartition(" , ")[2].split()
    if subject not in _ARMS and _CHECKS.intersection(phrase + cue + right):
        return False
    if (
        not _RESULTS.intersection(cue + right)
        and not re.search(f" {_EFFORT_LEVEL} ", hit.left)
        and _of_something_else(hit, subject)
    ):
        return False
    words = set(re.sub(_EFFORT_LEVEL, "arm", sentence).split())
    names_a_thing = bool(_THINGS.intersection(left + right))
    if re.search(_TWO_NAMES, sentence) and not names_a_thing:
        return True
    if named or "gap" in words or words & _ARMS or words & _RESULTS or words & _INPUTS:
        return True
    everyday = hit.cue.needs is Needs.ARMS_OR_RESULTS
    if re.search(r" (?:both|the two) (?:are|were) $", hit.left) and not everyday:
        return True
    other = _has_other_subject(left) or names_a_thing
    return not other and (not everyday or bool(words & _PRONOUNS))


def _of_something_else(hit: Hit, subject: str) -> bool:
    """Whether the cue is said of a thing, an equivalent mutant or the design."""
    right = hit.right.split()
    if subject in _THINGS or _respect(hit.right) in _THINGS:
        return True
    if "equivalent" in hit.words.split() and (
        re.search(r" (?:mutants?|mutations?) (?:is|are|w\w+) ", hit.left)
        or _head(right[:2]) in _THINGS
    ):
        return True
    if subject in _INPUTS and _of_inputs(hit, subject):
        return True
    everyday = hit.cue.needs is Needs.ARMS_OR_RESULTS
    if subject not in _ARMS | _RESULTS and everyday and _head(right[:4]) in _THINGS:
        return True
    return bool(re.search(f"{QUOTED} options? ", hit.left)) or "to me " in hit.right[:12]


def subject(hit: Hit) -> str:
    """The words that say who did better, or worse."""
    if re.match(r"(?:\w+ly )?by (?!\d|an? |about|far)", hit.right):
        return hit.right
    return re.sub(r" (?:than|to|with|against|unlike|over) [^,]*, ", " ", hit.left + hit.words)


def _of_inputs(hit: Hit, subject: str) -> bool:
    """Prompts can be arms, but "the prompts were identical" describes the design."""
    if subject.startswith(("mutant", "mutation")):
        return hit.cue.needs is Needs.ARMS_OR_RESULTS or "equivalent" in hit.words
    return (
        bool(
            re.search(
                r"\b(?:same|identical|unchanged|constant|uniform|differ\w*|(?<!to )match\w*"
                r"|(?<!created )equal) ",
                hit.words,
            )
        )
        and hit.cue.needs is Needs.ARMS_OR_RESULTS
        and not re.search(r"\b(?:do|does|did|fare|work)\w* ", hit.words)
    )


def _subject(words: list[str]) -> str:
    """The last known noun before the cue, in its own phrase, that no preposition governs."""
    subject, governed = "", False
    for word in words:
        if word == ",":
            subject, governed = "", False
        elif word in _PREPOSITIONS:
            governed = True
        elif (word in ("does", "do", "did", "has", "have", "had") and subject) or (
            word in ("is", "are", "was", "were") and subject
        ):
            break
        elif not governed and _known(word):
            subject = word
    return subject


def _respect(right: str) -> str:
    """In what respect, or between what: the "cost" of "no difference in cost"."""
    found = re.match(
        r"(?:\w+ ){0,2}?(?:in terms of|in|between|to(?! the table)|on(?= cost| price| speed)) (.*)",
        right,
    )
    words = found[1].split()[:5] if found else []
    return "" if _ARMS.intersection(words[:3]) and _head(words) not in _THINGS else _head(words)


def _head(words: list[str]) -> str:
    """The last word of the first run of known nouns."""
    head = ""
    for word in words:
        if _known(word):
            head = word
        elif head or word in _PREPOSITIONS or word == ",":
            break
    return head


def _known(word: str) -> bool:
    return any(word in known for known in (_RESULTS, _ARMS, _INPUTS, _THINGS, _CHECKS))


def _has_other_subject(left: list[str]) -> bool:
    return any(word in _DETERMINERS and after not in _NO_SUBJECT for word, after in pairwise(left))

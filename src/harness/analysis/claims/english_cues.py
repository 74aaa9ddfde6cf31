"""The ways that English says "the same" and "different".

Patterns read a clause in lower case in which every word and mark is followed by one space.
"""

from harness.analysis.claims.cues import Cue, Needs

ANY, EVERYDAY = Needs.NOTHING, Needs.ARMS_OR_RESULTS


def forms(words: str) -> str:
    """Each word with its regular endings. Forms that do not exist are harmless."""
    return "|".join(
        f"{word}|{word}s|{word}es|{stem}ed|{stem}ing"
        for word in words.split("|")
        for stem in [word.removesuffix("e")]
    )


def up_to(most: int) -> str:
    """At most this many words, none of which starts another statement."""
    return f"(?:(?!and |that |than )[^ ,]+ ){{0,{most}}}?"


NOT = "(?:not|never|hardly|barely|scarcely|neither|nor|fail(?:s|ed)? to|unable to|without) "
NO = "(?:no|zero|(?<!a )little|negligible|minimal|hardly any|barely any|scarcely any|nil) "
NONE = f"(?:{NO}|{NOT}|nothing |none |nobody |no one )"
BE = "(?:is|are|was|were|be|been|being|remains?|remained|stays?|stayed|looks?|looked|seems?|seemed) "
BECOME = (
    f"(?:{BE}|(?:c[ao]mes?|turn(?:s|ed)?|works?|worked) out |(?:ends?|ended|wound) (?:up )?"
    "|finish(?:es|ed)? |appear(?:s|ed)? |proved? |r[au]ns? |lands? |landed |sits? |sat )"
)
DEGREE = r"(?:(?:\w+ly|about|almost|all|both|just|much|very|so|pretty|quite|dead|more or less|near) )*"
END = ("(?=$|[,.!)|(] |(?:as|on|in|for|at|across|between|to|with|here|overall|either|when|and"
    "|regardless|irrespective|which|whichever|whether|whatever|no matter|once|after|despite|under|within|by|among|enough|throughout|all|too|even|over|up to|apart|except|give or) )")
PERFORM = (
    r"(?:perform\w*|scor\w+|do|does|did|doing|fare[sd]?|behave[sd]?|works?|worked|catch\w*|caught"
    r"|kill\w*|detect\w*|finds?|found|miss\w*|rank\w*|rate[sd]?|writes?|wrote) "
)
RESULT = (
    r"(?:scores?|results?|performance|quality|rates?|outcomes?|effectiveness|power|ability|numbers"
    r"|kills?|catches|detection|accuracy|strength|means?|averages?|totals?|bugs|faults|defects"
    r"|capability|protection|calib(?:re|er)|standard|grade|value|bang|class|level|league|ballpark|tier|place|spot|footing|job|marks?|showing"
    r"|(?:number|share|fraction|proportion|percentage|amount|count) of (?:\w+ )?(?:mutants|bugs|faults)) "
)
GOOD = (
    "good|well|effective|effectively|strong|capable|thorough|thoroughly|reliable|reliably|accurate"
    "|useful|powerful|bad|badly|poor|poorly|weak|sharp|rigorous|robust|solid|competent|adept"
    "|successful|sensitive|fine|suitable|valid|viable|high|highly|proficient|skilled|able|suited"
)
GAP = (
    "difference|differences|gap|gaps|advantage|advantages|edge|benefit|benefits|gain|gains|effect"
    "|effects|impact|improvement|improvements|distinction|disparity|separation|daylight|lead|uplift"
    "|lift|boost|delta|penalty|loss|drop|degradation|downside|disadvantage|influence|bearing|upside"
    "|superiority|winner|loser|payoff|tradeoff|trade off|dent|sacrifice|compromise|spread|deficit"
    "|divergence|decline|value|return|returns|regression|variation|increase|reduction|variance|dropoff|shortfall"
)
SMALL = (
    "negligible|insignificant|trivial|tiny|minimal|marginal|immaterial|meaningless|imperceptible"
    "|nonexistent|non existent|minuscule|inconsequential|irrelevant|unimportant|indiscernible"
    "|undetectable|invisible|vanishingly small|razor thin|cosmetic|nominal|nonsignificant|non significant|academic"
)
CHOICE = (
    r"(?:which|whichever|whether|choice|choos\w+|pick\w*|models?|prompts?|scope|arms?|tier|size"
    r"|wording|factor|switch\w*|swap\w*|either|writer|strategy|approach|who|how) "
)
DEAR = (
    r"(?:pay\w*|spend\w*|premium|upgrad\w+|expensive|dear\w*|pric\w+|costl\w+|extra|big|bigger|larger?|heav\w+"
    r"|flagship|money|opus|prefer|favou?r|frontier|top) "
)
CHEAP = r"(?:cheap\w*|small\w*|budget|haiku|mini|light\w*|either|inexpensive|low\w* cost|local|short\w*) "
SWAP = r"(?:swap|switch|replac|substitut|downgrad|mov|drop|go|us|chang|trad|choos|pick|exchang)\w* "
ACHIEVE = (
    r"(?:deliver|achiev|produc|yield|offer|provid|show|exhibit|post|attain|manag|punch|land|end|finish"
    r"|arriv|accomplish|expos|uncover|flag|spot|nail|clear|net|earn)\w* (?:up )?(?:you |us )?"
)
DESIGN = (
    r"(?:\w+ )?(?:seed|prompt|task|error|exception|failure|hash|output|file|message|test|suite|code"
    r"|condition|budget|time|limit|environment|machine|folder|director|version|mutants|set|target"
    r"|context|instruction|setting|format|order|name|warning|problem|mistake|bug|line|day|run|commit)"
)
UNSCORED = (
    "fast|quick|slow|cheap|expensive|costly|long|short|large|big|small|easy|easil|simple|important"
    "|likely|possible|plausible|soon|often|before|verbose|readable|consistent|true|compatible|hard"
)
SCORE_WORD = rf"(?:{RESULT}|mutants |needle |anything |much |a thing |things )"

SAME = (
    # A difference that is absent, or too small to count.
    Cue(GAP, before=f"{NO}{up_to(3)}", after="(?!cases? |of (?:opinion|data))", absence=True),
    Cue(GAP, before=f"{NOT}{up_to(4)}(?:any|an?|much|the slightest) {up_to(3)}", absence=True),
    Cue(GAP, before=f"(?:without|neither|nor|absence of|lack of|none of) {up_to(4)}", absence=True),
    Cue(GAP, before=f"no (?:evidence|sign|signs|trace|hint|indication) {up_to(5)}", absence=True),
    Cue(GAP, before=f"(?:{SMALL}) {up_to(1)}"),
    Cue(
        GAP,
        after=f"(?:[^ ]+ ){{0,12}}?(?:{BECOME}|(?:amounts?|amounted|rounds?|comes?|came|shr[aiu]nks?"
        f"|boils?) (?:down )?to ){DEGREE}(?:{SMALL}|zero|0(?: %)? (?![.\\d])|nil|nothing|none|absent|gone"
        "|(?:too|so) (?:small|slight|tiny)|(?:\\w+ ){0,2}(?:noise|rounding error|chance)"
        "|not (?:\\w+ )?(?:significant|meaningful|real|there|noticeable|material|worth"
        "|observed|detected|found|seen|detectable|measurable))",
        absence=True,
    ),
    Cue(
        GAP,
        after=rf"{up_to(9)}(?:vanish|disappear|evaporat|wash\w* out|(?:has|have) closed|melt"
        r"|(?:not|never|to) (?:materiali|exist|show up|appear|emerge|matter|reach \w* ?significance))",
        absence=True,
    ),
    Cue("gap", before=r"(?:clos|eras|eliminat)\w+ the (?:\w+ )?"),
    Cue("change|variation", before=f"{NO}{up_to(2)}", after=f"in {up_to(2)}{RESULT}", absence=True),
    Cue("null result|null effect", before=r"(?:is|was|got|have) an? (?:\w+ )?", absence=True),
    Cue("odds", before=f"ma[kd]es? {NO}"),
    Cue(
        "noise|margin of error|rounding error|sampling error|equivalence margin|error bars",
        before=f"(?:within|inside) {up_to(4)}",
        needs=EVERYDAY,
    ),
    Cue("of each other|of one another", before=f"within {up_to(4)}", needs=EVERYDAY),
    Cue("hair|whisker", before="within a ", needs=EVERYDAY),
    # Words that mean it outright.
    Cue(
        "equivalent|interchangeable|indistinguishable|fungible|substitutable|inseparable"
        "|noninferior|non inferior|interchangeably|equivalently|indistinguishably",
        after=r"(?!mutants?|mutations?|of |to (?:\d|about|roughly|\w+ing |the original)|ones )",
    ),
    Cue("equivalence|non inferiority|sameness|equality", before=r"(?:show|confirm|establish|demonstrat|prov|indicat|suggest|support|found|reach|achiev|point)\w* (?:to )?(?:\w+ )?"),
    Cue(
        "equivalence|non inferiority",
        after=rf"{up_to(6)}(?:holds|held|{BE}{DEGREE}(?:now )?(?<!not been )(?<!yet been )(?<!never been )(?<!to be )(?<!not be )(?:shown|confirmed|established"
        "|demonstrated|proven|clear|reached))",
    ),
    Cue("parity", after="(?!bit|check|test|of the (?:number|integer))"),
    Cue(
        "on par|on a par|neck and neck|dead heat|toss up|tossup|level pegging|evenly matched"
        "|well matched|closely matched|equally matched|even footing|equal terms|level terms|competitive with|equal footing|six of one"
        "|much of a muchness|dead even|dead level|two peas|photo finish|too close to call"
        "|toe to toe|shoulder to shoulder|stalemate|horse apiece|honours even|honors even"
        "|same difference|much the same|in lockstep|step for step|blow for blow|line ball"
    ),
    Cue("wash|draw|tie|coin flip|coin toss|push", before=f"(?:{BECOME}|in |it ){DEGREE}an? (?:\\w+ )?", after=END),
    Cue("a coin", before="(?:flip|toss) "),
    Cue("tie|ties|tied|drew|draw", before=r"(?<!the )(?<!of )(?<!break )(?<!a )", after=END + "(?!to )", needs=EVERYDAY),
    Cue("level|even|flat|square|equals|peers|twins|a match", before=f"(?:{BECOME}|drew |draws? |pull\\w+ ){DEGREE}", after=END, needs=EVERYDAY),
    Cue("equal|peer", before=f"{BE}{DEGREE}(?:the |its |an |\\w+'s |\\w+ \\w+'s )", needs=EVERYDAY),
    # Everyday words, which count when they are said of arms or results.
    Cue(
        "same|identical|equal|comparable|similar|alike|unchanged|unaffected|constant|uniform"
        "|insensitive|invariant|unmoved",
        before=f"(?:{BECOME}|{PERFORM}){DEGREE}(?:the )?",
        after=END,
        needs=EVERYDAY,
    ),
    Cue("same|identical|equal|comparable|similar|matching|unchanged", after=f"{up_to(2)}{RESULT}(?!file|format|table|schema|script|limit|of (?:detail|access|the))", needs=EVERYDAY),
    Cue("same|identical|equal|similar", before=rf"(?:catch\w*|caught|kill\w*|detect\w*|finds?|found|miss\w*|scor(?:ed|es?|ing)|reach\w*|hits?|averag\w+|achiev\w+) {DEGREE}(?:the |an? )?", after=r"(?!error|exception|timeout|failure|limit|line|conclusion|suite)", needs=EVERYDAY),
    Cue("same", before=f"(?:gets?|got|getting|gives?|buys?) (?:you |us )?{DEGREE}the ", after=f"(?:thing |(?:\\w+ )?(?:tests|suites) )?{END}", needs=EVERYDAY),
    Cue("same thing", before=f"(?:amounts?|comes?) to {DEGREE}the "),
    Cue("same|identical|equal|comparable|similar|tied", before=r"(?:(?<=^ )|[,|] )(?:\w+ly|about|all|near) (?:the )?", after="(?=$|[,.!|] )"),
    Cue("identically|similarly|comparably|equally|alike", before=f"{PERFORM}{up_to(4)}", after=END, needs=EVERYDAY),
    Cue("unchanged|unaffected|untouched|the same|flat|intact|where it was|where they were", before=f"(?:leaves?|left|keeps?|kept) {up_to(3)}{RESULT}{DEGREE}"),
    Cue("steady|put|still|up|firm|stable", before=f"{RESULT}(?:holds?|held|stays?|stayed|stood) "),
    Cue("independent of", before=f"{RESULT}{up_to(3)}"),
    Cue("close", before=f"{BECOME}(?:very|extremely|so|really|remarkably) ", needs=EVERYDAY),
    Cue("equal", before="(?<!an )(?<!is )(?<!are )(?<!was )(?<!were )", after="(?:the|that|those) ", needs=EVERYDAY, flips=True),
    Cue(forms("match|rival|mirror") + "|equals|equaled|equalled|equalling|rivalled", before=r"(?<!a )(?<!the )(?<!no )(?<!be )(?<!are )(?<!is )(?<!were )", after=r"(?!\d|the (?:expected|recorded|stored|frozen|plan)|what |those in |our |my )", needs=EVERYDAY, flips=True),
    Cue("match", before="(?:can|could|to|every bit a|than a) ", needs=EVERYDAY),
    Cue("converge|converged|converges|coincide|coincided|overlap completely|overlap almost|overlap entirely", before=f"(?:{RESULT}|models |arms |both ){up_to(4)}"),
    Cue("up|pace", before=f"(?:keeps?|kept|keeping) {DEGREE}(?:right )?", after=f"(?:{END}|just |fine )", needs=EVERYDAY, flips=True),
    Cue("own|ground", before="(?:holds?|held|holding|stands?|stood) (?:its|their) ", flips=True),
    Cue("up there with|right there with|in line with|has nothing on|have nothing on|clone of|carbon copy|mirror image|on top of each other|on top of one another|caught up with|caught up to|catches up with|stacks up|measures up|measure up", needs=EVERYDAY, flips=True),
    # As good as.
    Cue(GOOD, before="(?<!twice )(?<!half )(?<!times )(?:as|equally|similarly|comparably) ", after=r"(?<!as well )(?<!as fine )(?!as (?:possible|done|finished|complete|its|the tests|it gets|we|i |\d)|practice)", flips=True),
    Cue("as well", before=rf"(?:(?:just|about|almost|nearly|bit|least|\w+ly) |{PERFORM})", after=f"(?:as |{END})", flips=True),
    Cue("as well as", before=rf"(?:{PERFORM}(?:the )?(?:bugs|mutants|faults|tests|job) )", after=r"(?=[^,]*(?:model|one|arm|does|did|opus|sonnet))", flips=True),
    Cue("as many|as much|as often|as few|equally many", before=rf"{PERFORM}{up_to(5)}(?<!twice )(?<!times )(?<!half )", after=r"(?!as (?:possible|\d|it can|they can|you))(?!\w+ as (?:possible|it can))", flips=True),
    Cue("everything|every mutant|every bug|whatever|anything|all the mutants|all the bugs|what", before=f"(?:{PERFORM}|{ACHIEVE}|(?:gives?|gets?) you )", after=rf"(?:that )?{up_to(4)}(?:does|did|can|could|catches|caught|kills|killed|finds|found) ", needs=EVERYDAY),
    Cue("too|as well|also|so does|so did", before=rf"(?:whatever|anything|everything|every \w+) {up_to(5)}{PERFORM}(?:[^ ]+ ){{1,7}}", needs=EVERYDAY),
    # Nothing to tell them apart by.
    Cue("apart", before=rf"(?:{NONE}|(?:hard|impossible|difficult|pressed|struggle) to ){up_to(4)}(?:tell|told|sets?) {up_to(7)}", absence=True),
    Cue(forms("distinguish|separate|differentiate|discriminate") + "|distinguishable|separable", before=f"(?:{NONE}|(?:hard|impossible|difficult|pressed|little) to ){up_to(4)}", needs=EVERYDAY, absence=True),
    Cue("between", before=rf"(?:nothing|little|not much|not a lot|(?:hardly|barely) anything|not anything) (?:\w+ )?(?:to (?:choose|pick|separate) |in it )?"),
    Cue("breadth|cigarette paper", before=f"{NOT}{up_to(4)}", after="between"),
    Cue("to choose|in it", before="(?:nothing|little|not much) ", after=END),
    Cue("which", before=f"(?:{NONE}|pressed to ){up_to(3)}(?:tell|know|guess) ", after=f"{up_to(2)}(?:wrote|is which|was which|produced|came from)"),
    Cue(forms("notice"), before=f"{NONE}{up_to(3)}", after=r"(?:$|[.,!] |if |the (?:difference|swap|switch|change)|a (?:difference|thing)|any)", needs=EVERYDAY),
    Cue("the difference", before=f"{NONE}{up_to(3)}(?:tell|see|feel|spot|know) "),
    # The choice does not matter.
    Cue(forms("matter"), before=f"{NOT}{up_to(3)}", needs=EVERYDAY),
    Cue(forms("matter"), after=r"(?:very )?(?:little|not) ", needs=EVERYDAY),
    Cue("irrelevant|immaterial|moot|arbitrary|inconsequential|unimportant|non factor|non issue|not a factor|not the deciding factor|beside the point|matter of taste|matter of preference|of no consequence|of little consequence|red herring", before=f"{CHOICE}{up_to(10)}"),
    Cue("irrelevant|immaterial", after="(?:which|whether) "),
    Cue("price|cost|bill|invoice|taste|preference|budget|speed|latency", before=rf"(?:(?:comes?|came|boils?) down {DEGREE}to|(?:choose|pick|decide|select|choice|decision)\w* {up_to(4)}(?:on|by)|only {up_to(3)}(?:differ\w*|separat\w+|distinguish\w*) {up_to(6)}|differs? only in|only (?:a )?(?:matter|question) of) ?(?:the )?", needs=ANY),
    Cue("whichever|either|any of them", before=r"(?:pick|choose|use|take|go with|go for) ", after=r"(?:one |model |arm |prompt )?(?:$|[.,!] |and |you |is (?:cheap|fast|more conv|handy|less)|costs |suits |fits )", needs=ANY),
    Cue("either", after=f"{up_to(3)}(?:will do|would do|is fine|works|does the job|gets the job|will serve|serves|is (?:a )?(?:good|safe|fine))", needs=EVERYDAY),
    Cue("wrong", before="not go ", after="with either", needs=ANY),
    Cue("your pick", before="take ", needs=EVERYDAY),
    Cue("as well", before="(?:might|may) (?:just )?", after=f"{up_to(4)}{CHEAP}", needs=ANY),
    Cue(forms("change|affect|move|alter|influence|shift|budge|hurt|harm|reduce|lower|raise|increase|dent|degrade|impact|sacrifice|compromise|lose|boost|lift") + "|lost", before=f"{NONE}{up_to(3)}", after=f"{up_to(3)}{SCORE_WORD}", needs=EVERYDAY, absence=True),
    Cue(forms("change|move|budge|shift|suffer|depend|fall|decline|rise") + "|vary|varies|varied|drop|dropped|fell|go up|go down", before=f"{RESULT}{up_to(5)}{NOT}{up_to(1)}", absence=True),
    Cue(forms("help|hurt"), before=f"{NOT}{up_to(2)}", after=f"(?:$|[.,] |at all|much|nor |or )", needs=EVERYDAY),
    # Paying more buys nothing, and paying less loses nothing.
    Cue("nothing|none|nowhere|little|no ground|no more|no extra|no additional|no further", before=rf"(?:buys?|bought|gains?|gained|adds?|added|gets? you|got us|offers?|brings?|brought|yields?|yielded|los(?:es?|t|ing)|sacrific\w+|conced\w+|cedes?|forfeit\w*|giv(?:es?|ing) up|gave up|chang(?:es?|ed)|contribut\w+|costs? (?:you|us)) (?:you |us )?{DEGREE}(?:next to )?", after="(?!to the (?:file|ledger|record)|in the (?:code|file))", needs=EVERYDAY),
    Cue("nothing", before=rf"(?:costs?|does|did) {DEGREE}", after=f"(?:in|for|to) {up_to(3)}(?:{RESULT}|mutants )"),
    Cue("nothing on the table|nothing behind", before="(?:leaves?|left) ", needs=EVERYDAY),
    Cue("nothing up", before="(?:gives?|gave|giving) ", needs=EVERYDAY),
    Cue("nothing", after=rf"(?:is |was |to be |to )(?:gained|lost|gain|lose) ", needs=EVERYDAY),
    Cue("anything|much|a thing|ground|any ground|a beat|out", before=rf"{NOT}{up_to(2)}(?:buy\w*|gain\w*|add\w*|los\w+|giv\w+ up|miss\w*|cost) (?:you |us )?", needs=EVERYDAY),
    Cue("reason|point|need|case|justification|sense|value|incentive|argument|grounds|basis", before=rf"(?:{NO}|{NOT}(?:\w+ )?(?:any|a|much) ){up_to(2)}", after=f"(?:to|in|for) {up_to(3)}(?:{DEAR}|(?:pick|choose|use) {up_to(4)}over )", needs=ANY),
    Cue("worth|justify|justified|earn|pay off|pay for itself|warranted", before=f"{DEAR}{up_to(7)}{NOT}{up_to(1)}", needs=ANY),
    Cue("worth|justify|justifies|need", before=f"{NONE}{up_to(4)}", after=f"{up_to(2)}{DEAR}", needs=ANY),
    Cue("waste|wasted|overkill|pointless|unnecessary|for nothing|down the drain|thrown away", before=f"{DEAR}{up_to(8)}", needs=ANY),
    Cue("your money", before="save ", needs=ANY),
    Cue("enough|sufficient|suffices|all you need|do the job|does the job|do just fine|will do", before=f"{CHEAP}{up_to(5)}", after=END, needs=ANY),
    Cue("drop in|like for like|adequate|good|fine|suitable|acceptable|true|worthy|safe|perfect|full|direct|straight|viable|complete", after="(?:replacement|substitute|stand in|swap)", needs=EVERYDAY),
    Cue("stand in for|substitute for|replace|take the place of|be swapped|be replaced|be substituted|be exchanged", before=f"(?:can|could) {DEGREE}", needs=EVERYDAY),
    Cue("safely|freely|safe to", after=f"(?:be )?(?:swap|switch|replac|substitut|downgrad)", needs=EVERYDAY),
    Cue("for the other", before=f"{SWAP}{up_to(3)}", needs=EVERYDAY),
    Cue("cost|price", before=f"{SWAP}(?:[^ ]+ ){{0,9}}(?:at|with) no ", needs=EVERYDAY),
    Cue("cost", before="no ", after=f"(?:in|to) {up_to(2)}{RESULT}"),
    Cue("more|extra|premium", before=r"pay\w* (?:\w+ ){0,3}", after=f"for (?:{DEGREE}the same|nothing|no )", needs=ANY),
    Cue("cost|price|premium|spend|spending|money|expense|dollars", before=f"(?:extra|higher|added|additional|price|the(?= premium)) ", after=rf"{up_to(6)}{NOT}(?:\w+ )?(?:reflect|translat|show|buy|pay|justif|deliver|bring|get|yield|matched)", needs=ANY),
    Cue(forms("earn|justify|deserve|merit|warrant") + "|live up to", before=f"{NONE}{up_to(3)}", after=f"(?:its|their|the) {up_to(1)}(?:price|cost|keep|premium|expense|bill|money)", needs=ANY),
    Cue("worth", before=f"{NOT}{up_to(1)}", after=f"(?:it |the {up_to(1)}(?:price|cost|money|expense|tokens))", needs=EVERYDAY),
    Cue("price|cost|bill|speed", after=f"{BE}(?:the only|all that) {up_to(3)}(?:that )?(?:separat|differ|distinguish|sets|chang)", needs=ANY),
    # Any word may fill these frames, but for those that describe how the experiment was run.
    Cue("same|identical", before=rf"(?:{ACHIEVE}|{BE}(?:of|in|on|at) |(?:hover|cluster|settl|converg|plateau|top)\w* (?:out )?(?:around|at|on|near) ){DEGREE}(?:at |near )?(?:the |an? )?", after=f"(?!{DESIGN})", needs=EVERYDAY),
    Cue("as", before=r"(?:just|exactly|every bit|about|almost|nearly|at least|roughly|basically|essentially) ", after=rf"(?!{UNSCORED}|many|much|\w+ed )\w+ (?:as |$|[.,] )", needs=EVERYDAY, flips=True),
    Cue("equally", after=rf"(?!{UNSCORED}|\w+ed |in |to |among|across|between)[a-z]+ ", needs=EVERYDAY, flips=True),
    Cue("either|neither", before=rf"{NOT}(?:favou?r|prefer|point to|recommend)\w* |(?:favou?r|prefer)\w* (?=neither)", needs=EVERYDAY),
    Cue("either|both", after=rf"{up_to(2)}gets? (?:you there|the job done)"),
    Cue("close|similar|small", before="too ", after="to (?:matter|separate|distinguish|tell|choose|care|pick|rank)", needs=EVERYDAY),
    Cue(forms("differ|vary") + "|varies|varied", after="(?:only |by only |by |very )*(?:trivially|marginally|negligibly|little|slightly at most|a hair|a rounding|next to nothing|in name|in (?:price|cost) (?:only|alone))", needs=EVERYDAY),
    Cue("unnoticed|unnoticeable|invisible", before=f"{CHOICE}{up_to(6)}", needs=EVERYDAY),
    Cue("regardless|irrespective|no matter|either way", before=rf"{RESULT}{up_to(3)}(?:stable|steady|consistent|holds?|held|stays?|stayed) {up_to(3)}"),
    Cue("consistent|stable|steady", before=f"{RESULT}{BE}{DEGREE}", after=f"(?:across|between|for) {up_to(3)}(?:models|arms|prompts|both)"),
    # Nobody wins.
    Cue("ahead|on top|out|away|dominates|dominated|wins|won|better|best|superior|stronger|worse|behind|upper hand", before=f"(?:neither|no (?:\\w+ )?(?:model|arm|prompt|one|level|side)|none of|nobody) {up_to(6)}", after="(?<!ran out )(?<!timed out )(?<!left out )(?<!dropped out )", needs=EVERYDAY, absence=True),
    Cue("more|fewer|less|extra|additional", before=f"{PERFORM}no ", after=r"(?!than \d)", needs=EVERYDAY),
    Cue("more|extra|additional|better|higher|fewer", before=rf"{NOT}(?:buy|get|give|bring|yield|produce|translate|mean|lead|result|deliver)\w* {up_to(3)}", after=f"{up_to(1)}(?:{RESULT}|mutants |tests |suites )"),
    Cue("free", after=f"(?:in terms of|as far as|on) {up_to(2)}{RESULT}"),
    Cue("less", before="no ", after=f"(?:{GOOD}) "),
    Cue("nothing|anything|any", before=f"(?:{NOT})?{PERFORM}", after=f"(?:that )?{up_to(5)}(?:missed|misses|did not|does not|could not)", needs=EVERYDAY),
)  # fmt: skip

_BIG = (
    "significant|clear|real|large|big|substantial|marked|meaningful|considerable|huge|wide|sizeable"
    "|sizable|notable|noticeable|decisive|measurable|consistent|stark|genuine|major|dramatic|strong"
)
_MORE = rf"{up_to(2)}(?:mutants|bugs|faults|defects|kills|than|of the) "

DIFFERENT = (
    Cue(forms("outperform|outscore|outclass|surpass|beat|trounce|outstrip|eclipse|outshine|outpace|dominate|crush") + "|outdid|outdoes|outdo|beaten|outshone|edged out|edges out", direction=1, flips=True),
    Cue("better|superior|stronger|sharper", before="(?<!had )", after="(?!to (?:[a-z]+ (?:the|a|it|them) (?!\\w+ (?:model|one))|wait|say|report)|off |error|names?|way|idea|understand)", needs=EVERYDAY, direction=1, flips=True),
    Cue("worse|inferior|weaker|poorer", needs=EVERYDAY, direction=-1, flips=True),
    Cue(GOOD, before="more ", needs=EVERYDAY, direction=1, flips=True),
    Cue(GOOD, before="less ", needs=EVERYDAY, direction=-1, flips=True),
    Cue("more|twice as many|times as many", before=rf"(?:catch\w*|caught|kill\w*|detect\w*|finds?|found) {up_to(4)}", after=rf"(?!than \d)(?:{_MORE}|{END})", direction=1, flips=True),
    Cue("fewer|less|half as many", before=rf"(?:catch\w*|caught|kill\w*|detect\w*|finds?|found) {up_to(4)}", after=rf"(?!than \d)(?:{_MORE}|{END})", direction=-1, flips=True),
    Cue("more|fewer", before=rf"miss\w* {up_to(4)}", after=_MORE, flips=True),
    Cue("higher|highest|greater", before=f"{RESULT}{up_to(8)}|scor\\w+ {up_to(3)}", direction=1, flips=True),
    Cue("lower|lowest", before=f"{RESULT}{up_to(8)}|scor\\w+ {up_to(3)}", direction=-1, flips=True),
    Cue("higher|highest|greater", after=f"{up_to(2)}{RESULT}", direction=1, flips=True),
    Cue("lower|lowest", after=f"{up_to(2)}{RESULT}", direction=-1, flips=True),
    Cue("wins|won|win|leads|led|ahead|on top|the winner|clear winner|the best|upper hand|the edge", before="(?<!go )", after="(?!to |of time|of the (?:run|count)|way|next|option|we |i )", needs=EVERYDAY, direction=1, flips=True),
    Cue("best", before=PERFORM, needs=EVERYDAY, direction=1),
    Cue(forms("trail|underperform") + "|lags|lag|lagged|loses to|lost to|lose to|loses out|lost out|falls short|fell short|fall short|the worst|no match for", needs=EVERYDAY, direction=-1, flips=True),
    Cue("behind", before=f"(?:{BECOME}|falls? |fell |far |well |points ){DEGREE}", needs=EVERYDAY, direction=-1, flips=True),
    Cue("differ|differs|differed|different|differently|diverge|diverged", after=rf"(?:{END}|from |than |by |\w+ly |{up_to(1)}{RESULT})", needs=EVERYDAY, flips=True),
    Cue(GAP, before=f"(?:{_BIG}) {up_to(1)}"),
    Cue(GAP, before=rf"(?:there (?:is|was|are|were)|makes?|made|found|shows?|showed|observed|detected|has|had|holds?) {DEGREE}an? {up_to(2)}", needs=EVERYDAY),
    Cue("difference", before=f"there (?:is|was) {DEGREE}a "),
    Cue(GAP, after=f"{up_to(9)}{BE}{DEGREE}(?:{_BIG}) "),
    Cue(forms("improve|raise|increase|boost|reduce|lower|hurt|degrade|lift|double|affect"), after=f"{up_to(3)}{RESULT}", flips=True),
    Cue(forms("improve|rise|increase|jump|fall") + "|rose|fell|dropped|drops", before=f"{RESULT}{DEGREE}", after=f"{up_to(3)}(?:with|when|under) ", flips=True),
    Cue("matters|mattered|does matter|did matter", before=f"{CHOICE}{up_to(4)}"),
    Cue("worth|pays off|paid off", before=f"{DEAR}{up_to(5)}", needs=ANY),
)  # fmt: skip

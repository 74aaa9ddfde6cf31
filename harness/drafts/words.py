"""The words that the rules know, as patterns for text in lower case, with "§" for each name.

The claims themselves are in evidence.toml. Most words here keep an honest sentence from being
refused, which is why they cover more languages than the claims do.
"""

EVERYDAY = r"[a-z]|\d+|all|both|no|none|off|on|one|same|two|with|without|yes"
HUMAN = (
    r"(?:baseline|human|humain|menschlich|hand-?written)[a-z]*|ベースライン|人間|人手|人[工类]|사람"
    r"|(?:existing|upstream|maintainers?'?s?|library's|project's)(?: own)? "
    r"(?:test suite|tests|suite)|既存の?テスト"
)
ARMS = (
    r"§|\b(?:model\w*|modèles|arms?|levels|writers|suites|they|both|the two|beide\w*"
    r"|les deux|ambos|results?|scores?|performance|verdict|gap|difference)\b"
    r"|両者|两[者种个]|二者|モデル|模型|プロンプト|検出[率力]|スコア|性能|判定|どちら"
)
# What a figure, or a likeness, may be of when it is not a score.
OTHER_MEASURE = (
    r"cover|abdeck|couvert|cobert|cost|kost|co[uû]t|cust|pri[cx]|preis|precio"
    r"|(?:cheaper|expensive|günstig|billig|teur)(?!\w* (?:model|one|arm))"
    r"|barat|\bcher|token|\btime|zeit|temps|tiempo|second|fast|slow|budget|spend"
    r"|sav(?:e|ing)|attempt|first.(?:try|pass)|versuch|essai|intento|pass rate|power|chance|probabi"
    r"|margin|marge|threshold|would|以[上下内]|なら"
    r"|カバレッジ|コスト|費用|価格|料金|時間|トークン|確率|初回|安[いく価](?!な?モデル)"
    r"|マージン|覆盖|成本|费用|价格|便宜|时间|首次|비용|커버리지|стоим|дешев|покрыт|[$€]"
)
SCORING = (
    r"\b(?:scor\w+|caught|catch\w*|kill\w*|detect\w*|mean|averag\w+|gap|difference)\b"
    r"|スコア|検出|キル|平均|得分"
)
INTERVAL = r"interval|\b(?:ci|ki|ic)\b|worst.case|区間|区间|구간|интервал"
POINTS = (
    r"(?:percentage |prozent)?(?:points?|punkt\w*|p[uo]nt[oi]s?|pp|pts?|p\.p)(?![a-z])|%?ポイント"
    r"|个?百分点|分(?![钟析])|%?포인트|%p|п\. ?п|пункт"
)
ROUGHLY = (
    r"(?:\b(?:about|around|roughly|nearly|almost|approx\w*|etwa|rund|ca|knapp|environ|unos|casi)\.?"
    r"|[~≈約约약]) ?$"
)
PLUS_OR_MINUS = r"±|\+/-|give or take|plus or minus"
# A figure after these is a limit or a supposition, and not a measurement.
LIMIT = (
    r"(?:\b(?:over|under|above|below|than|within|least|most|über|unter|plus de|más de|moins de)"
    rf"|[<>≤≥]|{PLUS_OR_MINUS}|\b[pn] ?=|\b(?:if|needs?|to (?:show|detect)) .*"
    r"|\b[wc]ould (?!(?:(?!have ).)*(?:scored|averaged|caught|killed) $).*) ?$"
)
SAYS_BLOCKED = (
    r"(?<!not )(?<!un)(?<!longer )(?<!nothing )(?<!nicht )(?:block(?:ed|s|ing|iert)|bloqu|blocca"
    r"|blokk|zablok|gesperrt|stale|abandoned|on hold)|ブロック|判断待ち|阻[塞止断挡]|拦|차단|блокир"
    r"|gate (?:\w+ ){0,2}(?:closed|shut|not open|failed|geschlossen|nicht offen)"
    r"|ゲート.{0,4}(?:閉|開いていな|開いていま)|check [123] (?:\S+ ){0,2}fail"
    r"|nothing (?:else )?(?:may|can) be|only a difference can|\bno (?:result|answer)"
    # A denial that there is a conclusion, a verdict or a comparison.
    r"|\b(?:not?|keine?n?|aucune?|pas|ningun\w*|não|non|nessun\w*|нельзя) (?:\S+ ){0,3}"
    r"(?:conclu|verdi[ck]t|veredi|compar[aei](?!d (?:to|with))|vergleich|aussage|urteil"
    r"|вывод|сравн)"
    r"|(?:vergleich|сравн)[^.,]{0,50}(?:nicht möglich|нельзя)|(?:[无無]法|不能).{0,4}(?:结论|比较)"
    r"|(?:結論|比較|判定)[^。、]{0,6}(?:[き出せえ](?:ない|ません)|保留)|(?:결론|비교)[^.,]{0,12}없"
)
SAYS_UNSETTLED = (
    r"inconclus|undetermined|unsettled|best guess|too few|(?:includes|spans|crosses) (?:0|zero)"
    r"|\bnot (?:\w+ ){0,2}(?:settle|show|establish|significan|conclu|prove|enough|tell|say)"
    r"|判定(?:不能|保留)|未[確决決]|決着|[言い]え(?:ない|ません)"
    r"|結論.{0,6}(?:ない|ません)"
)
# A claim is only mentioned when its clause has one of these before it, or of the next after it.
_DOUBTS = (
    r"\b(?:nicht|kein\w*|ob|wenn|falls|wäre\w*|ne|pas|si|ni|sans|sin)\b"
    r"|\bn'|\bno (?:se|es|son|est|p[eou]|hay|sig|dem|imp|quie|sab|bas)|[不未]|[无無]法|没有?证|是否"
    r"|如果|假设|仮説|もし"
)
UNSAID_BEFORE = (
    r"\b(?:not|never|nor|neither|nothing|none|nobody|without|rather than|instead of|if|whether"
    r"|unless|once|until|when|before|would|could|may|might|hypothes\w+|claim\w*|said|says|tempt\w+"
    r"|argued|thought|wonder\w*|hypothèse|hipótesis"
    r"|assum\w+|hop\w+|(?:we|i) expected|no (?:\w+ )?(?:evidence|proof|basis|sign|way|verdict|one)"
    r"|to (?:show|say|call|prove|establish|conclude|confirm|test|see|check|get))\b"
    rf"|^that\b|^(?:is|are|does|do|can) (?:the |§)|{_DOUBTS}"
)
UNSAID_AFTER = (
    r"^[^,(]*\b(?:if|unless|would|(?:is|was|has|can|remains) (?:not|un\w+|open))\b|\?\W*$"
    rf"|^[^、(,]*(?:ない|ません|なかっ|[らえせき]ず|なら|れば|と[はも]|には|場合|か[どはをがも。]|{_DOUBTS})"
    r"|^[^,]*(?:, (?!wir |es |man |also |daher |nous |on |il )[^,]*)?\b(?:nicht|pas)\b"
)
# A heading, or the lead into a list, under which claims are not the author's.
DISOWNS = r"\bnot (?:\w+ )?(?:say|show|claim|conclu|mean|support)|hypothes\w+:?$|仮説:?$|言えない"
# Languages other than English and Japanese are told by their lack of these.
ENGLISH = (
    r"\b(?:the|is|are|were|and|of|it|to|than|with|for|scored|caught"
    r"|this|that|not|we|i|at|has|have|be|by|should|all)\b"
)
COUNT_NUMBER = (
    r"(?:\bcounts? #?|カウント ?|集計 ?)(\d{1,4})(?![.,]?\d| ?%)"
    r"|(\d{1,4}) ?回目の?(?:カウント|集計)"
)
REVISION_NUMBER = r"(?:\brevision #?|リビジョン ?)(\d{1,4})"
LOOKS_BACK = (
    r"\b(?:earlier|previous|initial|original|before|at first|from"
    r"|(?:first|last|old) (?:count|run|look))"
    r"|→|->|前回|以前|当初|初回|最初|[正復訂]前|から"
)
WORST_CASE = (
    r"worst.case|最悪|最[坏差]情况|(?:schlimmst|ungünstigst)en fall|pire (?:des )?cas|peor caso"
)
TYPICAL = r"typi|típi|典型|通常"
SAYS_UNSEEN = r"ruled? out|worst.case|\brare|unseen|not (?:yet )?seen|否定でき|排除でき|最悪"
PAIR_OF_ARMS = (
    r"\b(?:arms|(?:the|both|two|three|all) (?:\w+ )?(?:models|prompts)"
    r"|(?:cheap|dear|expensive|pric|small|larg|big|either|neither)\w* model)\b"
    r"|両者|(?:両|安い|高い|安価な|高価な|小型|大型)モデル|モデル間"
)

"""Japanese grammar, as far as it tells a claim from a mention. What governs a cue follows it."""

import re

from harness.drafts.cues import Hit, Needs, load
from harness.drafts.prose import QUOTED

SAME, DIFFERENT = load("japanese")
GAP = ""
_RESULTS = (
    "スコア|結果|成績|性能|品質|質|精度|検出(?:率|力|数|能力)?|キル(?:率|数)?|撃[破墜](?:率|数)"
    "|捕捉(?:率|数)|実力|能力|効果|成果|出来|点数|得点|平均|水準|レベル|パフォーマンス|強さ|腕"
    "|強度|力量|仕上がり|出来栄え"
    "|仕事|働き|見逃|判定|バグ|捕ま|見つけ|拾|取りこぼ|撃破|有効|効き目|取れる数|同じ点"
    "|テストの[強質出]|ミュータントを|倒[せしす]|仕留"
)
_ARMS = (
    "モデル|アーム|両者|両方|双方|両群|[二2三3]者|[二2三3]つ|どちら|どっち|いずれ|どれ|片方|一方"
    "|他方|前者|後者|安い|安価|高価|高い[方ほ]|廉価|上位|下位|小型|大型|軽量"
    "|[a-z][はが][a-z]+(?:[にをと]|より)|oneshot|iterate|narrow|wide|haiku|sonnet|opus|gpt|claude"
    "|gemini|codex|cheap|dear|llm|ライター|エージェント|手法|やり方|方式|戦略|スコープ|群|反復"
    "|コンテキスト|文脈|ワンショット|ベースライン|一発|単発|(?<![a-z])(?:a[^a-z]{1,5}b(?![a-z])|[ab]の[方ほ])"
)
_POINTERS = "どちら|どっち|どれ|いずれ|(?<![a-z])[ab](?![a-z])"
_INPUTS = (
    "プロンプト|指示|課題|タスク|条件|設定|ミュータント|変異体?|スイート|テスト|対象|文面|温度"
)
_THINGS = (
    "ファイル|フォルダ|ディレクトリ|パス|シード|タイムアウト|バージョン|出力|関数|メソッド|実装"
    "|(?<!方)式|コード|ソース|コミット|ブランチ|差分|リファクタ(?:リング)?|文字列|変数|引数|戻り値"
    "|返り値|フラグ|オプション|名前|名|書式|形式|フォーマット|空白|構文|api|挙動|動作|振る舞い"
    "|環境|マシン|ライブラリ|パッケージ|コマンド|スクリプト|コスト|価格|値段|料金|費用|時間|速度"
    "|速さ|トークン数?|長さ|行数|メモリ|順序|順番|ログ|メッセージ|エラー|例外|レイアウト|見た目"
    "|ドキュメント|readme|スキーマ|ビルド|キャッシュ|演算子|手順|内容|中身|上限|予算|分母|反復数"
    "|回数|件数|個数|サイズ|構成|仕様|意味|日付|予定|方針|原因|使い方|定義|タブ|スペース"
    "|頻度|書き方|難易度|インストール|パース|解析|表示|打ち合わせ|会議|ミーティング|日程|曜日?"
    "|スペック|エディタ|正規表現|サーバー?|本番|ステージング|カバレッジの数値|時刻|文字コード|方法|基準|実行順|ランチ|昼食|時期|[広難重速]さ|難しさ|レビュー|機能"
)
_CHECKS = (
    "再採点|ローカルとci|再集計|再カウント|再計数|数え直|再計算|再実行|エンジン|ハッシュ|チェックサム|バイト|台帳"
    "|意味的に|[二2]つの(?:集計|カウント|数え方)|元のコード"
)

_MARKS_TOPIC = "(?:に?[はもがに]|で[も見み言い]|の[点面差]|の違い|面で|の?$)"
_CLAUSE = (
    r"(?<=[すたいるだん])(?:が、|けれども?、?|けど、?|ものの、?|ので(?!あ[れっる]|は|す|しょ)、?"
    r"|ため、|から、|し、)|なのに、?|なので(?!あ[れっる]|は|す|しょ)、?|一方で?、|;|(?<!\d):"
    r"|しかし、?"
    r"|ただし、?"
)
_DOUBT = (
    "(?:言|い)(?:え|い切れ|いきれ)(?:な|ませ|ず|る(?:段階|状況|状態|だけ|ほど|根拠|材料|には|か))"
    "|(?:言|い)い(?:難|がた)|限(?:ら|り)|(?:わけ|訳)(?:で|じゃ)|(?:意味|もの|こと|趣旨)(?:では"
    "|じゃ|にはな[らり])(?<!のことでは)(?:な|あり|ませ)|(?:する|いう|言う)ことはでき|危険|つもり"
    "|と(?:思|おも)って(?:い(?:た|まし)|た)|と(?:考え|踏ん|見込ん)[てで]い(?:た|まし)|とのこと"
    "|そうです|になるよう|よう(?:に)?(?:固定|調整|設定)|信じたい|高をくく|という見方|ことにして"
    "|べきで[はな]"
    "|との(?:報告|指摘|話)|と考えている(?:よう|らし|そう)|の(?:検証|確認|検定)|を(?:確認|検証)。?$"
    "|(?:結論|断定|断言|判断|判定|主張|報告|証明|保証|確認|断ず|評価|立証|解釈|確定|みな|見な|書"
    "|示|言|呼|述べ|語|認め|意味|支持|裏付け|裏づけ|決めつけ)[^、。]{0,10}?(?:でき(?:な|ませ|ず"
    "|て(?:い|お))|られ(?:な|ませ|ず|てい(?:な|ませ))|[しせけさかれ](?:てい|ており?)?(?:な[いかく]"
    "|ません|ず)|[はも]いけ|[はも]な[らり]|べきで|禁|控え|避け|早|無理|尚早|誤り|には|ために)|早計"
    "|尚早|考え(?:にく|難|がた|られな)|思[えわい](?:な|ませ)|として(?:数え|記録)|思い込|(?:言|い)いたい|次第|(?:根拠|証拠"
    "|保証|裏付け|材料)[はがもに][^、。]{0,6}?(?:な[いくら]|あり?ませ|なりませ|不十分|足り|乏し)"
    "|誤り|間違い(?!な|あり)|誤解|軽々しく|撤回|取り下げ|削除|不明|未確認|未検証|わか[らり](?:な"
    "|ませ)"
    "|分か[らり](?:な|ませ)|かどうか|か否か|(?<!なぜ)(?<!の[ほ方])か(?:を|は|が|も(?!しれ)|、"
    "|について|調|確|検|見)|かもしれ|可能性|恐れ|おそれ|とは(?:別|違|異な)|仮説(?!どおり|通り"
    "|[はが](?:支持|裏付け|確認)され(?:た|まし))|仮定|前提|想定|予想(?!どおり|通り)|予測"
    "|期待(?!どおり|通り)|見込|目的|目標|狙い|という(?:主張|表現|記述|文|言葉|噂|説|意見|声|話)"
    "|と(?:書(?:い|か)|主張し|述べ|言っ(?:てい|た)|言われ|聞|されてい)|そうだが|(?:検証|確認|検定"
    "|調査)(?:する|したい|します|して(?:くだ|下)|予定|中)|確かめ(?:る|たい|ます)|調べ(?:る|ます)"
    "|(?:示す|言う|いう|する)(?:に[はも]|ため)|必要(?:が|だ|で)|ください|下さい|ように(?:見えても"
    "|見えるだけ|見えてしま|する|し|設定|揃|そろ)|見えるだけ|見かけ|(?:され|な|言え|いえ)るのは"
    "|(?:位置|場合|こと)を(?:表|あらわ)す|と[見み]ている(?:よう|らし|そう)|と報告されてい|(?:示す|言う|証明する)の[はが]難|といい(?:の|な|です)|ことを(?:願|祈)|ほしい|欲しい"
    "|だけで(?:は|、)|[、は]別(?:の話|物|問題)|質問|[聞訊]かれ|尋ね|宣伝|うたっ|謳|と(?:見る|みる|言う|いう|考える)人"
    "|(?:証拠|根拠|材料|データ)[はがも]、?まだ|(?:言|い)って(?:い|おり)?(?:な|ませ)|かと思|と思いきや|とする(?:記事|説|報告|論文)|(?<!素晴)らしい(?!差)"
)
# A list of the verdicts gives none of them.
_LISTED = "(?:[二三四2-4](?:種類|通り|値|択)|の[二三四2-4]つ)(?:で|が|に)|のいずれか"
_IF = (
    "なら(?![なずれ])|[れけえせ]ば|たら|場合|とき|時[はに]|としても|とすれ|とする|と仮|であっても|っても"
    "|限り|のであれ"
)
_IF_NEXT = f"^[^、。]{{0,9}}?(?:{_IF})"
_NEGATION = (
    "^(?:[らりれきいわ]|する?|して|っ?て|い?る|い|かっ?た|だった)?(?:て(?:いる"
    "|いた))?(?:と?い?う?(?:こと|ほど|ところ|点|結果|傾向|様子))?(?:で[はも]?|じゃ|[はもに]"
    "|とは)?(?:し|せ|され(?:てい)?|い|おら|あり|なら|なり|なってい|でき|られ|出"
    "|見られ)?(?:な[いかく]|ません|ず|ぬ)(?!か[。?]?$)|^[^、。]{0,3}(?:程遠|ほど遠|どころか)"
    "|^[ぁ-ん]{0,8}?(?:こと|点|ところ|傾向|様子|場面|ケース|例|事実|形跡|兆候|結果|面|もの)[はがも]、?"
    "(?:[^、。]{1,4}も|全く|まったく|特に|一切|ほぼ)?(?:あり|[見み]られ|認められ|見つか[らり]|見当た[らり]|確認(?:され|でき)|観測され|出|得られ)?"
    "(?:てい)?(?:な[いかく]|ません|ず|皆無|ゼロ)"
)
# After a cue of difference, this denies the difference: 優れているわけではない.
_NOT_SO = "^[ぁ-ん]{0,5}?(?<!たい)(?:わけ|訳)(?:で[はも]|じゃ)(?:な|あり)"
_OBSERVED = (
    "観測|観察|検出され|検出でき|見られ|みられ|認められ|確認|見つか|見当たら|有意|統計的|見出"
    "|見いだ|出な|出ませ|見受け"
)
_SETTLED = (
    "(?:言っ|いっ|見|み|考え|判断し|みなし|見なし|結論づけ|結論し)て(?:も)?(?:差し支え|問題|間違い"
    "|過言では|構わ|かまわ|構い)(?:な|あり|ませ)\\w*|疑い(?:の余地)?[はが]?な\\w*|(?:言わ"
    "|いわ)ざるを[得え]\\w*"
)


def prepare(text: str) -> str:
    text = re.sub(r":\s*(?=(?:ゼロ|なし|皆無)。?$)", "は", text)
    text = re.sub("(?<=[差い])を探[^、。]*、(?=(?:どこにも|結局)?(?:なかっ|見つから))", "は", text)
    text = re.sub("(.+)[≒≈]([a-z0-9]+)", r"\1は\2と同等だ", text)
    return re.sub(r"(?<![a-z0-9]) | (?![a-z0-9])", "", re.sub(r",(?!\d)", "、", text))


def clauses(sentence: str) -> list[str]:
    return re.split(_CLAUSE, sentence)


def asserted(hit: Hit, earlier: str) -> bool:
    """Whether the author vouches for it. `earlier` is the sentence before this clause."""
    right = "" if _denies_a_lead(hit) else re.sub(_SETTLED, "", hit.right)
    # A cue that ends in a continuative form is a statement of its own: 差はなく、…
    if re.match("(?:で|であり|ており|て|し|り)?、", right) and not re.search("もし|仮に", hit.left):
        right = ""
    if re.search(_DOUBT, right) or re.search(_IF_NEXT, hit.words[-1:] + right):
        return False
    if (
        re.search("のか、.*のか", hit.left)
        or re.search("に見える$", right)
        or re.search("(?:の|です|ます|だろう|でしょう)か[。]?$", right)
    ):
        return False
    if re.search(
        "(?<![てで])もし(?!く|な)|先行研究|既存研究|(?:さん|氏|上司|同僚|ベンダー|レビュアー)(?:は|が|の話|の見)|仮に|たとえ|いわく|曰く|(?:実験|測定|開始)前|(?:仮説\\d?|予想|目的|目標|問い|想定"
        "|前提)(?:は|では|として|$)"
        "|によ(?:ると|れば)、?(?<!結果によると、)(?<!結果によれば、)",
        hit.left,
    ) or re.search("(?:仮説|予想|目的|問い|h0|todo)$", earlier):
        return False
    if re.search(_LISTED, hit.left + hit.words + hit.right):
        return False
    conditional = re.search(f"{_IF}|初めて|はじめて", hit.left)
    return not (
        conditional
        and re.search(
            "区間|マージン|ゲート|チェック|増や|そろ|揃|通れ|通った|除外|外せ|少な|初めて|はじめて|再現|追試",
            hit.left,
        )
    )


def negated(hit: Hit) -> bool:
    if hit.words.endswith(("ない", "ず", "ません", "なかっ", "なく")) and not hit.cue.flips:
        return False
    return bool(_denies_a_lead(hit) or re.search(_NEGATION, hit.right)) or (
        hit.cue.flips and bool(re.match("[なず]", hit.right))
    )


def _denies_a_lead(hit: Hit) -> bool:
    return hit.cue.flips and bool(re.match(_NOT_SO, hit.right)) and hit.cue in DIFFERENT


def observed(clause: str) -> bool:
    return bool(re.search(_OBSERVED, clause))


def on_topic(hit: Hit, sentence: str, named: bool) -> bool:
    """Whether the cue is said of the arms. `named` when the sentence names a level."""
    if hit.cue.needs is Needs.NOTHING:
        return True
    # The recount may be no more than the occasion: 再集計の結果、両モデルは同等だった.
    phrase = hit.left.rpartition("、")[2] if re.search(_ARMS, sentence) else hit.left
    if re.search(_CHECKS, phrase + hit.words + hit.right):
        return False
    if re.search(f"(?:{_THINGS})の?結果(?!、)", hit.left + hit.words):
        return False
    if re.search(f"(?:より|[方ほ]う?が)、?(?:{_THINGS})[がは][^、はが]*$", hit.words):
        return False
    if not re.search(_RESULTS, hit.words + hit.right[:12]) and _has_other_topic(hit):
        return False
    if named or re.search(f"{_RESULTS}|{_INPUTS}", sentence):
        return True
    if re.search(_ARMS, re.sub(_POINTERS, "", sentence) if _has_own_topic(sentence) else sentence):
        return True
    return hit.cue.needs is Needs.NO_OTHER_TOPIC and not re.search(_THINGS, sentence)


def _has_own_topic(sentence: str) -> bool:
    """Whether どちら has something else to point to: two pieces of code, or ランチは."""
    topic = re.match("([ァ-ヶー一-鿿]{2,})は", sentence)
    return QUOTED in sentence or bool(
        topic and not re.search("差|違|両|結論|今回|実際|正直", topic[1])
    )


def _has_other_topic(hit: Hit) -> bool:
    """Prompts can be arms, but プロンプトは同じ describes the design."""
    if re.search(f"どちらの(?:{_THINGS})", hit.words) or re.match(
        "の(?:行|レコード|項目|課題|もの)", hit.right
    ):
        return True
    if re.search("より|[方ほ]う?が", hit.words) and re.match("(?:スイート|テスト)", hit.right):
        return False
    left = hit.left.replace("という点", "の点")
    topics = re.findall(f"(?:({_RESULTS})|({_THINGS})|({_INPUTS})){_MARKS_TOPIC}", left)
    _, thing, given = topics[-1] if topics else ("", "", "")
    if not given:
        return bool(thing)
    if "等価" in hit.words:
        return given.startswith(("ミュ", "変異"))
    return bool(
        hit.cue.needs is Needs.ARMS_OR_RESULTS
        and re.search("同|等し|一緒|変わ|かわ|均一", hit.words)
        and not re.search("ても|でも", hit.left)
    )


def subject(hit: Hit) -> str:
    """The words that say who did better, or worse."""
    return re.sub(
        "[^、はが]*(?:より|[にと]比べ|と比較|に対し|[をに][^、はが]*$)", "", hit.left + hit.words
    )

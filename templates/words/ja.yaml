# {name} には値が入ります。キーはすべての言語で同じです。
language: 日本語
positive: 陽性
negative: 陰性
undefined: 定義不能
empty_value: （空欄）
total: 合計
items: 件数
commentary: 解説
range: "{low}〜{high}"
point: "{value}ポイント"
points: "{value}ポイント"

join:
  sentences: ""
  items: 、
  tags: ・
  or: または
  last: "{items}、{last}"
  more: "{items}、ほか{more}件"
  quote: 「{text}」
  aside: "{text}（{aside}）"

site:
  title: 評価レポート
  overview: 概要
  menu: サイト
  skip: 本文へ移動
  breadcrumbs: 現在位置
  contents: このページの内容
  search: 検索
  found: "#件見つかりました"
  none_found: 見つかりませんでした。
  footer: reportgen で作成

overview:
  contents: 目次
  cases: ケース一覧
  case: ケース
  number: 番号
  count: "{count}ケース"
  macro: マクロ平均
  binary: 二値判定
  note: 値に添えた範囲は{level}信頼区間です。
  note_mixed: 値に添えた範囲は信頼区間です。信頼水準はケースごとの設定によります。
  verdicts: 要求事項のある{count}ケースの内訳は、{tally}です。
  downloads: データ
  results.csv: 表計算ソフト用
  results.json: プログラム用

cell:
  tp: TP・検出
  fn: FN・見逃し
  fp: FP・過検出
  tn: TN・正しく通過
count:
  tp: 検出
  fn: 見逃し
  fp: 過検出
  tn: 正しく通過

matrix:
  heading: 混同行列
  actually_positive: 実際は{positive_name}
  actually_negative: 実際は{negative_name}
  judged_positive: "{positive_name}と判定"
  judged_negative: "{negative_name}と判定"
  meaning: ここでは{positive}を陽性とします。
  meaning_unnamed: 陽性とは見つけたい対象のことで、「良い結果」という意味ではありません。
  score: 正しい判定は{right}件、誤った判定は{wrong}件です。
  corner: 実際 ↓ 判定 →
  shading: 行が実際のクラス、列が判定です。対角線上の太字が正しい判定です。色が濃いほど行に占める割合が大きく、誤りは目立つように濃いめに塗っています。
  cut: 全{classes}クラスのうち、誤りに関わる件数が多い{shown}クラスを示します。
  others: その他
  download: 混同行列の全体（CSV）

headline:
  finds_nothing: この判定は、1件も見つけられていません。
  hasty: この判定は「あわてもの」で、誤りの多くが過検出です。
  absent_minded: この判定は「ぼんやりもの」で、誤りの多くが見逃しです。
  no_errors: この標本では、誤判定はありませんでした。
  balanced: 適合率と再現率は同程度です。
  plain: "{n}件のうち、正しい判定は{right}件です。"
lead:
  only_negatives: "{negative}{negatives}件のうち{fp}件を過検出しています。"
  only_negatives_quiet: "{negative}{negatives}件に対して、過検出はありません。"
  catches_none: "{positive}{positives}件を{positives||すべて}見逃しています。"
  only_false_alarms: "{positive}と判定した{fp}件は、{fp||いずれも}過検出です。"
  no_alarms: "{positive}と判定したものはありません。"
  hasty: "{positive}{positives}件のうち{tp}件を検出していますが、{positive}と判定した{alarms}件のうち{fp}件は過検出です。"
  misses: "{positive}{positives}件のうち{fn}件を見逃しています。"
  catches: "{positive}{positives}件のうち{tp}件を検出しています。"
  catches_all: "{positive}{positives}件を{positives||すべて}検出しています。"
  some_false: "{positive}と判定した{alarms}件のうち、過検出は{fp}件です。"
  none_false: 過検出はありません。
  classes: "{classes}クラス全体の正答率は{accuracy}（{level}信頼区間 {interval}）、マクロF1は{f1}です。"
finding:
  accuracy_trap:
    below: 正答率{accuracy}は、すべてを{name}と判定した場合の{share}を上回っていません。
    within: 正答率は{accuracy}ですが、すべてを{name}と判定するだけでも{share}になります。信頼区間の下限は{low}なので、それより良いとは言い切れません。
  balanced: 適合率は{precision}、再現率は{recall}です。
  no_errors: ただし{n}件の標本からは、真の誤り率が最大で{hidden}である可能性を否定できません（信頼水準{level}）。
  no_misses: 再現率も、信頼区間の下限は{low}です。
  one_class:
    positives: 標本には{positive}しか含まれないため、過検出については何も分かりません。
    negatives: 標本に{positive}が含まれないため、見逃しについては何も分かりません。
    classes: 標本には実際のクラスが1つしかないため、ほかのクラスについては何も分かりません。
  few_positives: "{positive}が{positives}件しかないため、再現率は不確かです（{level}信頼区間 {interval}）。"
  confused_pair: 最も多い誤りは{actual}を{predicted}と判定するもので、誤り{wrong}件のうち{count}件を占めます。
  classes_never_found: "{names}は、1件も正しく判定できていません。"
  undefined_as_zero: "{names}は適合率または再現率を定義できないため、マクロ平均と加重平均ではその値を0として数えています。"
  reversed_scores: スコアの大小が逆になっています（ROC AUC {auc}）。スコアが高いほど{positive}らしい、という向きになっているか確認してください。
  weakest_slice: "{column}別に見ると、最も弱いのは{value}で、{metric}は{rate}（{total}件中{hits}件）です。それ以外を合わせた値（{rest}）との差は、偶然では説明しにくい大きさです。"
  rows_excluded:
    rows: "{read}行のうち{left_out}行を除外しました。除外した行は、ここに示す数値には含まれません。"
    items: "{read}件のうち{left_out}件を除外しました。除外した分は、ここに示す数値には含まれません。"
    positives: そのうち{count}件は、実際には{positive}です。
  identical_files: 内容がまったく同じデータファイルがあります（{names}）。同じ対象を重複して数えているおそれがあります。
  threshold_differs: 記録された判定が、指定のしきい値による判定と{count}件で食い違っています。数値は記録された判定に基づきます。
tag:
  accuracy_trap: 正答率に注意
  finds_nothing: 検出なし
  hasty: あわてもの
  absent_minded: ぼんやりもの
  balanced: 適合率と再現率が同程度
  no_errors: 誤りなし
  one_class: クラスが1つだけ
  few_positives: 陽性が少ない
  confused_pair: 最多の取り違えあり
  classes_never_found: 正解のないクラスあり
  undefined_as_zero: 定義不能を0として平均
  reversed_scores: スコアが逆向き
  weakest_slice: 弱い層あり
  rows_excluded: 除外あり
  identical_files: 同一のファイルあり
  threshold_differs: しきい値と不一致

reason:
  NO_ITEMS: 対象が1件もない
  NO_POSITIVES: 実際に{positive}であるものがない
  NO_NEGATIVES: 実際に{negative}であるものがない
  NO_ALARMS: "{positive}と判定したものがない"
  NO_PASSES: "{negative}と判定したものがない"
  ONLY_TRUE_NEGATIVES: 実際にも判定にも{positive}がない
  NO_FALSE_ALARMS: 過検出が1件もない
  NO_TRUE_NEGATIVES: 正しく{negative}と判定したものがない
  ONE_CLASS: 実際も判定も1つのクラスしかない
  ONE_ACTUAL_CLASS: 実際のクラスが1つしかない
  ONE_PREDICTED_CLASS: 判定されたクラスが1つしかない

metrics:
  heading: 評価指標
  further: その他の指標
  metric: 指標
  question: 問い
  cells: 使うセル
  value: 値
  interval: "{level}信頼区間"
  uses: 使うセル：{cells}
  squares: 小さなマスは混同行列と同じ並びです。はっきり塗ったマスは分子に入るセル、淡いマスは分母にだけ入るセルです。
  bars: 横棒は{level}信頼区間です。
  symbols: Nは件数、Cは正しい判定の数、Eは誤った判定の数、Kは現れたクラスの数、Kaはそのうち実際に存在するクラスの数です。クラスkについて、aは実際の件数、jは判定された件数、P・R・Fは適合率・再現率・F1を表します。
  rough: "{interval}（目安）"
  no_interval: 信頼区間なし
  undefined_because: "{why}ため、定義できません。"
  mean_recall: 実際に存在するクラスの再現率は、平均でどれだけか。

metric:
  accuracy:
    name: 正答率
    question: 判定のうち、どれだけが正しかったか。
    about: 正解率、正確度とも呼びます。一方のクラスがまれだと、それを無視しても高くなるため、多いほうのクラスの割合と比べて読みます。
  precision:
    name: 適合率
    question: "{positive}と判定したうち、どれだけが本当にそうだったか。"
    about: 精度、陽性的中率とも呼びます。過検出が困る場面で重視します。陽性がまれになるほど下がります。
  recall:
    name: 再現率
    question: "{positive}のうち、どれだけを検出できたか。"
    about: 感度、真陽性率とも呼びます。見逃しが困る場面で重視します。
  specificity:
    name: 特異度
    question: "{negative}のうち、どれだけを正しく判定できたか。"
    about: 真陰性率とも呼びます。再現率と同じく、陽性の多さには左右されません。
  npv:
    name: 陰性的中率
    question: "{negative}と判定したうち、どれだけが本当にそうだったか。"
    about: 陰性という判定をどこまで信用できるかを表します。陽性がまれになるほど上がります。
  fpr:
    name: 偽陽性率
    question: "{negative}のうち、どれだけを過検出したか。"
    about: あわてものの誤り（第1種の誤り、α過誤）の割合です。100%から特異度を引いた値です。
  fnr:
    name: 偽陰性率
    question: "{positive}のうち、どれだけを見逃したか。"
    about: ぼんやりものの誤り（第2種の誤り、β過誤）の割合です。100%から再現率を引いた値です。
  prevalence:
    name: 陽性の割合
    question: 全体のうち、どれだけが実際に{positive}だったか。
    about: 医療では有病率、検査工程では不良率にあたります。判定ではなく標本の性質ですが、正答率、適合率、F1スコアはこの値に左右されます。
  f1:
    name: F1スコア
    question: 適合率と再現率は、ともに高いか。
    about: F値とも呼びます。2つの調和平均で、低いほうに近い値になります。真陰性は計算に入りません。
  fbeta:
    name: Fβスコア
    question: 再現率を適合率のβ倍重視したとき、ともに高いか。
    about: βが1より大きいと再現率を、1より小さいと適合率を重視します。
  balanced_accuracy:
    name: バランス正答率
    question: 両クラスが同数だったら、正答率はどれだけか。
    about: クラスごとの再現率の平均です。2クラスの場合、いつも同じ答えを返す判定は50%になります。
  mcc:
    name: マシューズ相関係数
    question: 判定は実際とどれだけ連動しているか。
    about: すべてのセルを使います。1は完全な一致、0は偶然と同程度、−1はすべて逆であることを表します。
  kappa:
    name: カッパ係数
    question: 実際との一致は、偶然をどれだけ上回るか。
    about: コーエンのカッパ係数です。1は完全な一致、0は同じ割合で当て推量をした場合と同程度であることを表します。
  lr_plus:
    name: 陽性尤度比
    question: "{positive}と判定されると、{positive}であるオッズは何倍になるか。"
    about: 再現率を偽陽性率で割った値です。1なら、陽性という判定から何も分かりません。
  lr_minus:
    name: 陰性尤度比
    question: "{negative}と判定されると、{positive}であるオッズは何倍になるか。"
    about: 偽陰性率を特異度で割った値です。1なら、陰性という判定から何も分かりません。
  roc_auc:
    name: ROC AUC
    question: "{positive}のスコアは、どれだけの割合で{negative}を上回るか。"
    about: しきい値によらず、スコアそのものを評価します。0.5は偶然と同程度です。
    definition: 陽性と陰性のすべての組のうち、陽性のスコアが高い組の割合（同点は半分と数える）
  average_precision:
    name: 平均適合率
    question: しきい値を下げていっても、適合率を高く保てるか。
    about: 適合率・再現率曲線を1つの値にまとめたものです。でたらめなスコアでは、陽性の割合と同程度になります。
    definition: スコアの値ごとに、再現率の増分とそこでの適合率を掛けて足し合わせた値
  macro_precision:
    name: マクロ適合率
    question: どのクラスも同じ重みで平均すると、適合率はどれだけか。
    about: まれなクラスも、多いクラスと同じだけ影響します。
  macro_recall:
    name: マクロ再現率
    question: どのクラスも同じ重みで平均すると、再現率はどれだけか。
    about: まれなクラスでも、見逃しが多ければ下がります。
  macro_f1:
    name: マクロF1
    question: どのクラスも同じ重みで平均すると、F1はどれだけか。
    about: クラスごとのF1の平均です。マクロ適合率とマクロ再現率から求めたF1とは異なります。
  weighted_precision:
    name: 加重適合率
    question: クラスの件数で重みづけすると、適合率はどれだけか。
    about: 件数の多いクラスでほぼ決まります。
  weighted_recall:
    name: 加重再現率
    question: クラスの件数で重みづけすると、再現率はどれだけか。
    about: 常に正答率と一致します。
  weighted_f1:
    name: 加重F1
    question: クラスの件数で重みづけすると、F1はどれだけか。
    about: まれなクラスをまったく検出できなくても、高くなることがあります。
  micro_precision:
    name: マイクロ適合率
    question: 全クラスの件数を合算すると、適合率はどれだけか。
    about: 1件に1つのラベルを付ける場合は、正答率と一致します。
  micro_recall:
    name: マイクロ再現率
    question: 全クラスの件数を合算すると、再現率はどれだけか。
    about: 1件に1つのラベルを付ける場合は、正答率と一致します。
  micro_f1:
    name: マイクロF1
    question: 全クラスの件数を合算すると、F1はどれだけか。
    about: 1件に1つのラベルを付ける場合は、正答率と一致します。

bubbles:
  beside: ほかのケースとの比較
  alone: 適合率・再現率・F1
  description: 横軸が適合率、縦軸が再現率、面積がF1のバブルチャート。
  tooltip: "{name}：適合率{precision}、再現率{recall}、F1 {f1}。"
  caption: バブルの面積がF1です。背景の薄いバブルは、その位置でのF1を表します。
  zoomed: 軸は{low}から始まります。
  whiskers: 強調したバブルを通る線は{level}信頼区間です。
  arrow: 矢印はベースラインからこのケースへの変化です（バブルが重なる場合は省略します）。
  ring: 白抜きの丸は、F1が0またはほぼ0であることを表します。
  macro: 多クラスのケースは、マクロ平均の位置に置いています。
  key: 番号の対応：{key}。
  numbered: 番号は表の番号と同じです。
  crowded: 密集しているバブルには、ラベルを付けていません。
  unplotted: "{names}は、適合率または再現率を定義できないため描いていません。"

classes:
  heading: クラスごとの指標
  class: クラス
  support: 実際の件数
  judged: 判定された件数
  note: 各クラスを陽性、それ以外を陰性とした値です。値に添えた範囲は{level}信頼区間です。
  cut: 全{classes}クラスのうち、F1が低い{shown}クラスを示します。
  download: 全クラスの指標（CSV）
  bubbles: クラスごとのバブル
  confusions: 取り違えの多い組み合わせ
  actual: 実際
  judged_as: 判定
  items: 件数
  share: 実際のクラスに占める割合
  confusions_cut: 全{kinds}通りの誤りのうち、多いほうから{shown}通りを示します。

scores:
  heading: スコア
  roc: 横軸が偽陽性率、縦軸が再現率のROC曲線。
  roc_caption: ROC曲線。左上に近いほど、スコアが両クラスをよく分けています。破線は偶然の水準です。
  precision_recall: 横軸が再現率、縦軸が適合率の曲線。
  precision_recall_caption: 適合率・再現率曲線。再現率を上げると適合率がどれだけ下がるかを示します。
  operating_point: 現在の判定
  no_curves: 曲線を描くには、両方のクラスのデータが必要です。
  other_thresholds: しきい値を変えた場合
  threshold: しきい値
  by_threshold: しきい値ごとの再現率、適合率、特異度。
  threshold_caption: しきい値を下げると検出が増え、過検出も増えます。
  marker: 縦の破線が現在のしきい値です。
  in_use: 現在
  cheapest: コスト最小
  table_note: スコアがしきい値以上のとき{positive}と判定します。この表を見て選んだしきい値は、新しいデータでは成績が下がる傾向があります。

slices:
  zeroed: "{names}の定義できない値は、0として平均"
  emptied: "{names}は、すべて除外されています。"
  heading: "{column}別の結果"
  note: 各割合には、分子と分母の件数、および{level}信頼区間を添えています。
  description: 層ごとの{metric}とその信頼区間。
  caption: "{metric}と{level}信頼区間。破線は標本全体の値です。"
  cut: 全{slices}層のうち、値の低い{shown}層を示します。

verdict:
  pass: 合格
  inconclusive: 判定保留
  fail: 不合格
  headline:
    pass: 総合判定：合格。
    inconclusive: 総合判定：判定保留。
    fail: 総合判定：不合格。
  checks: 要求事項{count}件を確認した結果は、{tally}です。
  tally:
    pass: 合格{count}件
    inconclusive: 判定保留{count}件
    fail: 不合格{count}件
  named:
    fail: 満たしていない要求事項：{rules}。
    inconclusive: 満たすと言い切れない要求事項：{rules}。
  estimate_only: 合格のうち{count}件は推定値だけによるもので、偶然のばらつきを考慮していません。
  left_out: 除外した{count}件は、この合否に反映されていません。
requirements:
  heading: 要求事項
  rule: 基準
  verdict: 合否
  evidence: 推定値と信頼区間
  reason: 理由
  slice: "{column}が{value}"
  class: クラス{label}
  note: 推定値が基準を満たさなければ不合格、{level}信頼区間の全体が満たせば合格、それ以外は判定保留です。件数の基準は、件数そのもので判定します。
  bars: 横棒に重ねた破線が基準値です。
subject:
  estimate: 推定値
  count: 件数
  difference: ベースラインとの差
ground:
  breaks:
    at_least: "{subject}が{bound}を下回っています。"
    at_most: "{subject}が{bound}を上回っています。"
  estimate_keeps:
    at_least: "{subject}は{bound}以上です。"
    at_most: "{subject}は{bound}以下です。"
  interval_keeps:
    at_least: 信頼区間の下限（{limit}）でも{bound}以上です。
    at_most: 信頼区間の上限（{limit}）でも{bound}以下です。
  straddles:
    at_least: "{subject}は基準（{bound}以上）を満たしますが、信頼区間の下限は{limit}です。"
    at_most: "{subject}は基準（{bound}以下）を満たしますが、信頼区間の上限は{limit}です。"
  undefined: "{why}ため{subject}を定義できず、基準を満たすとは言えません。"
  no_interval: "{subject}は基準を満たしますが、このデータでは信頼区間を求められないため、合格とは言い切れません。"
  all_excluded: この層はすべて除外されているため、基準を満たすとは言えません。
  unequal_totals: 件数の母数が異なるため（このケースは{own}件、ベースラインは{other}件）、件数からは優劣を判断できません。比べるには、割合で基準を定めてください。
  items_lacking: 両方が判定した対象では基準を満たします。ただし、ベースラインが判定した対象の一部が、このケースでは除外されているか欠けています。結論を出すには、それらも判定してください。
  estimate_only: 基準の指定に従い、信頼区間は考慮していません。
  rough: 標本が小さいため、この信頼区間は目安です。
needed:
  among: 同じ割合のままなら、{items}が約{needed}件（現在{now}件、{within}では約{overall}件）あれば結論が出ます。
  items: 同じ割合のままなら、約{needed}件（現在{now}件）あれば結論が出ます。
  scaled: 同じ傾向のままなら、{within}でおよそ{overall}件あれば結論が出ます。
  baseline_too: ベースラインの標本も、同じ比率で増やす必要があります。
  in_all: 全体
  in_slice: この層の合計
  never: 推定値が基準値と同じか、ごく近いため、同じ傾向のまま件数を増やしても結論は出ません。
  positives: "{positive}"
  negatives: "{negative}"
  alarms: "{positive}と判定されるもの"
  passes: "{negative}と判定されるもの"
  other_than: "{label}以外"
gate:
  line: "{evidence}。{reason}"

comparison:
  heading: ベースラインとの比較
  outcome:
    better: ベースラインより優れています。
    worse: ベースラインより劣っています。
    mixed: ベースラインより良い面と悪い面があります。
    no_evidence: ベースラインとの差は確認できません。
  paired: 両方が判定した{n}件のうち、誤りが正解に変わったもの（改善）は{fixed}件、正解が誤りに変わったもの（悪化）は{broken}件です（マクネマーの正確検定で p {p}）。
  independent: 2つは独立した標本で、ベースラインとの差は{difference}です。
  difference: "{metric}で{value}（{interval}）"
  gains: 信頼区間の全体が0を上回る差は、{differences}です。
  losses: 信頼区間の全体が0を下回る差は、{differences}です。
  classes_gained: "{names}の再現率は、明らかに上がっています。"
  classes_lost: "{names}の再現率は、明らかに下がっています。"
  by_class: クラスごとの再現率
  classes_cut: 全{classes}クラスのうち、再現率の変化が大きい{shown}クラスを示します。
  class_by_class:
    better: クラスごとに比べると、このケースのほうが正しく判定できています。
    worse: クラスごとに比べると、ベースラインのほうが正しく判定できています。
  shared_file: 2つは同じデータを一部含むため厳密には独立でなく、信頼区間がずれているおそれがあります。両方でID列を指定すると、対応のある比較になります。
  lead_only: ただし全体の検定では裏づけられず、複数の指標のどれかが偶然目立つこともあるため、手がかりにとどめてください。
  not_equal: これは、両者が同等であることを示すものではありません。
  others: 片方だけが判定したもの（このケースのみ{this}件、ベースラインのみ{baseline}件）は、比較に含まれません。
  prevalence_differs: 2つの標本ではクラスの割合が異なります。それだけでも正答率、適合率、F1は変わるため、これらの差から優劣は決められません。
  basis:
    paired: ベースラインは{name}です。対応のある比較で、この節の数値はすべて、両方が判定した{n}件に基づきます。
    independent: ベースラインは{name}です。対応のない、独立した標本どうしの比較です。
  open: ベースラインのレポート
  baseline: ベースライン
  this: このケース
  change: 差
  note: 差は、このケースからベースラインを引いた値です。求める方法がある指標には{level}信頼区間を添えています。
  delong: ROC AUCの差は、DeLong検定で p {p} です。

costs:
  heading: 誤りのコスト
  total: 過検出1件のコストを{fp}、見逃し1件を{fn}とすると、誤りのコストは {sum} = {total} です。
  cheaper: すべてを{negative}と判定する場合と、すべてを{positive}と判定する場合の安いほう（{simplest}）を下回っています。
  no_cheaper:
    never: すべてを{negative}と判定する場合のコスト（{simplest}）を下回っていません。
    always: すべてを{positive}と判定する場合のコスト（{simplest}）を下回っていません。
  cheapest: しきい値を{threshold}にすると、コストは最小の{total}になります。ただしこのデータで選んだ値なので、新しいデータでの効果はこれより小さいと見込んでください。
  no_better_threshold: このデータでは、しきい値をどう変えてもコストは下がりません。
  no_threshold: このデータでは、どのしきい値でも、すべてを{negative}と判定する場合よりコストは下がりません。
  policy: 方針
  this: この判定
  never: すべてを{negative}と判定
  always: すべてを{positive}と判定
  at_threshold: しきい値{threshold}（このデータで選択）
  cost: コスト
  per_item: 1件あたり
field:
  heading: 実運用での見込み
  lead: "{positive}の割合は、この標本では{prevalence}ですが、実運用では{share}です。実運用の{per}件あたりでは、{positive}と判定されるものが約{alarms}件（うち過検出が約{false}件）、見逃しが約{misses}件と見込まれます。"
  cautious: 再現率と特異度がともに信頼区間の下限だった場合、適合率は{precision}になります。
  assumption: 再現率と特異度は、実運用でも変わらないと仮定しています。
  undefined: "{why}ため、実運用での値は求められません。"
  in_sample: この標本
  in_field: "{share}の場合"
  symbol: sは、実運用での{positive}の割合です。

data:
  heading: データ
  rows: {read: 読み込んだ行数, excluded: 除外した行数, used: 使用した行数}
  items: {read: 読み込んだ件数, excluded: 除外した件数, used: 使用した件数}
  reason: 値が{label}：{count}件
  actual: 正解の列
  predicted: 判定の列
  score: スコアの列
  count: 件数の列
  sheet: シート
  threshold: スコア ≥ {threshold}
  rename: ラベルの読み替え
  file: ファイル
  sha256: SHA-256 {hash}
methods:
  heading: 計算方法
  general: 信頼区間は両側、信頼水準{level}です。各対象が互いに独立で、実際に判定する対象と同じように抽出されていること、また正解に誤りがないことを前提とします。
  wilson: "{metrics}：ウィルソンのスコア区間。"
  exact: "{metrics}：クロッパー・ピアソンの正確な区間。"
  f1: F1スコア：TP + FP + FN に占める TP の割合に正答率と同じ方法を適用し、両端の値 x を 2x / (1 + x) に変換。
  newcombe: "{metrics}：ウィルソン区間を二乗和で合成するニューカムの方法。"
  fisher_z: "{metrics}：フィッシャーのz変換に基づくデルタ法。"
  fleiss: "{metrics}：Fleiss–Cohen–Everitt の標準誤差。"
  log: "{metrics}：対数法。"
  takahashi: "{metrics}：Takahashi ら（2022）のデルタ法。"
  delong: "{metrics}：DeLong法。数値はすべてのスコアから求め、間引いているのは曲線の描画だけです。"
  rough: 「目安」と付した区間は、{below}件未満の標本では狭くなりすぎる傾向があります。
  beta: Fβスコアは β = {beta} で計算しています。
  averages: マクロ平均と加重平均は、実際または判定に現れたクラスを対象とし、定義できない値は0として数えます。
  slices: 「最も弱い」と述べるのは、検定した層の数を考慮しても（ボンフェローニ法）、それ以外との差が認められる場合だけです。
  paired: 対応のある差にはニューカムの方法を、ROC AUCの差にはDeLong法を使います。優劣は、正誤についてのマクネマーの正確検定で決めます。
  independent: 独立した標本の差にはニューカムのハイブリッドスコア区間を、ROC AUCの差にはDeLong法を使います。優劣は、正答率の差の信頼区間で決めます。ただし標本間でクラスの割合が異なる場合は、クラスで層別した正誤についてのコクラン・マンテル・ヘンツェル検定で決めます。
  verdicts: 要求事項は、丸める前の値で1件ずつ判定します。要求事項の数による補正はしていません。
  rounding: 数値の四捨五入は、表示のときにだけ行います。
record:
  heading: 記録
  subject: 評価対象
  date: 日付
  data: データ
  truth: 正解の根拠
  limitations: 制約事項
  prepared_by: 作成者
  approved_by: 承認者
  own: {case: ケースファイル, data: データファイル}
  baseline: {case: ベースラインのケース, data: ベースラインのデータ}
  tool: ツール
  name: 氏名
  signature: 署名
  name_and_signature: 氏名・署名
  signed_on: 日付

explorer:
  invitation: 4つの件数を変えてみてください。初期値は{title}の値です。
  caption: 色の付いたバブルが件数に合わせて動きます。灰色は最初の位置です。バブルの面積がF1です。
  invalid: 件数は0以上の整数で入力してください。
  unplotted: 適合率または再現率を定義できないため、バブルは描いていません。

glossary:
  title: 用語集
  lead: 陽性とは、不良や病気など、見つけたい対象のことです。「良い結果」という意味ではありません。
  terms: 基本の用語
  term:
    tp: 真陽性（TP）
    fp: 偽陽性（FP）
    fn: 偽陰性（FN）
    tn: 真陰性（TN）
    interval: 信頼区間
    undefined: 定義不能
  meaning:
    tp: 陽性のものを、正しく陽性と判定すること。
    fp: 陰性のものを、誤って陽性と判定すること。過検出、あわてものの誤り（第1種の誤り、α過誤）とも呼びます。
    fn: 陽性のものを、誤って陰性と判定すること。見逃し、ぼんやりものの誤り（第2種の誤り、β過誤）とも呼びます。
    tn: 陰性のものを、正しく陰性と判定すること。
    interval: 標本と矛盾しない真の値の範囲。信頼水準95%なら、標本を20回取るとおよそ19回は、区間が真の値を含みます。
    undefined: 分母が0になり、この標本ではその問いに答えられないこと。値が0であることとは違います。
  binary: 二値判定の指標
  per_class: 多クラスの平均
  with_classes: 多クラスの場合
  from: "{low}以上"
  facts: 範囲：{range}。{better}信頼区間：{interval}。ケースファイルでの名前：{id}。
  better:
    higher: 高いほど良い指標です。
    lower: 低いほど良い指標です。
    neither: 高低に良し悪しはありません。
  interval:
    proportion: ウィルソン法またはクロッパー・ピアソン法
    f1: TP + FP + FN に占める TP の区間から変換
    newcombe: ニューカムの方法（2クラスの場合）
    fisher_z: フィッシャーのz変換に基づくデルタ法（2クラスの場合）
    fleiss: Fleiss–Cohen–Everitt 法
    log: 対数法
    takahashi: デルタ法
    delong: DeLong法
    none: なし

diff:
  heading: 結果の変化
  nothing: "{count}ケースのいずれにも変化はありません。"
  tally: 変化あり{changed}件、追加{added}件、削除{removed}件、変化なし{same}件です。
  added: 追加：{names}
  removed: 削除：{names}
  also_changed: ほかに変化のあったケース：{names}
  before: 変更前
  after: 変更後
  change: 差
  findings: 所見
  estimate_only: （推定値で判定）
  cut: ほかに{more}個の数値が変化しました。
  caution: ここに示すのは数値の変化で、偶然を超える差かどうかの検定ではありません。検定するには、ケースにベースラインを指定してください。

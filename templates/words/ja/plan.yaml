plan:
  title: 標本の計画：{rule}
  items: 対象
  lead: 信頼水準{level}でこれを示すには、基準に反するものが1件もない場合でも、{kind}が{items}件必要です。
  ask_power: 実際には誤りが出るものです。見込みの割合を --expect で指定すると、合格が見込める件数を示します。
  powered: "{kind}を{items}件集め、誤りは{errors}件まで許容します。真の割合が{expected}なら、{power}以上の確率で合格します（信頼水準{level}）。"
  stable: 許容できる誤りが1件増えるまでは、件数を少し増やすとこの確率がかえって下がります。{items}件（誤り{errors}件まで）以上なら、常に{power}以上です。
  errors: 許容する誤り
  needed: 必要な件数
  chance: "{expected}での合格確率"
  note:
    fixed: 件数は試験の前に決めてください。合格するまで追加すると、誤って合格する確率が上がります。
    exact: "この計画は、ケースに「interval: exact」を指定したときの合否と一致します。"
    independent: 対象は互いに独立である必要があります。同じ部品を何度見ても1件です。
    two_sided: 信頼水準は両側です。よく知られた「95%なら59件、99%なら299件」は片側95%の値で、ここでは --confidence 90% に当たります。

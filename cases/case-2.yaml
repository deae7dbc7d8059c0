# The counts are made up, for teaching.
title:
  en: "Case 2: raising the alarm too easily"
  ja: ケース2：すぐに警報を出す
positive: {en: defective, ja: 不良品}
negative: {en: good, ja: 良品}
counts: {tp: 12, fp: 43, fn: 1, tn: 44}
commentary:
  en: |
    This made-up judge stops anything doubtful. That buys a recall of {{ recall }}, and the price is {{ fp }} false alarms:
    precision is only {{ precision }}.

    In a hospital, false alarms mean re-tests for healthy people. In a factory, they mean good units scrapped or
    inspected again, which raises the unit cost. The trade can still be right when a miss is far worse than a second look.
  ja: |
    この架空の判定は、少しでも疑わしいものをすべて止めます。再現率は{{ recall }}に達しますが、その代償が{{ fp }}件の過検出で、適合率は{{ precision }}にとどまります。

    過検出は、病院では健康な人の再検査を、工場では良品の廃棄や再検査による原価の上昇を意味します。
    それでも、見逃しの損失が再確認の手間よりはるかに大きいなら、妥当な選択になりえます。

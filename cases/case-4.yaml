# The counts are made up, for teaching.
title:
  en: "Case 4: middling, but in balance"
  ja: ケース4：ほどほどだが釣り合っている
positive: {en: defective, ja: 不良品}
negative: {en: good, ja: 良品}
counts: {tp: 8, fp: 6, fn: 5, tn: 81}
commentary:
  en: |
    This made-up judge leads in neither precision ({{ precision }}) nor recall ({{ recall }}). Yet its F1 of {{ f1 }} is above
    that of [case 2](case-2.yaml), {{ case-2.f1 }}, and of [case 3](case-3.yaml), {{ case-3.f1 }}.

    F1 is the harmonic mean of precision $P$ and recall $R$, and stays near the lower of the two:

    $$F_1 = \frac{2PR}{P + R}$$
  ja: |
    この架空の判定は、適合率（{{ precision }}）も再現率（{{ recall }}）も一番ではありません。
    それでもF1スコアは{{ f1 }}で、[ケース2](case-2.yaml)の{{ case-2.f1 }}や[ケース3](case-3.yaml)の{{ case-3.f1 }}を上回ります。

    F1スコアは適合率 $P$ と再現率 $R$ の調和平均で、低いほうに近い値になるからです。

    $$F_1 = \frac{2PR}{P + R}$$

# The counts are made up, for teaching.
title:
  en: "Example: reading a matrix"
  ja: 例：混同行列を読む
positive: {en: defective, ja: 不良品}
negative: {en: good, ja: 良品}
counts: {tp: 8, fp: 1, fn: 2, tn: 89}
commentary:
  en: |
    A made-up inspection of {{ n }} items, of which {{ positives }} are really defective.

    Read the top row across for recall: {{ tp }} of the {{ positives }} defective items were caught, which is {{ recall }}.
    Read the left column down for precision: {{ tp }} of the {{ alarms }} alarms were real, which is {{ precision }}.
    Both have the same numerator, $\mathrm{TP}$, and differ only in what they divide it by.
  ja: |
    説明のための架空の検査です。{{ n }}件のうち、実際の不良品は{{ positives }}件です。

    上の行を横に読むと再現率になります。不良品{{ positives }}件のうち{{ tp }}件を検出したので、{{ recall }}です。
    左の列を縦に読むと適合率になります。不良品と判定した{{ alarms }}件のうち{{ tp }}件が本当に不良品だったので、{{ precision }}です。
    どちらも分子は $\mathrm{TP}$ で、違うのは分母だけです。

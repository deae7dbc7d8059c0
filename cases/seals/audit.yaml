# The data is made up; _make_seals.py writes it.
title: {en: "Seal inspection: acceptance (made up)", ja: シール外観検査：受入評価（架空）}
terms: inspection
positive: NG
metrics: [fnr, fpr]
predictions:
  file: seals.csv.gz
  actual: truth
  predicted: camera
  unit: seal
  undecided: [retry]
  undecided_as: positive
  slices: [defect, press]
require:
  - miss_rate <= 1.2%
  - {rule: miss_rate <= 2%, each: defect, except: [""]}
  - false_alarm_rate <= 5000ppm
  - undecided_rate <= 0.2%
costs: {fp: 1, fn: 50}
record:
  date: 2026-12-31
  data:
    en: Made-up seals from three presses over one year, both faces of each, with defective ones over-represented
    ja: 3台のプレスで1年間に作った架空のシール。表裏の両面を撮影（不良品を多めに含む）
  truth: {en: Inspection under a microscope (made up), ja: 顕微鏡による検査（架空）}
  limitations: {en: One size of seal only, ja: シールの寸法は1種類のみ}

# The latest month of the made-up year, with the months before it as its history.
title: {en: "Seal inspection: monthly report (made up)", ja: シール外観検査：月次報告（架空）}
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
  period: {column: inspected, by: month, report: latest}
require:
  - miss_rate <= 2%
  - false_alarm_rate <= 1%

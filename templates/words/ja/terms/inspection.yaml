term:
  judge: 検査

metric:
  recall:
    name: 検出率
  fnr:
    name: 見逃し率
  fpr:
    name: 過検出率
  prevalence:
    name: 標本の不良率
  selection_rate:
    name: 不良判定率
positive: 不良品
negative: 良品

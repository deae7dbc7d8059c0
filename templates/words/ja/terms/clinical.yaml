term:
  judge: 検査
  false_alarm: 偽陽性
  miss: 偽陰性
  passed: 正しく陰性

metric:
  recall:
    name: 感度
  precision:
    name: 陽性的中率
  accuracy:
    name: 正診率
  prevalence:
    name: 有病率
  selection_rate:
    name: 陽性率

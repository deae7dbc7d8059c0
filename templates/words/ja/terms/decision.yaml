term:
  false_alarm: 誤った選定
  miss: 取りこぼし
  missed: 取りこぼし
  caught: 選定
  passed: 正しく見送り

metric:
  recall:
    name: 真陽性率
  selection_rate:
    name: 選定率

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

subset:
  slice: "{column}が{value}"
  class: クラス{label}

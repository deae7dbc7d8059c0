finding:
  confused_pair: 最も多い誤りは{actual}を{predicted}と判定するもので、誤り{wrong}件のうち{count}件を占めます。
  classes_never_found: "{names}は、1件も正しく判定できていません。"
  undefined_as_zero: "{names}は<precision>または<recall>を定義できないため、マクロ平均と加重平均ではその値を0として数えています。"

tag:
  confused_pair: 最多の取り違えあり
  classes_never_found: 正解のないクラスあり
  undefined_as_zero: 定義不能を0として平均

classes:
  heading: クラスごとの指標
  class: クラス
  support: 実際の件数
  judged: 判定された件数
  note: 各クラスを陽性、それ以外を陰性とした値です。値に添えた範囲は{level}信頼区間です。
  cut: 全{classes}クラスのうち、F1が低い{shown}クラスを示します。
  download: 全クラスの指標（CSV）
  bubbles: クラスごとのバブル
  confusions: 取り違えの多い組み合わせ
  actual: 実際
  judged_as: 判定
  items: 件数
  share: 実際のクラスに占める割合
  confusions_cut: 全{kinds}通りの誤りのうち、多いほうから{shown}通りを示します。

methods:
  averages: マクロ平均と加重平均は、実際または判定に現れたクラスを対象とし、定義できない値は0として数えます。

finding:
  reversed_scores: スコアの大小が逆になっています（ROC AUC {auc}）。スコアが高いほど{positive}らしい、という向きになっているか確認してください。

tag:
  reversed_scores: スコアが逆向き

scores:
  heading: スコア
  roc: 横軸が偽陽性率、縦軸が再現率のROC曲線。
  roc_caption: ROC曲線。左上に近いほど、スコアが両クラスをよく分けています。破線は偶然の水準です。
  precision_recall: 横軸が再現率、縦軸が適合率の曲線。
  precision_recall_caption: 適合率・再現率曲線。再現率を上げると適合率がどれだけ下がるかを示します。
  operating_point: 現在の判定
  no_curves: 曲線を描くには、両方のクラスのデータが必要です。
  other_thresholds: しきい値を変えた場合
  threshold: しきい値
  by_threshold: しきい値ごとの再現率、適合率、特異度。
  threshold_caption: しきい値を下げると検出が増え、過検出も増えます。
  marker: 縦の破線が現在のしきい値です。
  in_use: 現在
  table_note: スコアがしきい値以上のとき{positive}と判定します。この表を見て選んだしきい値は、新しいデータでは成績が下がる傾向があります。

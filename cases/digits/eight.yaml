title: {en: "Digits: is it an 8?", ja: 数字：「8」かどうかの判定}
positive: 8
negative: [0, 1, 2, 3, 4, 5, 6, 7, 9]
predictions: {file: predictions.csv, actual: digit, probability: logistic_8, threshold: 0.5}
commentary:
  en: |
    The [logistic regression's](logistic.yaml) probability of “8”, read as a yes or no. It ranks the images well
    (ROC AUC {{ roc_auc }}), but ranking says nothing of whether 30% means 30%. The calibration slope does: it is
    {{ calibration_slope }}, where 1 is right.
  ja: |
    [ロジスティック回帰](logistic.yaml)が出した「8」の確率を、二値判定として評価しました。画像の順位付けは良好ですが（ROC AUC {{ roc_auc }}）、それだけでは「30%」が本当に30%かどうかは分かりません。それを表す較正の傾きは、理想の1に対して{{ calibration_slope }}です。

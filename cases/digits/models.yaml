# _make_predictions.py writes the data file.
title: {en: "Digits: which model is best?", ja: 数字：どのモデルが最も良いか}
predictions: {file: predictions.csv, actual: digit}
judges:
  logistic:
    title: {en: Logistic regression, ja: ロジスティック回帰}
    probability:
      {0: logistic_0, 1: logistic_1, 2: logistic_2, 3: logistic_3, 4: logistic_4,
       5: logistic_5, 6: logistic_6, 7: logistic_7, 8: logistic_8, 9: logistic_9}
  forest:
    title: {en: Random forest, ja: ランダムフォレスト}
    probability:
      {0: forest_0, 1: forest_1, 2: forest_2, 3: forest_3, 4: forest_4,
       5: forest_5, 6: forest_6, 7: forest_7, 8: forest_8, 9: forest_9}
  bayes:
    title: {en: Naive Bayes, ja: ナイーブベイズ}
    probability:
      {0: bayes_0, 1: bayes_1, 2: bayes_2, 3: bayes_3, 4: bayes_4,
       5: bayes_5, 6: bayes_6, 7: bayes_7, 8: bayes_8, 9: bayes_9}
require: [accuracy >= 90%]
commentary:
  en: |
    Three real models, fitted and tested as described for [the logistic regression](logistic.yaml). Ranking is not
    everything: naive Bayes is sure of its mistakes, so its log loss is {{ models/bayes.log_loss }}, against
    {{ models/logistic.log_loss }} for the logistic regression.
  ja: |
    実際に学習させた3つのモデルの比較です。学習と評価の方法は[ロジスティック回帰のケース](logistic.yaml)と同じです。
    順位だけでは分からないこともあります。ナイーブベイズは誤った判定にも高い確率を付けるため、対数損失は{{ models/bayes.log_loss }}で、ロジスティック回帰の{{ models/logistic.log_loss }}を大きく上回ります。

# _make_predictions.py writes the data file.
title: {en: "Digits: a logistic regression", ja: 数字：ロジスティック回帰による手書き認識}
predictions:
  file: predictions.csv
  actual: digit
  probability:
    0: logistic_0
    1: logistic_1
    2: logistic_2
    3: logistic_3
    4: logistic_4
    5: logistic_5
    6: logistic_6
    7: logistic_7
    8: logistic_8
    9: logistic_9
  id: image
commentary:
  en: |
    A logistic regression was fitted to the first half of scikit-learn's digits data (8 × 8 pixels, scaled to 0–1,
    default settings). These are its probabilities for the other {{ n }} images, which it had not seen.
    The digit with the highest probability is its judgement.

    One overall figure hides a spread: recall is {{ classes.0.recall }} for “0” but {{ classes.3.recall }} for “3”.
    Each writer gave many images, so the items are not fully independent, and the intervals are somewhat too narrow.

    The images and their labels are from *Optical Recognition of Handwritten Digits* by E. Alpaydin and C. Kaynak
    (UCI Machine Learning Repository, 1998), as shipped with scikit-learn.
  ja: |
    scikit-learn の digits データ（8×8画素、0〜1に変換）の前半でロジスティック回帰を既定の設定で学習し、学習に使っていない後半の{{ n }}枚を予測した結果です。確率が最も高い数字を判定としています。

    全体の数値だけでは、クラスごとの差は見えません。再現率は「0」が{{ classes.0.recall }}なのに対し、「3」は{{ classes.3.recall }}です。
    なお、同じ人が何枚も書いているため各画像は完全には独立でなく、信頼区間はやや狭めに出ています。

    画像と正解ラベルの出典は、E. Alpaydin と C. Kaynak による *Optical Recognition of Handwritten Digits*（UCI Machine Learning Repository、1998年）で、scikit-learn に同梱されているものです。

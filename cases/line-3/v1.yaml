# The data is made up; _make_boards.py writes it.
title: {en: "Camera v1: in service (made up)", ja: カメラv1：現行版（架空）}
terms: inspection
positive: NG
negative: OK
predictions:
  file: boards.csv
  actual: xray
  score: score_v1
  threshold: 0.5
  slices: [station, shift]
  id: serial
  exclude: [unclear]
commentary:
  en: |
    The data is made up. Overall recall is {{ recall }}, but the slices tell more: {{ slices.station.A.recall }} at
    station A against {{ slices.station.C.recall }} at station C. The X-ray could not decide on {{ rows.excluded }} boards,
    which are left out.
  ja: |
    データは架空のものです。全体の再現率は{{ recall }}ですが、層別に見ると、ステーションAの{{ slices.station.A.recall }}に対してステーションCは{{ slices.station.C.recall }}です。
    X線でも判断できなかった{{ rows.excluded }}枚は除外しています。

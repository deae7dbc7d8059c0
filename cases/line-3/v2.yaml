# The data is made up; _make_boards.py writes it.
title: {en: "Camera v2: audit (made up)", ja: カメラv2：監査（架空）}
terms: inspection
positive: NG
negative: OK
predictions:
  file: boards.csv
  actual: xray
  score: score_v2
  threshold: 0.5
  slices: [station, shift]
  id: serial
  exclude: [unclear]
baseline: v1.yaml
require:
  - recall >= 95%
  - fpr <= 5%
  - {rule: recall >= 90%, each: station}
  - recall >= baseline - 2%
costs: {fp: 1, fn: 20}
field_prevalence: 0.5%
errors: {show: 10, columns: [serial, station, shift, score_v2]}
record:
  subject: {en: "Solder camera, version 2 (made up)", ja: はんだ検査カメラ バージョン2（架空）}
  date: 2026-04-01
  data:
    en: Made-up boards from three stations and two shifts, with defective ones over-represented
    ja: 3つのステーションと2つのシフトから集めた架空の基板（不良品を多めに含む）
  truth: {en: X-ray re-inspection (made up), ja: X線による再検査（架空）}
  limitations:
    en: One board type only. Boards on which the X-ray could not decide are left out.
    ja: 基板は1種類のみ。X線でも判断できなかった基板は除外。
  prepared_by: ""
  approved_by: ""
commentary:
  en: |
    The data is made up. Version 2 is a real improvement: it fixes {{ comparison.fixed }} judgements and breaks
    {{ comparison.broken }}. Being better is not the same as being good enough, though. At station C it catches only
    {{ slices.station.C.recall }} of the defects, so that station needs attention before the camera is accepted.
  ja: |
    データは架空のものです。バージョン2では{{ comparison.fixed }}件の判定が改善し、悪化は{{ comparison.broken }}件でした。
    ただし、以前より良いことと、十分に良いことは別です。ステーションCでは不良の{{ slices.station.C.recall }}しか検出できていないため、受け入れの前に対策が必要です。

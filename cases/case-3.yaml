# The counts are made up, for teaching.
title:
  en: "Case 3: an alarm only when certain"
  ja: ケース3：確実なときだけ警報を出す
positive: {en: defective, ja: 不良品}
negative: {en: good, ja: 良品}
counts: {tp: 1, fp: 0, fn: 12, tn: 87}
commentary:
  en: |
    This made-up judge speaks only when it is certain. Its precision is {{ precision }}, but that rests on {{ alarms }} alarm,
    so the true value could be as low as {{ precision.low }}. The price is {{ fn }} misses: recall is {{ recall }}.

    In a hospital, misses are disease that goes untreated. In a factory, they are defects that reach customers and come
    back as complaints.
  ja: |
    この架空の判定は、確実なときにしか不良品と言いません。適合率は{{ precision }}ですが、根拠はわずか{{ alarms }}件なので、真の値は{{ precision.low }}程度かもしれません。
    その代償が{{ fn }}件の見逃しで、再現率は{{ recall }}です。

    見逃しは、病院では病気の発見の遅れを、工場では不良品の流出と顧客からの苦情を意味します。

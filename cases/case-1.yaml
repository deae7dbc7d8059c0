# The counts are made up, for teaching.
title:
  en: "Case 1: high accuracy, nothing found"
  ja: ケース1：正答率は高いが何も見つけない
positive: {en: defective, ja: 不良品}
negative: {en: good, ja: 良品}
counts: {tp: 0, fp: 1, fn: 1, tn: 98}
commentary:
  en: |
    In this made-up sample only {{ prevalence }} of the items are defective, so passing good items is nearly the whole score.
    The judge reaches {{ accuracy }} accuracy although it misses the defective item and stops a good one.
    Switching it off and passing everything would score {{ majority_share }}.

    Where the thing looked for is rare, ask for recall and precision. Here they are {{ recall }} and {{ precision }}.
  ja: |
    この架空の標本では、不良品は全体の{{ prevalence }}しかありません。そのため、良品を通すだけで正答率のほとんどが決まります。
    不良品を見逃し、良品を誤って止めているのに、正答率は{{ accuracy }}です。検査をやめてすべて通せば{{ majority_share }}になります。

    見つけたいものがまれなときは、再現率と適合率を確かめます。このケースでは、再現率が{{ recall }}、適合率が{{ precision }}です。

field:
  heading: 実運用での見込み
  lead: "{positive}の割合は、この標本では{prevalence}ですが、実運用では{share}です。実運用の{per}件あたりでは、{positive}と判定されるものが約{alarms}件（うち過検出が約{false}件）、見逃しが約{misses}件と見込まれます。"
  cautious: 再現率と特異度がともに信頼区間の下限だった場合、適合率は{precision}になります。
  assumption: 再現率と特異度は、実運用でも変わらないと仮定しています。
  undefined: "{why}ため、実運用での値は求められません。"
  in_sample: この標本
  in_field: "{share}の場合"
  symbol: sは、実運用での{positive}の割合です。

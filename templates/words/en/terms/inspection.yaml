term:
  judge: inspection
  alarm: reject
  alarms: rejects
  an_alarm: a reject
  a_pass: an acceptance
  catches: detects
  caught: detected
  passed: accepted
  raises: gives
  alarmed: were rejected
  never_alarming: accepting everything
  always_alarming: rejecting everything

metric:
  recall:
    name: Detection rate
  fnr:
    name: Miss rate
  fpr:
    name: False-alarm rate
  prevalence:
    name: Defect rate of the sample
  selection_rate:
    name: Reject rate
positive: defective
negative: good

# A phrase writes <alarm>, or <Alarm> with a capital, for one of these, and <recall> for a metric's name.
# The files in terms/ replace them, and any other phrase, for each choice of `terms`.
term:
  judge: judge
  alarm: alarm
  alarms: alarms
  an_alarm: an alarm
  a_pass: a pass
  false_alarm: false alarm
  false_alarms: false alarms
  miss: miss
  misses: misses
  missed: missed
  catches: catches
  caught: caught
  passed: passed
  raises: raises
  alarmed: raised an alarm
  never_alarming: never raising an alarm
  always_alarming: always raising an alarm

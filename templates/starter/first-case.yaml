# One case: how a yes/no judge did on a sample. These counts are made up; put in your own.
title: Solder inspection (made-up example)
positive: defective    # what the judge looks for
negative: good

counts:
  tp: 104              # defective, and caught
  fn: 2                # defective, but missed
  fp: 4                # good, but raised an alarm
  tn: 175              # good, and passed

# With a row for each item in a spreadsheet, replace `counts` with this,
# and set `positive` and `negative` to the labels in the file:
# predictions:
#   file: results.csv
#   actual: truth
#   predicted: judged

# Optional. `reportgen verify` exits 1 unless every rule passes.
# `reportgen plan "recall >= 90%"` says beforehand how many items a rule needs.
require:
  - recall >= 90%
interval: exact        # never passes a judge that is short of a rule more often than it claims

# Markdown. Placeholders are filled in from the counts, so they cannot go stale.
commentary: |
  The camera missed {{ fn }} of {{ positives }} defective boards. Recall is {{ recall }},
  and the sample supports at least {{ recall.low }}.

finding:
  rows_excluded:
    rows: "{left_out} of {read} rows {left_out|was|were} left out, and no figure here includes {left_out|it|them}."
    items: "{left_out} of {read} items {left_out|was|were} left out, and no figure here includes {left_out|it|them}."
    positives: Of what was left out, {count} {count|item is|items are} actually {positive}.
  identical_files: Some data files are exact copies of each other ({names}), so their items may be counted more than once.
  threshold_differs: >-
    For {count} {count|item|items}, the recorded judgement is not what the stated threshold gives.
    The figures use the recorded judgements.

tag:
  rows_excluded: rows left out
  identical_files: identical data files
  threshold_differs: threshold disagrees

data:
  heading: Data
  rows: {read: Rows read, filtered: Rows not selected, excluded: Rows excluded, used: Rows used}
  items: {read: Items read, filtered: Items not selected, excluded: Items excluded, used: Items used}
  reason: "marked {label}: {count}"
  actual: Column of the truth
  predicted: Column of the judgement
  score: Column of the score
  count: Column of the count
  sheet: Sheet
  threshold: score ≥ {threshold}
  rename: Labels renamed
  where: Selection
  condition: "{column} is {values}"
  and: ", and "
  in_memory: From memory, not from a file. The hash is of the columns {columns}.
  file: File
  sha256: SHA-256 {hash}

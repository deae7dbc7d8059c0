# {name} is filled in; {name|one|many} chooses by number, with # for the number. Every catalog has the same keys.
# Quote a phrase that holds a #, or YAML takes the rest of it for a comment.
language: English
positive: positive
negative: negative
undefined: undefined
empty_value: (empty)
total: Total
items: Items
commentary: Commentary
range: "{low} to {high}"
point: "{value} point"
points: "{value} points"

join:
  sentences: " "
  items: ", "
  tags: " · "
  or: " or "
  last: "{items} and {last}"
  more: "{items} and {more} more"
  quote: “{text}”
  aside: "{text} ({aside})"

site:
  title: Evaluation reports
  overview: Overview
  menu: Site
  skip: Skip to the content
  breadcrumbs: Breadcrumbs
  contents: On this page
  search: Search
  found: "Found: #"
  none_found: Nothing was found.
  footer: Made with reportgen.

overview:
  contents: Contents
  cases: Cases
  case: Case
  number: No.
  count: "{count} {count|case|cases}"
  macro: macro average
  binary: yes/no case
  note: Each value comes with its {level} confidence interval, where it has one.
  note_mixed: Each value comes with its confidence interval, where it has one, at that case's own level.
  verdicts: "{count} {count|case has|cases have} requirements: {tally}."
  downloads: Data
  results.csv: for spreadsheets
  results.json: for programs

cell:
  tp: TP · caught
  fn: FN · missed
  fp: FP · false alarm
  tn: TN · passed
count:
  tp: Caught
  fn: Missed
  fp: False alarms
  tn: Rightly passed

matrix:
  heading: Confusion matrix
  actually_positive: Actually {positive_name}
  actually_negative: Actually {negative_name}
  judged_positive: Judged {positive_name}
  judged_negative: Judged {negative_name}
  meaning: Positive means {positive}.
  meaning_unnamed: Positive means the thing looked for, not good news.
  score: "{right} {right|judgement was|judgements were} right and {wrong} wrong."
  corner: Actual ↓ Judged →
  shading: >-
    Rows are the truth and columns the judgement. Right judgements are bold, on the diagonal.
    The deeper a cell's shade, the larger its share of its row; errors are shaded more strongly, to stand out.
  cut: Shown are the {shown} of {classes} classes that take part in the most errors.
  others: Others
  download: The whole matrix as CSV

headline:
  finds_nothing: This judge finds nothing.
  hasty: "This judge is hasty: its errors are mostly false alarms."
  absent_minded: "This judge is absent-minded: its errors are mostly misses."
  no_errors: No errors were seen.
  balanced: Precision and recall are close.
  plain: This judge is right on {right} of {n} {n|item|items}.
lead:
  only_negatives: It raises {fp} false {fp|alarm|alarms} on {negatives} {negative} {negatives|item|items}.
  only_negatives_quiet: It raises no alarm on {negatives} {negative} {negatives|item|items}.
  catches_none: "It misses {positives|the only|all #} {positive} {positives|item|items}."
  only_false_alarms: "{fp|Its only alarm is|All # of its alarms are} false."
  no_alarms: It never raises an alarm.
  hasty: It catches {tp} of {positives} {positive} {positives|item|items}, but {fp} of its {alarms} alarms are false.
  misses: It misses {fn} of {positives} {positive} items.
  catches: It catches {tp} of {positives} {positive} items.
  catches_all: "It catches {positives|the only|all #} {positive} {positives|item|items}."
  some_false: Of its {alarms} alarms, {fp} {fp|is|are} false.
  none_false: It raises no false alarm.
  classes: Over {classes} {classes|class|classes}, accuracy is {accuracy} ({level} interval {interval}) and macro F1 is {f1}.
finding:
  accuracy_trap:
    below: Its {accuracy} accuracy is no better than calling every item {name}, which would score {share}.
    within: >-
      Its {accuracy} accuracy proves little: calling every item {name} would score {share},
      and its own interval reaches down to {low}.
  balanced: Precision is {precision} and recall {recall}.
  no_errors: A sample of {n} could still hide an error rate of up to {hidden}, at {level} confidence.
  no_misses: Recall could be as low as {low}.
  one_class:
    positives: The sample holds only {positive} items, so it says nothing about false alarms.
    negatives: The sample holds no {positive} items, so it says nothing about misses.
    classes: Every item is actually of one class, so the sample says nothing about the others.
  few_positives: >-
    With only {positives} {positive} {positives|item|items}, recall is uncertain:
    its {level} interval runs from {interval}.
  confused_pair: "The commonest error is {actual} judged as {predicted}: {count} of the {wrong} errors."
  classes_never_found: Every item of {names} was judged wrongly.
  undefined_as_zero: Precision or recall is undefined for {names}; the macro and weighted averages count that as 0.
  reversed_scores: >-
    The scores rank the classes the wrong way round (ROC AUC {auc}).
    Check that a higher score means {positive}.
  weakest_slice: >-
    By {column}, the weakest slice is {value}: its {metric} is {rate} ({hits} of {total}), against {rest} elsewhere.
    Chance is unlikely to explain the gap.
  rows_excluded:
    rows: "{left_out} of {read} rows {left_out|was|were} left out, and no figure here includes {left_out|it|them}."
    items: "{left_out} of {read} items {left_out|was|were} left out, and no figure here includes {left_out|it|them}."
    positives: Of what was left out, {count} {count|item is|items are} actually {positive}.
  identical_files: Some data files are exact copies of each other ({names}), so their items may be counted more than once.
  threshold_differs: >-
    For {count} {count|item|items}, the recorded judgement is not what the stated threshold gives.
    The figures use the recorded judgements.
tag:
  accuracy_trap: accuracy proves little
  finds_nothing: finds nothing
  hasty: hasty
  absent_minded: absent-minded
  balanced: precision and recall close
  no_errors: no errors seen
  one_class: one class only
  few_positives: few positives
  confused_pair: one leading confusion
  classes_never_found: a class never found
  undefined_as_zero: undefined counted as 0
  reversed_scores: scores reversed
  weakest_slice: a weak slice
  rows_excluded: rows left out
  identical_files: identical data files
  threshold_differs: threshold disagrees

reason:
  NO_ITEMS: there are no items
  NO_POSITIVES: no item is actually {positive}
  NO_NEGATIVES: no item is actually {negative}
  NO_ALARMS: no item was judged {positive}
  NO_PASSES: no item was judged {negative}
  ONLY_TRUE_NEGATIVES: no item is actually {positive} or was judged so
  NO_FALSE_ALARMS: there were no false alarms
  NO_TRUE_NEGATIVES: no {negative} item was passed
  ONE_CLASS: every item and every judgement is of one class
  ONE_ACTUAL_CLASS: every item is actually of one class
  ONE_PREDICTED_CLASS: every item was judged to be of one class

metrics:
  heading: Metrics
  further: Further metrics
  metric: Metric
  question: Question
  cells: Cells
  value: Value
  interval: "{level} interval"
  uses: Uses {cells}
  squares: "Squares follow the matrix: solid ones are in a numerator, and faint ones only in a denominator."
  bars: Bars are {level} confidence intervals.
  symbols: >-
    N items, C judged correctly and E wrongly; K classes occur, Ka of them as a truth.
    Class k has a items and was judged j times; P, R and F are its precision, recall and F1.
  rough: "{interval}, rough"
  no_interval: no interval
  undefined_because: Undefined, as {why}.
  mean_recall: What is the mean recall of the classes that actually occur?

metric:
  accuracy:
    name: Accuracy
    question: How many judgements were right?
    about: Where one class is rare, a judge that ignores it still scores high, so compare accuracy with the larger class's share.
  precision:
    name: Precision
    question: How many alarms were real?
    about: Also called positive predictive value. Watch it when false alarms hurt. It falls as positives get rarer.
  recall:
    name: Recall
    question: How many {positive} items were caught?
    about: Also called sensitivity or true positive rate. Watch it when misses hurt.
  specificity:
    name: Specificity
    question: How many {negative} items were passed?
    about: Also called true negative rate. Like recall, it does not depend on how common positives are.
  npv:
    name: Negative predictive value
    question: How many passed items were really {negative}?
    about: It says how far a pass can be trusted, and rises as positives get rarer.
  fpr:
    name: False positive rate
    question: How many {negative} items raised an alarm?
    about: The rate of the hasty error (type I, α). It is 100% minus specificity.
  fnr:
    name: False negative rate
    question: How many {positive} items were missed?
    about: The rate of the absent-minded error (type II, β). It is 100% minus recall.
  prevalence:
    name: Prevalence
    question: How many items were actually {positive}?
    about: It describes the sample, not the judge, but accuracy, precision and F1 all move with it.
  f1:
    name: F1
    question: Are precision and recall both high?
    about: Their harmonic mean, which stays near the lower of the two. It takes no account of true negatives.
  fbeta:
    name: F-beta
    question: Are both high, with recall weighing β times as much as precision?
    about: A β above 1 leans towards recall, and one below 1 towards precision.
  balanced_accuracy:
    name: Balanced accuracy
    question: How accurate would it be if both classes were equally common?
    about: The mean of each class's recall. With two classes, a judge that always says the same scores 50%.
  mcc:
    name: Matthews correlation
    question: How closely do the judgements follow the truth?
    about: It uses every cell. 1 is perfect, 0 is no better than chance, and −1 means that every judgement is wrong.
  kappa:
    name: Cohen's kappa
    question: How far does agreement with the truth exceed chance?
    about: 1 is perfect, and 0 is what guessing with the same totals would reach.
  lr_plus:
    name: Positive likelihood ratio
    question: By what factor does an alarm multiply the odds that an item is {positive}?
    about: Recall divided by the false positive rate. At 1, an alarm tells nothing.
  lr_minus:
    name: Negative likelihood ratio
    question: By what factor does a pass multiply the odds that an item is {positive}?
    about: The false negative rate divided by specificity. At 1, a pass tells nothing.
  roc_auc:
    name: ROC AUC
    question: How often do {positive} items score higher than {negative} ones?
    about: It judges the scores, whatever the threshold. 0.5 is chance.
    definition: The share of positive–negative pairs in which the positive scores higher, a tie counting half
  average_precision:
    name: Average precision
    question: How high does precision stay as the threshold falls?
    about: It sums up the precision-recall curve. Chance gives about the prevalence.
    definition: The sum, over distinct scores, of the gain in recall times the precision there
  macro_precision:
    name: Macro precision
    question: What is the mean precision, every class counting alike?
    about: A rare class weighs as much as a common one.
  macro_recall:
    name: Macro recall
    question: What is the mean recall, every class counting alike?
    about: It falls when any class, however rare, is often missed.
  macro_f1:
    name: Macro F1
    question: What is the mean F1, every class counting alike?
    about: It is the mean of the classes' F1, not the F1 of macro precision and macro recall.
  weighted_precision:
    name: Weighted precision
    question: What is the mean precision, each class counting by its size?
    about: Common classes decide it.
  weighted_recall:
    name: Weighted recall
    question: What is the mean recall, each class counting by its size?
    about: It always equals accuracy.
  weighted_f1:
    name: Weighted F1
    question: What is the mean F1, each class counting by its size?
    about: It can be high while a rare class is never found.
  micro_precision:
    name: Micro precision
    question: What is precision with all classes' counts pooled?
    about: With one label to an item, it equals accuracy.
  micro_recall:
    name: Micro recall
    question: What is recall with all classes' counts pooled?
    about: With one label to an item, it equals accuracy.
  micro_f1:
    name: Micro F1
    question: What is F1 with all classes' counts pooled?
    about: With one label to an item, it equals accuracy.

bubbles:
  beside: Beside the other cases
  alone: Precision, recall and F1
  description: Bubble chart with precision across, recall up and F1 as area.
  tooltip: "{name}: precision {precision}, recall {recall}, F1 {f1}."
  caption: A bubble's area is its F1; the pale grid shows the F1 at each point.
  zoomed: The axes start at {low}.
  whiskers: The lines through the marked bubble are {level} intervals.
  arrow: The arrow, where there is room for one, runs from the baseline to this case.
  ring: A ring marks an F1 at or near 0.
  macro: A case of many classes is placed by its macro averages.
  key: "Numbers: {key}."
  numbered: Numbers are those in the table.
  crowded: A bubble in a crowd has no label.
  unplotted: "Not plotted, as precision or recall is undefined: {names}."

classes:
  heading: Each class against the rest
  class: Class
  support: Support
  judged: Times judged
  note: Support is the number of items that are actually of the class. Each value comes with its {level} interval, where it has one.
  cut: Shown are the {shown} of {classes} classes with the lowest F1.
  download: Every class's metrics as CSV
  bubbles: A bubble for each class
  confusions: Most confused pairs
  actual: Actual
  judged_as: Judged as
  items: Items
  share: Share of the actual class
  confusions_cut: Shown are the commonest {shown} of {kinds} kinds of error.

scores:
  heading: Scores
  roc: ROC curve, with the false positive rate across and recall up.
  roc_caption: "ROC curve: the nearer the top left, the better the scores separate the classes. The dashed line is chance."
  precision_recall: Precision-recall curve, with recall across and precision up.
  precision_recall_caption: "Precision-recall curve: what each gain in recall costs in precision."
  operating_point: In use
  no_curves: The curves need items of both classes.
  other_thresholds: What other thresholds would give
  threshold: Threshold
  by_threshold: Recall, precision and specificity at each threshold.
  threshold_caption: Lowering the threshold catches more, and raises more false alarms.
  marker: The vertical line is the threshold in use.
  in_use: in use
  cheapest: cheapest
  table_note: >-
    An item is judged {positive} when its score is at least the threshold.
    A threshold picked from this table will tend to do worse on new data.

slices:
  zeroed: averages count an undefined value as 0 for {names}
  emptied: Every item of {names} was left out.
  heading: By {column}
  note: Each rate comes with its count, its denominator and its {level} interval.
  description: "{metric} of each slice, with its interval."
  caption: "{metric} with {level} intervals. The dashed line is the whole sample's."
  cut: Shown are the lowest {shown} of {slices}.

verdict:
  pass: Pass
  inconclusive: Inconclusive
  fail: Fail
  headline:
    pass: "Verdict: pass."
    inconclusive: "Verdict: inconclusive."
    fail: "Verdict: fail."
  checks: "{count} {count|requirement was|requirements were} checked: {tally}."
  tally:
    pass: "{count} {count|passes|pass}"
    inconclusive: "{count} {count|is|are} inconclusive"
    fail: "{count} {count|fails|fail}"
  named:
    fail: "Not met: {rules}."
    inconclusive: "Not proven: {rules}."
  estimate_only: "{count} {count|pass rests|passes rest} on the estimate alone, with no allowance for chance."
  left_out: The verdict does not cover the {count} {count|item that was|items that were} left out.
requirements:
  heading: Requirements
  rule: Rule
  verdict: Verdict
  evidence: Estimate and interval
  reason: Reason
  slice: "{column} {value}"
  class: class {label}
  note: >-
    A rule fails if the estimate breaks it, and passes if the whole {level} interval keeps it; otherwise it is
    inconclusive. Counts are judged as they are.
  bars: In each bar, the dashed line is the rule's limit.
subject:
  estimate: estimate
  count: count
  difference: difference from the baseline
ground:
  breaks:
    at_least: The {subject} is below {bound}.
    at_most: The {subject} is above {bound}.
  estimate_keeps:
    at_least: The {subject} is at least {bound}.
    at_most: The {subject} is at most {bound}.
  interval_keeps:
    at_least: Even the interval's lower end, {limit}, is at least {bound}.
    at_most: Even the interval's upper end, {limit}, is at most {bound}.
  straddles:
    at_least: The {subject} meets the rule (at least {bound}), but its interval reaches down to {limit}.
    at_most: The {subject} meets the rule (at most {bound}), but its interval reaches up to {limit}.
  undefined: The {subject} is undefined, as {why}, so the rule is not proven.
  no_interval: The {subject} meets the rule, but these data give it no interval, so the rule is not proven.
  all_excluded: Every item of this slice was left out, so nothing is proven.
  unequal_totals: >-
    The counts are out of different totals ({own} here, {other} in the baseline), so they do not show which judge
    is better; a rule on a rate would.
  items_lacking: >-
    It holds on the items that both judged, but this case excluded or lacks items that the baseline judged.
    Judge those too to settle it.
  estimate_only: As the rule asks, the interval is not considered.
  rough: In a sample this small, the interval is rough.
needed:
  among: At the same rate, about {needed} {items} would settle it, against {now} now (some {overall} items {within}).
  items: At the same rate, about {needed} items would settle it, against {now} now.
  scaled: With the same results, roughly {overall} items {within} would settle it.
  baseline_too: The baseline's sample must grow in step.
  in_all: in all
  in_slice: in this slice
  never: The estimate lies on or next to the rule's limit, so more items with the same results would not settle it.
  positives: "{positive} items"
  negatives: "{negative} items"
  alarms: items judged {positive}
  passes: items judged {negative}
  other_than: non-{label}
gate:
  line: "{evidence}. {reason}"

comparison:
  heading: Comparison with the baseline
  outcome:
    better: Better than the baseline.
    worse: Worse than the baseline.
    mixed: Better than the baseline in one way and worse in another.
    no_evidence: No evidence of a difference from the baseline.
  paired: >-
    Of {n} {n|item|items} that both judged, this case gets {fixed} right that the baseline got wrong (fixed),
    and {broken} wrong that it got right (broken); McNemar's exact test gives p {p}.
  independent: "The samples are independent. This case minus the baseline: {difference}."
  difference: "{metric} {value} ({interval})"
  gains: "Higher, with the whole interval above zero: {differences}."
  losses: "Lower, with the whole interval below zero: {differences}."
  classes_gained: Recall is clearly higher for {names}.
  classes_lost: Recall is clearly lower for {names}.
  by_class: Recall of each class
  classes_cut: Shown are the {shown} of {classes} classes whose recall moved most.
  class_by_class:
    better: Compared class by class, this case is right more often.
    worse: Compared class by class, this case is right less often.
  shared_file: >-
    The two read some of the same data, so they are not truly independent and the intervals may be off.
    Name an id column in both to pair them.
  lead_only: The overall test does not confirm this, and one of several metrics can stand out by chance; treat it as a lead.
  not_equal: That does not show that the two are equally good.
  others: The comparison leaves out items that only this case judged ({this}) or only the baseline did ({baseline}).
  prevalence_differs: The samples hold the classes in different shares, which alone moves accuracy, precision and F1, so a gap in those does not show which judge is better.
  basis:
    paired: The baseline is {name}. The two are paired, and every figure in this section is of the {n} {n|item|items} that both judged.
    independent: The baseline is {name}. The two are independent samples, not paired.
  open: Open its report
  baseline: Baseline
  this: This case
  change: Difference
  note: Differences are this case minus the baseline, with {level} intervals where a method exists.
  delong: DeLong's test of the difference in ROC AUC gives p {p}.

costs:
  heading: Cost of the errors
  total: With a false alarm costing {fp} and a miss {fn}, the errors cost {sum} = {total}.
  cheaper: That is less than never raising an alarm or always raising one; the cheaper of those would cost {simplest}.
  no_cheaper:
    never: That is no less than never raising an alarm, which would cost {simplest}.
    always: That is no less than always raising an alarm, which would cost {simplest}.
  cheapest: >-
    A threshold of {threshold} would cost the least, {total}. It was chosen on this data,
    so expect a smaller saving on new data.
  no_better_threshold: On this data, no threshold on the score would cost less.
  no_threshold: On this data, no threshold on the score costs less than never raising an alarm.
  policy: Policy
  this: This judge
  never: Never raise an alarm
  always: Always raise an alarm
  at_threshold: Threshold {threshold}, chosen on this data
  cost: Cost
  per_item: Per item
field:
  heading: In the field
  lead: >-
    The share of {positive} items is {prevalence} in this sample, and {share} in the field. For every {per} items there,
    the expected number of alarms is about {alarms} ({false} of them false), and of misses about {misses}.
  cautious: With recall and specificity both at the lower ends of their intervals, precision there would be {precision}.
  assumption: This assumes that recall and specificity are the same in the field.
  undefined: The field figures are undefined, as {why}.
  in_sample: In this sample
  in_field: At {share}
  symbol: s is the share of {positive} items in the field.

data:
  heading: Data
  rows: {read: Rows read, excluded: Rows excluded, used: Rows used}
  items: {read: Items read, excluded: Items excluded, used: Items used}
  reason: "marked {label}: {count}"
  actual: Column of the truth
  predicted: Column of the judgement
  score: Column of the score
  count: Column of the count
  sheet: Sheet
  threshold: score ≥ {threshold}
  rename: Labels renamed
  file: File
  sha256: SHA-256 {hash}
methods:
  heading: Methods
  general: >-
    Intervals are two-sided, at {level} confidence. They assume that the items are independent and were drawn like
    those the judge will meet, and they take the truth as given.
  wilson: Wilson score interval for {metrics}.
  exact: Clopper–Pearson exact interval for {metrics}.
  f1: For F1, the interval of TP out of TP + FP + FN, found as for accuracy, with each limit x mapped to 2x / (1 + x).
  newcombe: Newcombe's square-and-add of Wilson limits for {metrics}.
  fisher_z: Delta method on Fisher's z for {metrics}.
  fleiss: Fleiss–Cohen–Everitt standard error for {metrics}.
  log: Log method for {metrics}.
  takahashi: Delta method of Takahashi et al. (2022) for {metrics}.
  delong: DeLong's method for {metrics}. The figures use every score; only the drawn curves are thinned.
  rough: Intervals marked as rough tend to be too narrow below {below} items.
  beta: F-beta uses β = {beta}.
  averages: Macro and weighted averages run over the classes that occur as a truth or a judgement, and count an undefined value as 0.
  slices: A slice is called weakest only if it differs from the rest after allowing for the number of slices tested (Bonferroni).
  paired: >-
    Paired differences use Newcombe's square-and-add interval, and DeLong's method for ROC AUC.
    Better or worse is decided by McNemar's exact test on right and wrong.
  independent: >-
    Differences between independent samples use Newcombe's hybrid score interval, and DeLong's method for ROC AUC.
    Better or worse is decided by the interval of the difference in accuracy or, if the samples hold the classes in
    different shares, by the Cochran–Mantel–Haenszel test on right and wrong within each class.
  verdicts: Each requirement is judged on its own, from unrounded figures, with no adjustment for how many there are.
  rounding: Figures are rounded half up, for display only.
record:
  heading: Record
  subject: Subject
  date: Date
  data: Data
  truth: Source of the truth
  limitations: Limitations
  prepared_by: Prepared by
  approved_by: Approved by
  own: {case: Case file, data: Data file}
  baseline: {case: Baseline's case file, data: Baseline's data file}
  tool: Tool
  name: Name
  signature: Signature
  name_and_signature: Name and signature
  signed_on: Date

explorer:
  invitation: Change any of the four counts. They start from {title}.
  caption: The coloured bubble follows the counts; the grey one is where it started. A bubble's area is its F1.
  invalid: Each count must be a whole number from 0.
  unplotted: The bubble is not plotted, as precision or recall is undefined.

glossary:
  title: Glossary
  lead: Positive means the thing looked for, such as a defect or a disease. It does not mean good news.
  terms: Terms
  term:
    tp: True positive (TP)
    fp: False positive (FP)
    fn: False negative (FN)
    tn: True negative (TN)
    interval: Confidence interval
    undefined: Undefined
  meaning:
    tp: A positive item that was caught.
    fp: "A negative item that raised an alarm: a false alarm, the hasty error (type I, α)."
    fn: "A positive item that was passed: a miss, the absent-minded error (type II, β)."
    tn: A negative item that was passed.
    interval: The range of true values that fit the sample. At 95%, about 19 of 20 samples give a range that holds the true value.
    undefined: The formula would divide by zero, so the sample cannot answer the question. It is not the same as 0.
  binary: Metrics of a yes/no judgement
  per_class: Averages over many classes
  with_classes: With many classes
  from: from {low} up
  facts: "Range: {range}. {better} Interval: {interval}. Name in case files: {id}."
  better:
    higher: Higher is better.
    lower: Lower is better.
    neither: Neither end is better.
  interval:
    proportion: Wilson, or Clopper–Pearson
    f1: from that of TP out of TP + FP + FN
    newcombe: Newcombe's square-and-add, for two classes
    fisher_z: delta method on Fisher's z, for two classes
    fleiss: Fleiss–Cohen–Everitt
    log: log method
    takahashi: delta method
    delong: DeLong
    none: none

diff:
  heading: Changes in the results
  nothing: Nothing moved in {count} {count|case|cases}.
  tally: "Cases: {changed} changed, {added} added, {removed} removed, {same} unchanged."
  added: "Added: {names}"
  removed: "Removed: {names}"
  also_changed: "Also changed: {names}"
  before: Before
  after: After
  change: Change
  findings: Findings
  estimate_only: ", by estimate"
  cut: "{more} more {more|figure|figures} moved."
  caution: These are changes in the figures, not tests of whether a change is more than chance. A case with a baseline gives that.

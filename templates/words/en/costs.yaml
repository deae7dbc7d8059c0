costs:
  tag: cheapest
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

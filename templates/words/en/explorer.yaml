explorer:
  invitation: Change any of the four counts. They start from {title}.
  caption: The coloured bubble follows the counts; the grey one is where it started. A bubble's area is its F1.
  invalid: Each count must be a whole number from 0.
  too_large: A count can be at most {limit}.
  reset: Reset
  unplotted: The bubble is not plotted, as <precision> or <recall> is undefined.

alert:
  note: Note
  tip: Tip
  important: Important
  warning: Warning
  caution: Caution
prose:
  details: Details
  done: Done
  not_done: Not done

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

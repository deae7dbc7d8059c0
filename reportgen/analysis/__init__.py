"""Turns cases into evaluations: metrics, findings, slices, verdicts and comparisons. No wording, no formats."""

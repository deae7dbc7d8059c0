"""Turns evaluations into views (all wording, rounding, order and links), and views into text. Writes no files."""

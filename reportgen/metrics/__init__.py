"""The arithmetic: matrices, formula trees, intervals, curves and tests. No files, words or templates."""

"""What an analysis is, how it names its results, and the evaluation that gathers them."""

"""Prediction tables. Importing these modules imports polars and numpy, so only cases with predictions do."""

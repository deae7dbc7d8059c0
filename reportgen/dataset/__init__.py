"""The items that analyses share. Importing these modules imports numpy and polars, so only cases with data do."""

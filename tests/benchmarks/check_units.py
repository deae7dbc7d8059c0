"""Counts the units of a file another way, to check our results. It is not timed."""

import json
import sys

import polars as pl

units = pl.scan_csv(sys.argv[1]).group_by("part").agg((pl.col("truth", "judged") == "NG").any())
truth, judged = pl.col("truth"), pl.col("judged")
cells = {"tp": truth & judged, "fp": ~truth & judged, "fn": truth & ~judged, "tn": ~truth & ~judged}
print(json.dumps({"counts": units.select(**cells).sum().collect().row(0, named=True)}))

"""Writes seals.csv.gz: a made-up year of a made-up camera that looks at both faces of each rubber seal."""

import csv
import datetime
import gzip
import io
import random
from pathlib import Path

dice = random.Random(12)
text = io.StringIO()
writer = csv.writer(text, lineterminator="\n")
writer.writerow(["seal", "face", "inspected", "press", "defect", "truth", "camera"])
SEALS = 24_000
for seal in range(SEALS):
    day = datetime.date(2026, 1, 1) + datetime.timedelta(days=seal * 365 // SEALS)
    press = dice.choice(["P1", "P2", "P3"])
    defect = dice.choice(["flash", "crack", "void"]) if dice.random() < 0.2 else ""
    bad_face = dice.choice(["front", "back"]) if defect else None
    # The lamp ages, and from October the camera misses more.
    miss_rate = {10: 0.012, 11: 0.02, 12: 0.035}.get(day.month, 0.002)
    for face in ("front", "back"):
        is_bad = face == bad_face
        is_wrong = dice.random() < (miss_rate if is_bad else 0.0012)
        camera = "retry" if dice.random() < 0.0004 else "NG" if is_bad != is_wrong else "OK"
        writer.writerow([seal + 1, face, day, press, defect, "NG" if is_bad else "OK", camera])
Path(__file__).with_name("seals.csv.gz").write_bytes(gzip.compress(text.getvalue().encode(), mtime=0))

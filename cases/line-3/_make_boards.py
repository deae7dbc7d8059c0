"""Writes boards.csv: made-up scores from two versions of a made-up solder camera, on the same made-up boards."""

import csv
import math
import random
from pathlib import Path

dice = random.Random(3)


def score(evidence: float) -> str:
    return f"{1 / (1 + math.exp(-evidence)):.3f}"


with Path(__file__).with_name("boards.csv").open("w", newline="") as file:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["serial", "station", "shift", "xray", "score_v1", "score_v2"])
    for serial in range(1, 1201):
        station, shift, is_defective = dice.choice("ABC"), dice.choice(["day", "night"]), dice.random() < 0.2
        # Defects are harder to see at station C, and a board that is hard for one version is hard for the other.
        signal = (1.3 if station == "C" else 3.4) if is_defective else -2.6
        difficulty = dice.gauss(0, 1.1)
        old, new = signal * 0.75 + difficulty + dice.gauss(0, 0.8), signal + difficulty + dice.gauss(0, 0.6)
        truth = "unclear" if serial % 300 == 0 else "NG" if is_defective else "OK"
        writer.writerow([f"B{serial:04}", station, shift, truth, score(old), score(new)])

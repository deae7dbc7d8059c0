"""Writes nodules.csv: made-up results of a made-up test on the thyroid nodules of made-up patients."""

import csv
import random
from pathlib import Path

dice = random.Random(5)

with Path(__file__).with_name("nodules.csv").open("w", newline="") as file:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["patient", "site", "sex", "age", "histology", "test"])
    for patient in range(1, 641):
        site, sex, age = dice.choice(["north", "south"]), dice.choice("FFM"), dice.choice(["under 50", "50 and over"])
        # The nodules of one patient tend to be alike, and alike in how hard they are.
        risk, is_hard = dice.choice([0.05, 0.05, 0.85]), dice.random() < 0.1
        for _ in range(dice.choice([1, 1, 2, 3])):
            is_malignant = dice.random() < risk
            is_wrong = dice.random() < (0.3 if is_hard else 0.02)
            result = "malignant" if is_malignant != is_wrong else "benign"
            if dice.random() < (0.25 if is_hard else 0.04):
                result = "indeterminate"
            truth = "lost" if dice.random() < 0.01 else "malignant" if is_malignant else "benign"
            writer.writerow([patient, site, sex, age, truth, result])

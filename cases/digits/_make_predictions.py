"""Writes predictions.csv: a logistic regression's predictions for the held-out half of scikit-learn's digits data."""

import csv
from pathlib import Path

from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression

images, digits = load_digits(return_X_y=True)
half = len(digits) // 2
model = LogisticRegression(max_iter=5000).fit(images[:half] / 16, digits[:half])

with Path(__file__).with_name("predictions.csv").open("w", newline="") as file:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["image", "digit", "predicted"])
    writer.writerows(zip(range(half, len(digits)), digits[half:], model.predict(images[half:] / 16), strict=True))

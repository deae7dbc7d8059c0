"""Writes predictions.csv: three models' probabilities for the held-out half of scikit-learn's digits data."""

import csv
from pathlib import Path

import numpy as np
from sklearn.datasets import load_digits
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB

MODELS = {
    "logistic": LogisticRegression(max_iter=5000),
    "forest": RandomForestClassifier(random_state=0),
    "bayes": GaussianNB(),
}

images, digits = load_digits(return_X_y=True)
half = len(digits) // 2
fitted = [model.fit(images[:half] / 16, digits[:half]) for model in MODELS.values()]
probabilities = np.hstack([model.predict_proba(images[half:] / 16) for model in fitted])

with Path(__file__).with_name("predictions.csv").open("w", newline="") as file:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["image", "digit", *(f"{name}_{digit}" for name in MODELS for digit in range(10))])
    for image, row in enumerate(probabilities, half):
        # Three significant digits keep the file small. Log loss cannot tell what is below 2⁻⁵² from 0.
        writer.writerow([image, digits[image], *(f"{p:.3g}" if p >= 2**-52 else "0" for p in row)])

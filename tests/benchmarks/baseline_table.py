"""The script that a user writes today for a predictions file: pandas, then scikit-learn."""

import json
import sys

import pandas as pd
from sklearn import metrics

path = sys.argv[1]
table = pd.read_json(path, lines=True) if path.endswith(".jsonl") else pd.read_csv(path)
truth, judged = table["truth"] == "NG", table["judged"] == "NG"
tn, fp, fn, tp = metrics.confusion_matrix(truth, judged).ravel().tolist()
report = metrics.classification_report(truth, judged, output_dict=True)
values = {
    "accuracy": report["accuracy"],
    "precision": report["True"]["precision"],
    "recall": report["True"]["recall"],
    "roc_auc": metrics.roc_auc_score(truth, table["score"]),
    "average_precision": metrics.average_precision_score(truth, table["score"]),
}
counts = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
print(json.dumps({"counts": counts, "metrics": {name: {"value": value} for name, value in values.items()}}))

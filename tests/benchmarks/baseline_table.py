"""The script that a user writes today for a predictions file: pandas, then scikit-learn."""

import json
import sys

import pandas as pd
from sklearn import metrics

table = pd.read_csv(sys.argv[1])
truth, judged = table["truth"] == "NG", table["judged"] == "NG"
tn, fp, fn, tp = metrics.confusion_matrix(truth, judged).ravel().tolist()
result = {
    "counts": {"tp": tp, "fp": fp, "fn": fn, "tn": tn},
    "report": metrics.classification_report(truth, judged),
    "roc_auc": metrics.roc_auc_score(truth, table["score"]),
    "average_precision": metrics.average_precision_score(truth, table["score"]),
}
print(json.dumps(result))

"""The script that a user writes today to compare models month by month: pandas, scikit-learn and statsmodels.

It leaves out what those libraries lack, such as DeLong's interval and the control limits.
"""

import json
import sys
from itertools import combinations

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy.special import logit
from sklearn import metrics
from sklearn.calibration import calibration_curve
from statsmodels.stats.contingency_tables import cochrans_q, mcnemar
from statsmodels.stats.inter_rater import cohens_kappa
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint


def rate(hits, total):
    low, high = proportion_confint(hits, total, method="wilson")
    return {"value": hits / total, "low": low, "high": high}


def figures(truth, probability):
    matrix = metrics.confusion_matrix(truth, probability >= 0.5)
    tn, fp, fn, tp = matrix.ravel().tolist()
    n, logits = len(truth), logit(probability)
    # Logit fits several times as fast as GLM.
    slope = sm.Logit(truth, sm.add_constant(logits)).fit(disp=False)
    intercept = sm.Logit(truth, np.ones(n), offset=logits).fit(disp=False)
    kappa = cohens_kappa(matrix)
    return {
        "counts": {"tp": tp, "fp": fp, "fn": fn, "tn": tn},
        "metrics": {
            "accuracy": rate(tp + tn, n),
            "precision": rate(tp, tp + fp),
            "recall": rate(tp, tp + fn),
            "specificity": rate(tn, tn + fp),
            "npv": rate(tn, tn + fn),
            "prevalence": rate(tp + fn, n),
            "selection_rate": rate(tp + fp, n),
            "f1": {"value": 2 * tp / (2 * tp + fp + fn)},
            "kappa": {"value": kappa.kappa, "se": kappa.std_kappa},
            "roc_auc": {"value": metrics.roc_auc_score(truth, probability)},
            "average_precision": {"value": metrics.average_precision_score(truth, probability)},
            "brier": {"value": metrics.brier_score_loss(truth, probability)},
            "log_loss": {"value": metrics.log_loss(truth, probability)},
            "calibration_slope": {"value": slope.params[1], "se": slope.bse[1]},
            "calibration_intercept": {"value": intercept.params[0], "se": intercept.bse[0]},
        },
    }


def judge(name):
    truth, probability = table["truth"].to_numpy(), table[name].to_numpy()
    periods = {str(month): figures(truth[rows], probability[rows]) for month, rows in months.items()}
    observed, means = calibration_curve(truth, probability, n_bins=10)
    bins = [{"mean": mean, "observed": {"value": share}} for mean, share in zip(means, observed, strict=True)]
    trend = {}
    for metric, cells in (("recall", ("fn", "tp")), ("specificity", ("fp", "tn"))):
        by_month = [[own["counts"][cell] for cell in cells] for own in periods.values()]
        # Cochran–Armitage divides by n where this test divides by n - 1.
        total = np.sum(by_month)
        trend[metric] = {"z": sm.stats.Table(by_month).test_ordinal_association().zscore * np.sqrt(total / (total - 1))}
    return figures(truth, probability) | {"periods": periods, "trend": trend, "calibration": {"bins": bins}}


def ranking(names):
    right = (table[names] >= 0.5).eq(table["truth"], axis=0)
    pairs = list(combinations(names, 2))
    tests = [mcnemar(np.bincount(2 * right[one] + right[two]).reshape(2, 2)).pvalue for one, two in pairs]
    p = {}
    for (one, two), adjusted in zip(pairs, multipletests(tests, method="holm")[1], strict=True):
        p.setdefault(one, {})[two] = adjusted
    cochran = cochrans_q(right.to_numpy(dtype=int))
    order = right.mean().sort_values(ascending=False, kind="stable").index.tolist()
    return {"order": order, "cochran_q": cochran.statistic, "cochran_p": cochran.pvalue, "p": p}


table = pd.read_csv(sys.argv[1], parse_dates=["day"])
table["truth"] = table["truth"] == "NG"
months = table.groupby(table["day"].dt.to_period("M")).indices
names = table.columns.drop(["truth", "day"]).tolist()
print(json.dumps({"judges": {name: judge(name) for name in names}, "ranking": ranking(names)}))

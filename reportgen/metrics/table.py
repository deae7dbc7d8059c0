"""The metric table: each metric is defined here, once. A new metric is a row here and its words in the catalogs."""

from dataclasses import dataclass
from typing import Literal

from reportgen.metrics.formula import Formula, Reason, number, sqrt, square, symbol

Unit = Literal["percent", "decimal", "count"]
IntervalKind = Literal["proportion", "f1", "newcombe", "fisher_z", "fleiss", "log", "takahashi", "delong"]


@dataclass(frozen=True)
class Metric:
    id: str
    formula: Formula | None  # None: computed from scores, not from the matrix
    interval: IntervalKind | None
    unit: Unit = "percent"
    lowest: int = 0
    highest: int | None = 1
    better: Literal["higher", "lower", "neither"] = "higher"


def _table(*metrics: Metric) -> dict[str, Metric]:
    return {metric.id: metric for metric in metrics}


CELLS = ("tp", "fp", "fn", "tn")
TP, FP, FN, TN = map(symbol, CELLS)
ONE, TWO = number(1), number(2)
ALL = (TP + TN + FP + FN).zero_means(Reason.NO_ITEMS)
POSITIVES = (TP + FN).zero_means(Reason.NO_POSITIVES)
NEGATIVES = (TN + FP).zero_means(Reason.NO_NEGATIVES)
ALARMS = (TP + FP).zero_means(Reason.NO_ALARMS)
PASSES = (TN + FN).zero_means(Reason.NO_PASSES)
PRECISION, RECALL, SPECIFICITY = TP / ALARMS, TP / POSITIVES, TN / NEGATIVES
FPR, FNR = FP / NEGATIVES, FN / POSITIVES
F1 = TWO * TP / (TWO * TP + FP + FN).zero_means(Reason.ONLY_TRUE_NEGATIVES)
_BETA2 = square(symbol("beta"))
_FBETA = (ONE + _BETA2) * TP / ((ONE + _BETA2) * TP + _BETA2 * FN + FP).zero_means(Reason.ONLY_TRUE_NEGATIVES)
_AGREEMENT = TP * TN - FP * FN
_KAPPA = TWO * _AGREEMENT / (ALARMS * NEGATIVES + POSITIVES * PASSES).zero_means(Reason.ONE_CLASS)

BINARY = _table(
    Metric("accuracy", (TP + TN) / ALL, "proportion"),
    Metric("precision", PRECISION, "proportion"),
    Metric("recall", RECALL, "proportion"),
    Metric("specificity", SPECIFICITY, "proportion"),
    Metric("npv", TN / PASSES, "proportion"),
    Metric("fpr", FPR, "proportion", better="lower"),
    Metric("fnr", FNR, "proportion", better="lower"),
    Metric("prevalence", POSITIVES / ALL, "proportion", better="neither"),
    Metric("f1", F1, "f1", "decimal"),
    Metric("fbeta", _FBETA, None, "decimal"),
    Metric("balanced_accuracy", (RECALL + SPECIFICITY) / TWO, "newcombe"),
    Metric("mcc", _AGREEMENT / sqrt(ALARMS * POSITIVES * NEGATIVES * PASSES), "fisher_z", "decimal", lowest=-1),
    Metric("kappa", _KAPPA, "fleiss", "decimal", lowest=-1),
    Metric("lr_plus", RECALL / FPR.zero_means(Reason.NO_FALSE_ALARMS), "log", "decimal", highest=None),
    Metric(
        "lr_minus",
        FNR / SPECIFICITY.zero_means(Reason.NO_TRUE_NEGATIVES),
        "log",
        "decimal",
        highest=None,
        better="lower",
    ),
    Metric("roc_auc", None, "delong", "decimal"),
    Metric("average_precision", None, None, "decimal"),
)

SCORE_METRICS = tuple(name for name, metric in BINARY.items() if metric.formula is None)

# Rules may name a cell as well as a metric.
COUNTS = _table(
    *(Metric(cell, symbol(cell), None, "count", 0, None, "lower" if cell[0] == "f" else "higher") for cell in CELLS)
)

# What the averages of a per-class case average.
AVERAGED = {"precision": PRECISION, "recall": RECALL, "f1": F1}

_N, _RIGHT, _WRONG = symbol("n").zero_means(Reason.NO_ITEMS), symbol("right"), symbol("wrong")
_BEYOND_CHANCE = _N * _RIGHT - symbol("chance")
_SPREAD = (square(_N) - symbol("predicted_squares")).zero_means(Reason.ONE_PREDICTED_CLASS) * (
    square(_N) - symbol("actual_squares")
).zero_means(Reason.ONE_ACTUAL_CLASS)
_CLASSES = symbol("classes").zero_means(Reason.NO_ITEMS)
_CLASS_KAPPA = _BEYOND_CHANCE / (square(_N) - symbol("chance")).zero_means(Reason.ONE_CLASS)
_POOLED = _RIGHT / (_RIGHT + _WRONG).zero_means(Reason.NO_ITEMS)

PER_CLASS = _table(
    Metric("accuracy", _RIGHT / _N, "proportion"),
    Metric("balanced_accuracy", symbol("sum_recall") / symbol("actual_classes").zero_means(Reason.NO_ITEMS), None),
    Metric("mcc", _BEYOND_CHANCE / sqrt(_SPREAD), None, "decimal", lowest=-1),
    Metric("kappa", _CLASS_KAPPA, "fleiss", "decimal", lowest=-1),
    Metric("macro_precision", symbol("sum_precision") / _CLASSES, None),
    Metric("macro_recall", symbol("sum_recall") / _CLASSES, None),
    Metric("macro_f1", symbol("sum_f1") / _CLASSES, "takahashi", "decimal"),
    Metric("weighted_precision", symbol("weighted_sum_precision") / _N, None),
    Metric("weighted_recall", symbol("weighted_sum_recall") / _N, None),
    Metric("weighted_f1", symbol("weighted_sum_f1") / _N, None, "decimal"),
    Metric("micro_precision", _POOLED, None),
    Metric("micro_recall", _POOLED, None),
    Metric("micro_f1", _POOLED, None, "decimal"),
)

# A metric that both tables have keeps one unit, range and direction.
EVERY_METRIC = BINARY | {name: metric for name, metric in PER_CLASS.items() if name not in BINARY}

# Precision and npv where the share of positives is `share` rather than the sample's.
_SHARE = symbol("share")
FIELD_RATES = {
    "tp": RECALL * _SHARE,
    "fp": FPR * (ONE - _SHARE),
    "fn": FNR * _SHARE,
    "tn": SPECIFICITY * (ONE - _SHARE),
}
FIELD = _table(
    Metric("precision", FIELD_RATES["tp"] / (FIELD_RATES["tp"] + FIELD_RATES["fp"]).zero_means(Reason.NO_ALARMS), None),
    Metric("npv", FIELD_RATES["tn"] / (FIELD_RATES["tn"] + FIELD_RATES["fn"]).zero_means(Reason.NO_PASSES), None),
)


def applicable(*, binary: bool, scores: bool, beta: bool) -> dict[str, Metric]:
    """The metrics that a case of this kind has."""
    if not binary:
        return PER_CLASS
    return {name: metric for name, metric in BINARY.items() if (metric.formula or scores) and (name != "fbeta" or beta)}


def counterpart(name: str, available: dict[str, Metric]) -> str | None:
    """The metric that stands for `name` in a case of the other kind: macro_recall for recall, and back."""
    return next((other for other in (name, f"macro_{name}", name.removeprefix("macro_")) if other in available), None)

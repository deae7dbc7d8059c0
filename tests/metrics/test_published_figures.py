"""Figures that others have published, to the digits that they printed."""

from decimal import Decimal

import pytest
from made_up_cases import agreement, counts, evaluate, matrix, paired, predictions, table


def assert_printed(estimates, figures):
    """`figures` gives each metric's value, or its value and limits, with - for one that was not printed."""
    for name, printed in figures.items():
        for key, text in zip(("value", "low", "high"), printed.split(), strict=False):
            if text != "-":
                half_a_digit = max(0.5 * 10.0 ** Decimal(text).as_tuple().exponent, 1e-14)
                assert estimates[name][key] == pytest.approx(float(text), rel=0, abs=half_a_digit), (name, key)


PUBLISHED = {
    "Altman and Bland 1994, BMJ 308:1552, as R's caret prints it": (
        counts(231, 32, 27, 54, interval="exact"),
        {
            "accuracy": "0.8285 0.7844 0.8668",
            "kappa": "0.5336",
            "recall": "0.8953",
            "specificity": "0.6279",
            "precision": "0.8783",
            "npv": "0.6667",
            "prevalence": "0.7500",
            "balanced_accuracy": "0.7616",
        },
    ),
    "R's caret on a table with an empty cell, as posted in the tracker of topepo/caret": (
        counts(13, 0, 5, 16, interval="exact"),
        {
            "accuracy": "0.8529 0.6894 0.9505",
            "kappa": "0.7099",
            "recall": "0.7222",
            "specificity": "1.0000",
            "precision": "1.0000",
            "npv": "0.7619",
            "prevalence": "0.5294",
            "balanced_accuracy": "0.8611",
        },
    ),
    "Scott et al. 2008, Table 1, as epi.tests of epiR (Stevenson et al.) prints it": (
        counts(670, 202, 74, 640, interval="exact"),
        {
            "prevalence": "0.47 0.44 0.49",
            "recall": "0.90 0.88 0.92",
            "specificity": "0.76 0.73 0.79",
            "precision": "0.77 0.74 0.80",
            "npv": "0.90 0.87 0.92",
            "accuracy": "0.83 0.81 0.84",
            "lr_plus": "3.75 3.32 4.24",
            "lr_minus": "0.13 0.11 0.16",
        },
    ),
    "US FDA 2007, Statistical Guidance on Reporting Results from Studies Evaluating Diagnostic Tests": (
        counts(44, 1, 7, 168),
        {"recall": "0.863 0.743 0.932", "specificity": "0.994 0.967 0.999"},
    ),
    "Newcombe 1998, Stat Med 17:857-872: 81 of 263": (counts(81, 0, 182, 0), {"recall": "- 0.2553 0.3662"}),
    "Newcombe 1998, Stat Med 17:857-872: 0 of 20": (counts(0, 0, 20, 0), {"recall": "- 0.0000 0.1611"}),
    "Newcombe 1998, Stat Med 17:857-872: 0 of 20, exact": (
        counts(0, 0, 20, 0, interval="exact"),
        {"recall": "- 0.0000 0.1684"},
    ),
    "The yardstick authors: an MCC that overflows small integers": (
        counts(50122, 49707, 50267, 49904),
        {"mcc": "0.00026665430738672"},
    ),
    "Bishop et al. 1975, as Bonett's statpsych prints phi": (counts(24, 28, 96, 229), {"mcc": "0.123 0.015 0.229"}),
    "tidymodels/yardstick: the confusion matrix of two_class_example": (
        counts(227, 50, 31, 192, beta=0.5),
        {
            "accuracy": "0.838",
            "precision": "0.8194945848375451",
            "recall": "0.8798449612403101",
            "f1": "0.8485981308411216",
            "kappa": "0.674876372744204",
            "mcc": "0.6768475603492129",
            "fbeta": "0.8308931185944363",
        },
    ),
    "tidymodels/yardstick, from Kuhn and Johnson 2013: the confusion matrix of hpc_cv": (
        matrix([[1620, 141, 6, 2], [371, 647, 24, 36], [64, 219, 79, 50], [9, 60, 28, 111]], ["VF", "F", "M", "L"]),
        {
            "accuracy": "0.7086818575137006",
            "kappa": "0.5082484284444567",
            "mcc": "0.5153081350747803",
            "macro_precision": "0.6314220024637845",
            "macro_recall": "0.5603396425279665",
            "macro_f1": "0.5704512090730992",
            "micro_f1": "0.7086818575137006",
            "weighted_precision": "0.6910084073425566",
            "weighted_f1": "0.6857986836396771",
        },
    ),
}


@pytest.mark.parametrize("credit", PUBLISHED)
def test_published_table(credit):
    case, figures = PUBLISHED[credit]
    assert_printed(evaluate(case)["metrics"], figures)


def test_three_classes_of_pycm():
    """Credit: PyCM (Haghighi et al.)."""
    result = evaluate(matrix([[3, 0, 0], [0, 1, 2], [2, 1, 3]], "012"))
    assert_printed(result["metrics"], {"accuracy": "0.58333", "kappa": "0.35484", "mcc": "0.36667"})
    averages = {"macro_f1": "0.56515", "macro_precision": "0.56667", "macro_recall": "0.61111", "micro_f1": "0.58333"}
    assert_printed(result["metrics"], averages)
    per_class = {"0": "0.60000 1.00000 0.75000", "1": "0.50000 0.33333 0.40000", "2": "0.60000 0.50000 0.54545"}
    for label, figures in per_class.items():
        printed = dict(zip(("precision", "recall", "f1"), figures.split(), strict=True))
        assert_printed(result["classes"][label]["metrics"], printed)


def test_area_under_tied_grades_of_proc():
    """Credit: pROC (Robin et al. 2011); Turck et al. 2010. Patients by outcome and WFNS grade."""
    by_grade = {"Good": (37, 20, 3, 8, 4), "Poor": (2, 12, 1, 8, 18)}
    rows = [(outcome, grade, n) for outcome, sizes in by_grade.items() for grade, n in enumerate(sizes, 1)]
    case = predictions({"score": "grade", "threshold": 3, "count": "n"}, positive="Poor")
    assert_printed(evaluate(case, items=table("truth grade n", rows))["metrics"], {"roc_auc": "0.823678861788618"})


def test_paired_difference_of_cavo():
    """Credit: Fagerland, Lydersen and Laake, contingencytables; Cavo et al. 2012."""
    comparison = paired(agreement("NG", 59, 16, 6, 80))["comparison"]
    assert (comparison["paired"], comparison["fixed"], comparison["broken"]) == (True, 16, 6)
    assert comparison["mcnemar_p"] == pytest.approx(0.052479, abs=5e-7)
    assert_printed(comparison["differences"], {"recall": "0.0621 0.0054 0.1240"})


def test_paired_difference_of_tango():
    """Credit: Tango 1998, in ratesci."""
    comparison = paired(agreement("NG", 43, 0, 1, 0), confidence="90%")["comparison"]
    assert_printed(comparison["differences"], {"recall": "- -0.096 0.037"})


def test_standard_error_of_kappa():
    """Credit: Bonett, statpsych 1.6.0, whose interval is symmetric."""
    kappa = evaluate(counts(58, 12, 4, 31))["metrics"]["kappa"]
    symmetric = [kappa["value"] + side * 1.959963985 * kappa["se"] for side in (-1, 0, 1)]
    assert symmetric == pytest.approx([0.5317210, 0.6756757, 0.8196303], abs=5e-8)


def test_unpaired_difference_of_perondi():
    """Credit: Fagerland, Lydersen and Laake, contingencytables; Perondi et al. 2004."""
    result = evaluate(counts(7, 1, 27, 9, require=["recall >= baseline - 2%"]), counts(1, 1, 33, 9))
    assert (result["comparison"]["paired"], result["verdict"]) == (False, "pass")
    assert_printed(result["comparison"]["differences"], {"recall": "- 0.0189 0.3404"})


@pytest.mark.parametrize(
    ("name", "cells", "figures", "findings"),
    [
        ("example", (8, 1, 2, 89), "0.970 0.889 0.800 0.84", {"balanced"}),
        ("case-1", (0, 1, 1, 98), "0.980 0.000 0.000 0.00", {"accuracy_trap", "finds_nothing"}),
        ("case-2", (12, 43, 1, 44), "0.560 0.218 0.923 0.35", {"accuracy_trap", "hasty"}),
        ("case-3", (1, 0, 12, 87), "0.880 1.000 0.077 0.14", {"accuracy_trap", "absent_minded"}),
        ("case-4", (8, 6, 5, 81), "0.890 0.571 0.615 0.59", {"accuracy_trap", "balanced"}),
    ],
)
def test_the_five_cases_of_the_lesson(repository, name, cells, figures, findings):
    result = evaluate(repository / "cases" / f"{name}.yaml")
    assert result["counts"] == counts(*cells)["counts"]
    printed = dict(zip(("accuracy", "precision", "recall", "f1"), figures.split(), strict=True))
    assert_printed(result["metrics"], printed)
    assert set(result["findings"]) - {"few_positives"} == findings

"""Cases that give their confusion matrix."""

import pytest
from table_files import cells, value

import reportgen

THREE = {"labels": [0, 1, 2], "rows": "actual", "counts": [[3, 0, 0], [0, 1, 2], [2, 1, 3]]}


def test_the_published_example_of_pycm():
    """Figures from PyCM (Haghighi et al.)."""
    result = reportgen.evaluate({"matrix": THREE})
    overall = {"accuracy": 0.58333, "kappa": 0.35484, "mcc": 0.36667, "micro_f1": 0.58333}
    macro = {"macro_f1": 0.56515, "macro_precision": 0.56667, "macro_recall": 0.61111}
    assert {name: round(value(result, name), 5) for name in overall | macro} == overall | macro
    per_class = [
        [round(value(one, name), 5) for name in ("precision", "recall", "f1")] for one in result["classes"].values()
    ]
    assert per_class == [[0.6, 1.0, 0.75], [0.5, 0.33333, 0.4], [0.6, 0.5, 0.54545]]


def test_rows_that_are_predicted_are_turned():
    matrix = {"labels": ["a", "b"], "rows": "predicted", "counts": [[9, 3], [1, 7]]}
    assert reportgen.evaluate({"matrix": matrix})["matrix"]["counts"] == [[9, 1], [3, 7]]
    assert cells(reportgen.evaluate({"positive": "a", "matrix": matrix})) == (9, 3, 1, 7)


def test_classes_merge_into_two_sides():
    assert cells(reportgen.evaluate({"positive": 2, "negative": [0, 1], "matrix": THREE})) == (3, 2, 3, 4)
    assert cells(reportgen.evaluate({"positive": [0, 1], "matrix": THREE})) == (4, 3, 2, 3)


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ({"matrix": {"labels": ["a", "b"], "counts": [[1, 2], [3, 4]]}}, "rows"),
        ({"matrix": THREE | {"counts": [[1, 2, 3], [4, 5, 6]]}}, "2 rows for 3 labels"),
        ({"matrix": THREE | {"counts": [[1, 2, 3], [4, 5], [6, 7, 8]]}}, "2 counts for 3 labels"),
        ({"matrix": THREE | {"counts": [[0, 0, 0]] * 3}}, "every count is 0"),
        ({"matrix": THREE | {"labels": ["a", "b", "a"]}}, '"a"'),
        ({"matrix": THREE, "positive": 3}, 'positive "3" is not among the labels'),
        ({"matrix": THREE, "positive": 2}, "`negative:`"),
    ],
)
def test_a_doubtful_matrix_is_refused(case, cause):
    with pytest.raises(reportgen.InputError, match=cause):
        reportgen.evaluate(case)

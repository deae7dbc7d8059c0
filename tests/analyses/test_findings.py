"""Each finding, on either side of its boundary."""

import pytest
from made_up_cases import counts, evaluate, matrix, predictions, table

from reportgen.project.loading import load_case


@pytest.mark.parametrize(
    ("finding", "holds", "does_not"),
    [
        # Wilson's lower limits of 95 and 96 out of 100 are 88.8% and 90.2%; the larger class has 90%.
        ("accuracy_trap", (7, 2, 3, 88), (8, 2, 2, 88)),
        ("accuracy_trap", (88, 3, 2, 7), (88, 2, 2, 8)),
        ("accuracy_trap", (1, 1, 0, 98), (1, 0, 0, 99)),
        ("accuracy_trap", (1, 5, 0, 94), (0, 5, 0, 95)),
        ("finds_nothing", (0, 1, 1, 98), (1, 1, 99, 98)),
        ("finds_nothing", (0, 0, 1, 0), (0, 5, 0, 95)),
        ("hasty", (9, 4, 0, 50), (9, 3, 0, 50)),
        ("hasty", (9, 100, 50, 50), (9, 99, 50, 50)),
        # 8² is above 3.84 × 16, and 7² is below 3.84 × 15.
        ("hasty", (9, 12, 4, 50), (9, 11, 4, 50)),
        ("hasty", (1, 50, 1, 50), (0, 50, 1, 50)),
        ("absent_minded", (9, 0, 4, 50), (9, 0, 3, 50)),
        ("absent_minded", (9, 50, 100, 50), (9, 50, 99, 50)),
        ("absent_minded", (9, 4, 12, 50), (9, 4, 11, 50)),
        ("absent_minded", (1, 1, 50, 50), (0, 1, 50, 50)),
        ("balanced", (9, 0, 1, 50), (8, 0, 1, 50)),
        ("balanced", (9, 1, 0, 50), (9, 0, 0, 50)),
        ("balanced", (900, 3, 0, 50), (900, 4, 0, 50)),
        ("balanced", (1, 9, 9, 50), (0, 9, 9, 50)),
        ("no_errors", (5, 0, 0, 5), (5, 0, 1, 5)),
        ("one_class", (0, 2, 0, 9), (0, 2, 1, 9)),
        ("one_class", (9, 0, 2, 0), (9, 1, 2, 0)),
        # Without a miss, recall's interval is z²/(n + z²) wide: 0.324 at 8 and 0.299 at 9.
        ("few_positives", (8, 0, 0, 50), (9, 0, 0, 50)),
    ],
)
def test_boundary(finding, holds, does_not):
    assert finding in evaluate(counts(*holds))["findings"]
    assert finding not in evaluate(counts(*does_not))["findings"]


def subjects(case):
    return {finding.id: finding.subjects for finding in load_case(case)[1].findings}


def test_the_most_confused_pair_must_stand_alone():
    assert subjects(matrix([[9, 2, 0], [0, 9, 0], [3, 0, 9]]))["confused_pair"] == ("c", "a")
    assert "confused_pair" not in subjects(matrix([[9, 3, 0], [0, 9, 0], [3, 0, 9]]))
    assert "confused_pair" not in subjects(matrix([[9, 1, 0], [0, 9, 0], [0, 0, 9]]))


def test_classes_that_an_average_counts_as_zero_are_named():
    found = subjects(matrix([[9, 0, 1, 0], [4, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]))
    assert (found["undefined_as_zero"], found["classes_never_found"]) == (("b", "c"), ("b",))


def scored(rows, **columns):
    case = predictions({"score": "score", "threshold": 0.5, "count": "n", **columns})
    return evaluate(case, items=table("truth judged score n", rows))["findings"]


@pytest.mark.parametrize(
    ("low_positives", "high_positives", "negatives", "is_reversed"),
    [
        (80, 20, 100, True),
        (55, 45, 100, False),
        (20, 80, 100, False),
        (9, 0, 9, True),
        (1, 0, 50, False),
        (2, 0, 2, False),
    ],
)
def test_scores_are_called_reversed_only_on_evidence(low_positives, high_positives, negatives, is_reversed):
    rows = [("NG", "", 0.1, low_positives), ("NG", "", 0.9, high_positives), ("OK", "", 0.4, negatives)]
    assert ("reversed_scores" in scored(rows)) == is_reversed


def test_rows_left_out_and_judgements_against_the_threshold_are_mentioned():
    rows, columns = [("NG", "NG", 0.5, 9), ("OK", "OK", 0.4, 9)], {"predicted": "judged", "exclude": ["hold"]}
    assert not {"rows_excluded", "threshold_differs"} & set(scored(rows, **columns))
    assert "rows_excluded" in scored([*rows, ("NG", "hold", 0.5, 1)], **columns)
    assert "threshold_differs" in scored([*rows, ("NG", "OK", 0.5, 1)], **columns)


@pytest.fixture
def weakest(write):
    def weakest(truth, lines, positive="NG"):
        """`lines` gives the right and the wrong judgements of each slice."""
        wrong = "OK" if truth == "NG" else "NG"
        rows = (f"{line},{truth},{truth},{a}\n{line},{truth},{wrong},{b}\n" for line, (a, b) in lines.items())
        write("items.csv", "line,truth,judged,n\n" + "".join(rows))
        case = predictions({"predicted": "judged", "count": "n", "slices": ["line"]}, positive=positive)
        return subjects(case).get("weakest_slice")

    return weakest


def test_the_weakest_slice_is_named_with_its_metric(weakest):
    lines = {"A": (950, 50), "B": (70, 30), "C": (50, 50)}
    assert weakest("NG", lines) == ("line", "C", "recall")
    assert weakest("OK", lines) == ("line", "C", "specificity")
    assert weakest("NG", lines, positive=None) == ("line", "C", "accuracy")


@pytest.mark.parametrize("lines", [{"A": (90, 10), "B": (84, 16)}, {"A": (950, 50), "B": (0, 1)}, {"A": (5, 95)}])
def test_a_gap_that_chance_explains_names_no_slice(weakest, lines):
    assert weakest("NG", lines) is None

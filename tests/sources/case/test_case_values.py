"""Case files are read as they were typed."""

import json
from fractions import Fraction
from pathlib import Path

import numpy
import pytest

import reportgen
from reportgen.analyses.record import AuditRecord
from reportgen.analyses.requirements.rules import read_rule
from reportgen.project.loading import load_case

COUNTS = "counts: {tp: 8, fp: 6, fn: 5, tn: 81}\n"
CELLS = {"tp": 8, "fp": 6, "fn": 5, "tn": 81}


@pytest.fixture
def evaluate(write):
    return lambda text: reportgen.evaluate(write("case.yaml", text))


@pytest.fixture
def case(write):
    return lambda text: load_case(write("case.yaml", text))[1].case


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        *((typed, 10) for typed in ("010", "１０", "'10'", "10.0", "+10", "1e1", "10 # ten")),
        *((typed, 1089) for typed in ("1,089", "1_089", "1 089", "1\u202f089", "1'089", "１，０８９")),
        ("1,000,000,000,000,000", 10**15),
    ],
)
def test_a_count_is_the_number_that_a_person_would_read(evaluate, typed, count):
    assert evaluate(f"counts:\n  tp: 8\n  fp: 6\n  fn: 5\n  tn: {typed}\n")["counts"]["tn"] == count


def test_labels_are_not_taken_for_booleans_or_numbers(evaluate):
    labels = ["no", "010", "1.10", "null", "12:30"]
    result = evaluate(f"matrix: {{labels: [{', '.join(labels)}], rows: actual, counts: {[[1] * 5] * 5}}}")
    assert result["matrix"]["labels"] == labels


def test_keys_match_in_any_letter_case(evaluate):
    assert evaluate("Counts: {TP: 8, Fp: 6, FN: 5, TN: 81}")["counts"] == CELLS


@pytest.mark.parametrize("typed", ["90%", "90 %", "0.9", ".90", "9e-1", "９０％", "'90.0%'"])
def test_a_rate_may_be_written_in_any_usual_notation(case, typed):
    assert case(f"{COUNTS}confidence: {typed}").options.confidence == Fraction(9, 10)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_saved_on_windows_reads_the_same(case, encoding, line_end):
    read = case(f"title: はんだ\n{COUNTS}".replace("\n", line_end).encode(encoding))
    assert (list(read.title.values()), read.evidence.n) == (["はんだ"], 100)


def test_the_hash_does_not_depend_on_line_ends(case):
    assert case(COUNTS.replace("\n", "\r\n").encode()).sha256 == case(COUNTS).sha256 != case(COUNTS + "#").sha256


def test_rows_of_predictions_are_turned_into_rows_of_truths(evaluate):
    result = evaluate("matrix: {labels: [a, b], rows: predicted, counts: [[5, 1], [2, 7]]}")
    assert result["matrix"]["counts"] == [[5, 2], [1, 7]]


def test_a_matrix_with_a_positive_class_is_folded_into_four_counts(evaluate):
    result = evaluate("""
        positive: dog
        negative: [cat, bird]
        matrix: {labels: [cat, dog, bird], rows: actual, counts: [[5, 1, 0], [2, 7, 1], [0, 0, 9]]}
    """)
    assert result["counts"] == {"tp": 7, "fp": 1, "fn": 3, "tn": 14}


def test_aliases_repeat_a_value(evaluate):
    result = evaluate("matrix: {labels: [a, b], rows: actual, counts: [&row [5, 1], *row]}")
    assert result["matrix"]["counts"] == [[5, 1], [5, 1]]


def test_the_record_is_kept_as_given(case):
    record = case(COUNTS + 'record: {date: 2026-04-01, subject: 2.30, approved_by: ""}').settings[AuditRecord].entries
    assert {key: list(text.values()) for key, text in record.items()} == {
        "date": ["2026-04-01"],
        "subject": ["2.30"],
        "approved_by": [],
    }


def test_a_lone_case_is_named_by_its_stem(write):
    assert reportgen.evaluate(write("cases/line-3/v1.2.yml", COUNTS))["id"] == "v1.2"


@pytest.mark.parametrize(
    ("text", "metric", "at_least", "bound", "against_baseline"),
    [
        ("recall >= 95%", "recall", True, "0.95", False),
        ("FPR<=.05", "fpr", False, "0.05", False),
        ("ｒｅｃａｌｌ　≧　９５％", "recall", True, "0.95", False),
        ("fn <= 1,000", "fn", False, "1000", False),
        ("mcc >= −0.2", "mcc", True, "-0.2", False),
        ("lr_plus >= 10", "lr_plus", True, "10", False),
        ("recall >= baseline", "recall", True, "0", True),
        ("recall >= baseline - 2%", "recall", True, "-0.02", True),
        ("fnr <= Baseline+1%", "fnr", False, "0.01", True),
    ],
)
def test_rules(text, metric, at_least, bound, against_baseline):
    rule = read_rule(text)
    assert (rule.metric.id, rule.at_least, rule.bound) == (metric, at_least, Fraction(bound))
    assert rule.against_baseline == against_baseline


def test_a_mapping_gives_what_its_file_gives(run, write):
    mapping = {
        "counts": CELLS,
        "confidence": 0.9,
        "beta": 2,
        "require": ["recall >= 50%"],
        "costs": {"fp": 1, "fn": 50},
    }
    printed = json.loads(run("show", write("case.yaml", json.dumps(mapping)), "--json").out)
    del printed["sha256"]  # of the file
    assert reportgen.evaluate(mapping) == printed
    assert printed["cost"]["total"] == 6 + 5 * 50


def test_a_mapping_may_hold_arrays():
    matrix = {"labels": numpy.array([0, 1]), "rows": "actual", "counts": numpy.array([[81.0, 6.0], [5.0, 8.0]])}
    assert reportgen.evaluate({"positive": numpy.int64(1), "matrix": matrix})["counts"] == CELLS


def test_files_of_a_mapping_are_found_from_the_working_folder(write):
    write("data/a.csv", "t,p\nTRUE,true\ntrue,False\n")
    predictions = {"file": Path("data/a.csv"), "actual": "t", "predicted": "p"}
    assert reportgen.evaluate({"positive": True, "predictions": predictions})["metrics"]["recall"]["value"] == 0.5


def circular():
    mapping = {"counts": CELLS}
    mapping["title"] = mapping
    return mapping


@pytest.mark.parametrize(
    ("mapping", "words"),
    [
        *(({"counts": CELLS | {"tp": value}}, "tp") for value in (True, None, -1, 0.5, float("nan"), [8], 10**16)),
        ({"counts": CELLS | {"tp": 10**5000}}, "too large"),
        ({"counts": CELLS | {"TP": 1}}, "tp is given twice"),
        ({"counts": CELLS, "positive": {"a", "b"}}, "a set is not read"),
        ({"counts": CELLS, "commentary": "$\ud800$"}, "not valid Unicode"),
        ({"counts": CELLS, "commentary": "{{ recal }}"}, 'did you mean "recall"?'),
        ({}, "has no counts"),
        (circular(), "nested more than"),
    ],
)
def test_a_bad_mapping_is_refused(mapping, words):
    with pytest.raises(reportgen.InputError) as refusal:
        reportgen.evaluate(mapping)
    assert words in str(refusal.value)

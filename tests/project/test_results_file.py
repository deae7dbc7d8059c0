import json

import pytest

from reportgen import InputError
from reportgen.project.results_file import Place, read_results

CASE = {
    "id": "a",
    "n": 4,
    "metrics": {"recall": {"value": 0.5, "low": 0.1, "high": 0.9}, "mcc": {"value": None}},
    "requirements": [{"rule": "fn  <= 0", "verdict": "fail"}],
    "comparison": {"outcome": "worse"},
}
TEXT = json.dumps({"format": 1, "cases": [CASE]})


@pytest.mark.parametrize("content", [TEXT.encode(), TEXT.encode("utf-8-sig"), TEXT.encode("utf-16"), json.dumps(CASE)])
def test_a_sites_results_and_one_cases_are_read(write, content):
    case = read_results(write("r.json", content))["a"]
    figures = {place.name: value for place, value in case.figures.items()}
    assert figures == {"n": 4, "recall": 0.5, "recall.low": 0.1, "recall.high": 0.9, "mcc": None}
    assert (case.requirements, case.findings) == ({(Place("fn <= 0"), False): "fail"}, ["baseline: worse"])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "is empty"),
        (TEXT[:-1], "is not JSON (Expecting"),
        ("[]", "the top level is [], not an object"),
        ("{}", "cases is missing"),
        (TEXT.replace('"format": 1', '"format": 2'), "upgrade reportgen"),
        (TEXT.replace('"format": 1', '"format": "1"'), 'format is "1", not a number'),
        (TEXT.replace("0.5", "NaN"), "cases[0].metrics.recall.value is NaN, not a finite number"),
        (TEXT.replace("0.5", "9" * 400), "not a finite number"),
        (TEXT.replace("0.5", "true"), "value is true, not a number"),
        (TEXT.replace('"fail"', '"FAIL"'), 'requirements[0].verdict is "FAIL", not pass, fail or inconclusive'),
        (TEXT.replace('"metrics"', '"figures"'), "cases[0].metrics is missing"),
        (json.dumps({"cases": [CASE, CASE]}), 'two cases have the id "a"'),
    ],
)
def test_a_refusal_names_its_cause(write, text, words):
    with pytest.raises(InputError) as refusal:
        read_results(write("r.json", text))
    assert words in str(refusal.value)

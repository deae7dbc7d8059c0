"""One value in two spellings is never two classes or two slices."""

import pytest
from table_files import cells, judge, refused

import reportgen

pytestmark = pytest.mark.filterwarnings("error::reportgen.InputWarning")

ALIKE = [
    ("○", "〇"),
    ("◯", "○"),
    ("×", "✕"),
    ("x", "×"),
    ("OK", "ОК"),
    ("A-1", "A−1"),
    ("エラー", "エラ―"),
    ("1", "TRUE"),
]
SAME = [("dent", "de\u200bnt"), ("dent", "de\xadnt"), ("✔", "✔\ufe0f"), ("A", "\u200eA")]
DAYS = ["2026/4/1", "2026/04/01", "2026年4月1日", "2026.4.1", "20260401", "2026-04-01T00:00:00", "2026/4/1(水)"]
DAYS += ["1-Apr-26", "1 April 2026", "令和8年4月1日", "R8.4.1", "２０２６／４／１"]
SAME += [("a b", "a\xa0b"), ("ok", "\x1b[32mok\x1b[0m")]
SAME += [("2026-04-01", day) for day in DAYS] + [("2026-04", "2026年4月"), ("08:30:00", "8:30")]


@pytest.mark.parametrize(("one", "other"), [*ALIKE, *SAME, ("2026-04-01", "4/1/2026")])
def test_classes(table, one, other):
    table(f"{one},{one} / z,z / {one},{other}")
    assert "p.csv:4:1: labels " in refused(positive=None) and "`rename`" in refused(positive=None)
    assert judge(positive=None, rename={other: one})["metrics"]["accuracy"]["value"] == 1


@pytest.mark.parametrize(("one", "other"), SAME)
def test_slices_that_surely_are_one(table, one, other):
    table(f"NG,NG,{other} / OK,OK,{one} / OK,OK,z", "truth,judged,by")
    assert {value: own["n"] for value, own in judge(slices=["by"])["slices"]["by"].items()} == {one: 2, "z": 1}
    assert judge(where={"by": one})["n"] == 2


@pytest.mark.parametrize(("one", "other"), [*ALIKE, ("04/01/2026", "4/1/2026"), ("2026-04-01", "1/4/2026")])
def test_slices_that_may_be_one(table, one, other):
    table(f"NG,NG,{one} / OK,OK,{other}", "truth,judged,by")
    assert "p.csv:3:1: " in refused(slices=["by"]) and "p.csv:3:1: " in refused(where={"by": one})
    assert len(judge(slices=["by"], where={"by": [one, other]})["slices"]["by"]) == 2


def test_the_message_shows_what_the_eye_cannot(table):
    table("○,〇 / ○,○")
    assert "U+3007 IDEOGRAPHIC NUMBER ZERO" in refused(positive=None)


def test_values_that_only_resemble_each_other_stay_apart(table):
    values = ["O", "0", "l", "1", "I", "○", "●", "◎", "1/4/2026", "4/1/2026", "2026/5/1", "1.1", "1.10"]
    table(" / ".join(f"{value},{value},{value}" for value in values), "truth,judged,by")
    result = judge(positive=None, slices=["by"])
    assert set(result["classes"]) == set(result["slices"]["by"]) == set(values)


def test_minus_zero_is_zero(table):
    table("0,-0.0,-0 / 0,0.0,0 / 1,1.0,0", "truth,judged,by")
    result = judge(positive=None, slices=["by"])
    assert (result["matrix"]["counts"], list(result["slices"]["by"])) == ([[2, 0], [0, 1]], ["0"])


NUMBERS = "1,1,2.0 / 0,0,0.5 / 1,1,3"
KEYS = {"positive": 1, "score": "score"}


def test_a_label_to_exclude_is_no_score(table):
    table(f"{NUMBERS} / 2,1,1.5", "truth,judged,score")
    assert cells(judge(**KEYS, exclude=[2])) == (2, 0, 0, 1)
    table(NUMBERS, "truth,judged,score")
    assert "could mean a label, or the score" in refused(**KEYS, exclude=[2])
    assert judge(**KEYS, rename={2: "unsure"}, exclude=["unsure"])["n"] == 3


@pytest.mark.parametrize("code", [-1, 999])
def test_a_code_for_no_score_is_still_excluded(table, code):
    table(f"{NUMBERS} / 1,0,{code}", "truth,judged,score")
    assert judge(**KEYS, exclude=[code])["n"] == 3
    table(f"{NUMBERS} / 1,0,{code} / {code},0,1", "truth,judged,score")
    assert "could mean a label, or the score" in refused(**KEYS, exclude=[code])
    assert judge(**KEYS, rename={code: "unsure"}, exclude=["unsure", code])["n"] == 3


def test_a_widened_score_just_below_the_threshold_is_named(table):
    table("NG,0.699999988079071 / NG,0.9 / OK,0.1", "truth,score")
    with pytest.warns(reportgen.InputWarning, match="looks like a 32-bit 0.7"):
        judge(predicted=None, score="score", threshold=0.7)

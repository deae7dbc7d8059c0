"""Quotes that could swallow rows, and marks that could be thousands or decimals."""

import numpy as np
import polars as pl
import pytest
from table_files import cells, judge, refused, save

pytestmark = pytest.mark.usefixtures("folder")
BY_SCORE = {"predicted": None, "score": "score"}


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("place", range(3))
def test_a_quote_that_closes_rows_later_swallows_nothing(write, separator, place):
    rows = [("text", "truth", "judged"), ("fine", "NG", "NG"), ('"Never', "NG", "OK"), ("x", "NG", "OK")]
    rows += [('again"', "OK", "OK"), ("y", "OK", "OK")]
    write("p.csv", "".join(separator.join([*labels[:place], text, *labels[place:]]) + "\n" for text, *labels in rows))
    message = refused()
    assert "p.csv:3:1: a quote opens here and closes on line 5" in message and "`quoting: none`" in message
    assert cells(judge(quoting="none")) == (1, 0, 2, 2)
    assert judge(quoting="standard")["n"] == 3


def test_a_quote_in_the_header_swallows_nothing(write):
    write("p.csv", 'truth,judged,"size\nNG,OK,3\nNG,NG,5"\nOK,OK,1\nNG,NG,1\n')
    assert "p.csv:1:1: a quote opens here" in refused()
    assert cells(judge(quoting="none")) == (2, 0, 1, 1)


def test_prose_with_commas_on_several_lines_is_one_cell(write):
    write("p.csv", 'text,truth,judged\n"red, green, blue\nup, down, left\nend",NG,NG\nx,OK,OK\n')
    assert cells(judge()) == (1, 0, 0, 1)


# As Spark 4 writes these notes.
SPARK = r"""note,truth,judged
"said \"fine\", C:\\dir\\",NG,NG
C:\new\,NG,OK
"5\" disc
next",OK,OK
"a,\\\"b",OK,NG
"",OK,OK
"""


def test_sparks_backslash_quotes(write):
    write("p.csv", SPARK)
    assert "`quoting: backslash`" in refused()
    result = judge(quoting="backslash", slices=["note"])
    assert cells(result) == (1, 1, 1, 2)
    assert set(result["slices"]["note"]) == {'said "fine", C:\\dir\\', "C:\\new\\", '5" disc\nnext', 'a,\\"b', ""}


def scored(write, separator, *scores):
    truths = ["NG", "NG", "OK"]
    rows = [f'{truth}{separator}"{score}"' for truth, score in zip(truths, scores, strict=True)]
    write("p.csv", "\n".join([f"truth{separator}score", *rows]))


@pytest.mark.parametrize(
    ("separator", "scores", "decimal"),
    [
        ("\t", ("1,250", "2,400", "950"), "."),
        (",", ("1,250", "2,400", "950"), "."),
        (";", ("1.250", "2.400", "950"), ","),
        ("\t", ("1.250", "2.400", "950"), ","),
        (";", ("1.250,5", "1.002.400", "950,25"), ","),
        ("|", ("1,250.5", "1,002,400", "950.25"), "."),
        (";", ("1 250", "2\u202f400,5", "950"), ","),
    ],
)
def test_thousands_are_never_read_as_decimals(write, separator, scores, decimal):
    scored(write, separator, *scores)
    assert "p.csv:2:1: " in refused(**BY_SCORE, threshold=1000)
    assert cells(judge(**BY_SCORE, threshold=1000, decimal=decimal)) == (2, 0, 0, 1)


@pytest.mark.parametrize(
    ("separator", "scores", "decimal"),
    [
        (";", ("1,250", "2,400", "0,950"), None),
        ("\t", ("1.250", "2.400", "1.050"), None),
        (",", ("1.250", "2.400", "1"), None),
        (";", ("1,250", "2,400", "1,050"), ","),
        (",", ("1,25", "2,4", "1"), ","),
    ],
)
def test_three_decimals_stay_decimals(write, separator, scores, decimal):
    scored(write, separator, *scores)
    assert cells(judge(**BY_SCORE, threshold=1.2, decimal=decimal)) == (2, 0, 0, 1)


def test_a_workbooks_numbers_are_never_in_doubt_but_its_text_may_be():
    save("p.xlsx", [("truth", "score"), ("NG", 1.125), ("NG", 2), ("OK", 1)])
    for decimal in (None, ",", "."):
        assert cells(judge("p.xlsx", **BY_SCORE, threshold=1.1, decimal=decimal)) == (2, 0, 0, 1)
    save("p.xlsx", [("truth", "score"), ("NG", "1,250"), ("OK", 950)])
    assert '"1,250" could be thousands or decimals' in refused("p.xlsx", **BY_SCORE, threshold=1000)


@pytest.mark.parametrize(("text", "decimal", "count"), [("1.250", ",", 1250), ("1,250", ".", 1250), ("7,000", ",", 7)])
def test_the_decimal_mark_settles_counts_too(write, text, decimal, count):
    write("p.csv", f"truth;judged;n\nNG;NG;{text}\n")
    assert "`decimal:" in refused(count="n")
    assert judge(count="n", decimal=decimal)["n"] == count


@pytest.mark.parametrize("width", [np.float16, np.float32, np.float64])
@pytest.mark.parametrize("value", [0.1, 0.3, 0.7, 0.9])
def test_a_score_of_any_width_that_equals_the_threshold_is_positive(width, value):
    scores = np.array([value, np.nextafter(width(value), width(0))], dtype=width)
    pl.DataFrame({"truth": ["NG", "OK"], "score": scores}).write_parquet("p.parquet")
    # As typed, and as a program that chose it among the scores would print it.
    for threshold in (value, float(width(value))):
        assert cells(judge("p.parquet", **BY_SCORE, threshold=threshold)) == (1, 0, 0, 1)

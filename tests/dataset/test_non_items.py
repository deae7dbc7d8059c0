"""Totals, subtotals and further header rows are never counted as items, and real values that resemble them are."""

import pandas as pd
import polars as pl
import pytest
from table_files import cells, judge, refused

import reportgen

pytestmark = pytest.mark.filterwarnings("error::reportgen.InputWarning")

HEADER = "line,truth,judged,n"
A, B = "A,NG,NG,52 / A,NG,OK,1 / A,OK,OK,90", "B,NG,NG,52 / B,NG,OK,1 / B,OK,OK,85"
SUMS = "{0},NG,NG,104 / {0},NG,OK,2 / {0},OK,OK,175"
WORDS = ["Total", "TOTAL:", "Grand Total", "Sub-total", "Sum", "All", "(all)", "Overall", "All lines", "Total (A+B)"]
WORDS += ["合計", "合　計", "総計", "小計", "計", "【合計】", "全体", "全ライン", "累計", "総合計", "トータル"]


@pytest.mark.parametrize("word", [*WORDS, ""])
def test_a_total_in_a_slice_column(table, word):
    table(f"{A} / {B} / {SUMS.format(word)}", HEADER)
    assert f'p.csv:8:1: "{word}" in column "line" marks rows that add up others' in refused(count="n", slices=["line"])
    assert cells(judge(count="n", slices=["line"], where={"line": ["A", "B"]})) == (104, 0, 2, 175)


@pytest.mark.parametrize("word", ["Total", "合計", "All", "全ライン", ""])
def test_a_total_in_a_column_that_the_case_does_not_name(table, word):
    table(f"{A} / {B} / {SUMS.format(word)}", HEADER)
    assert "p.csv:8:1: this row is a total" in refused(count="n")


@pytest.mark.parametrize("form", ["{} Total", "Total {}", "{} 集計", "{}小計", "{}計", "Subtotal"])
@pytest.mark.parametrize("grand_total", ["", " / " + SUMS.format("Grand Total")])
@pytest.mark.parametrize("slices", [["line"], None])
def test_subtotals(table, form, grand_total, slices):
    if not slices and form == "{}小計":
        form = "{} 小計"
    subtotals = (rows.replace(f"{line},", form.format(line) + ",") for line, rows in (("A", A), ("B", B)))
    table(" / ".join((A, next(subtotals), B, next(subtotals))) + grand_total, HEADER)
    assert "would count twice" in refused(count="n", slices=slices)


@pytest.mark.parametrize("word", ["Total", "All", "合計"])
@pytest.mark.parametrize(
    "margins",
    [
        "{0},NG,106 / {0},OK,177",
        "NG,{0},106 / OK,{0},177",
        "{0},{0},283",
        "NG,{0},106 / OK,{0},177 / {0},NG,106 / {0},OK,177 / {0},{0},283",
    ],
)
def test_the_margins_of_a_cross_table(table, word, margins):
    table(f"NG,NG,104 / NG,OK,2 / OK,NG,2 / OK,OK,175 / {margins.format(word)}", "truth,judged,n")
    assert "marks a total" in refused(positive=None, count="n")
    assert judge(positive=None, count="n", exclude=[word])["n"] == 283


@pytest.mark.parametrize("rows", ["Total,4", "合計,合計", "小計,4 / a,a", "Total rows,4"])
def test_a_total_below_single_items(table, rows):
    table(f"a,a / a,b / b,b / b,b / {rows}")
    assert "p.csv:6:1: " in refused(positive=None) and "marks a total" in refused(positive=None)


@pytest.mark.parametrize("value", ["All", "total loss", "温度計", "全自動", "Summit"])
def test_real_values_that_resemble_totals(table, value):
    table(f"{A} / {B.replace('B,', value + ',')}", HEADER)
    assert judge(count="n", slices=["line"])["n"] == judge(count="n")["n"] == 281
    table(f"{value},{value} / a,a / a,{value} / {value},{value}")
    assert judge(positive=None)["n"] == 4


def test_total_as_a_real_class_or_slice(table):
    table("partial,partial / total,partial / total,total / none,none / total,total")
    assert judge(positive=None)["n"] == 5
    table(f"{A} / {B.replace('B,', 'Total,')}", HEADER)
    with pytest.warns(reportgen.InputWarning, match="it may be a total"):
        assert judge(count="n", slices=["line"])["n"] == 281
    assert judge(count="n", slices=["line"], where={"line": ["A", "Total"]})["n"] == 281


@pytest.mark.parametrize("second", ["実際,判定", "True class,Predicted class", "string,string", "(label),(label)"])
def test_a_second_header_row(table, write, second):
    path = table(f"{second} / cat,cat / dog,dog / cat,bird")
    assert "p.csv:2:1: this looks like a second row of the header" in refused(positive=None)
    write("q.csv", path.read_bytes())
    assert "second row of the header" in refused("*.csv", positive=None)
    assert judge(positive=None, labels=[*dict.fromkeys(second.split(",")), "cat", "dog", "bird"])["n"] == 4


def test_a_rare_class_may_come_first(table):
    for first in ("bird,bird", "bird,cat"):
        table(f"{first} / cat,cat / dog,dog")
        assert judge(positive=None)["n"] == 3


@pytest.mark.parametrize("word", ["Subtotal", "A Total", "小計"])
def test_a_total_that_does_not_add_up_gets_a_warning(table, word):
    table(f"{A} / {word},NG,NG,52 / {B}", HEADER)
    with pytest.warns(reportgen.InputWarning, match="p.csv:5:1: warning: this row is counted as items"):
        judge(count="n")


@pytest.mark.parametrize("sums", ["1,1", "2,2", "300,300"])
@pytest.mark.parametrize("positive", ["1", None])
def test_the_sums_of_numeric_labels(table, sums, positive):
    table(f"a,1,1 / b,0,0 / c,0,0 / Total,{sums}", "serial,truth,judged")
    assert "p.csv:5:1: this row is a total" in refused(positive=positive)
    table("total,1,1 / b,0,0 / total,1,1", "damage,truth,judged")
    assert judge(positive=positive)["n"] == 3


def test_a_total_in_typed_tables_and_in_memory(folder):
    rows = [row.split(",") for row in f"{A} / {B} / {SUMS.format('合計')}".split(" / ")]
    frame = pd.DataFrame(rows, columns=HEADER.split(","))
    frame.to_json("p.jsonl", orient="records", lines=True)
    pl.DataFrame(frame.to_dict("list")).write_parquet("p.parquet")
    assert "p.jsonl:7:1: this row is a total" in refused("p.jsonl", count="n")
    assert "p.parquet:7:1: this row is a total" in refused("p.parquet", count="n")
    case = {"positive": "NG", "predictions": {"actual": "truth", "predicted": "judged", "count": "n"}}
    for data in (frame, frame.set_index("line").rename_axis(None), pl.read_parquet("p.parquet")):
        with pytest.raises(reportgen.InputError, match=":7:1: this row is a total"):
            reportgen.evaluate(case, data=data)

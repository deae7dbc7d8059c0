"""Each kind of data file, and globs of them."""

import datetime
import gzip
import hashlib
from decimal import Decimal
from pathlib import Path

import polars as pl
import pytest
import xlsxwriter
from table_files import FORMATS, add_sheet, cells, judge, refused, save, value

import reportgen
from reportgen.sources.tables import parquet

pytestmark = pytest.mark.usefixtures("folder")

HEADER = ("serial", "truth", "judged", "score", "line")
ROWS = [
    (1, "NG", "NG", 0.9, "A"),
    (2, "NG", "NG", 0.7, "B"),
    (3, "NG", "OK", 0.3, "A"),
    (4, "OK", "OK", 0.4, "B"),
    (5, "OK", "OK", 0.1, "A"),
    (6, "OK", "OK", 0.2, "A"),
]
EVERYTHING = {"score": "score", "slices": ["line"], "id": "serial"}


@pytest.mark.parametrize("ending", FORMATS)
def test_every_format_gives_the_same_figures(ending):
    name = save(f"p.{ending}", [HEADER, *ROWS])
    result = judge(name, **EVERYTHING)
    assert cells(result) == (2, 0, 1, 3)
    assert value(result, "roc_auc") == 8 / 9
    assert cells(result["slices"]["line"]["A"]) == (1, 0, 1, 2)
    assert result["rows"] == {"read": 6, "used": 6, "excluded": {}}
    assert result["inputs"] == [{"file": name, "sha256": hashlib.sha256(Path(name).read_bytes()).hexdigest()}]


@pytest.mark.parametrize("ending", FORMATS)
def test_every_format_names_the_faulty_row(ending):
    name = save(f"p.{ending}", [HEADER, *ROWS[:2], (None,) * 5, (7, "NG", None, 0.5, "A"), *ROWS[2:]])
    line = 4 if ending == "parquet" else 5  # Parquet has no header row
    assert f'{name}:{line}:1: column "judged" is empty' in refused(name)
    assert judge(name, exclude=[""])["rows"] == {"read": 7, "used": 6, "excluded": {"": 1}}


@pytest.mark.parametrize("ending", FORMATS)
def test_a_missing_column_lists_those_found(ending):
    message = refused(save(f"p.{ending}", [HEADER, *ROWS]), predicted="judge", slices=["shift"])
    assert 'no column "judge"; the columns found are "serial", "truth", "judged", "score", "line"' in message
    assert 'did you mean "judged"?' in message
    assert 'no column "shift"' in message


@pytest.mark.parametrize("ending", FORMATS)
def test_a_header_alone_is_refused(ending):
    assert "no rows below its header" in refused(save(f"p.{ending}", [HEADER]))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("p.csv", b"", "is empty"),
        ("p.xlsx", b"truth,judged\nNG,NG\n", "not a readable xlsx"),
        ("p.parquet", b"truth,judged\nNG,NG\n", "not a readable Parquet"),
        ("p.csv.gz", b"truth,judged\nNG,NG\n", "not a whole gzip"),
        ("p.csv.gz", gzip.compress(b"truth,judged\n" + b"NG,NG\n" * 999, mtime=0)[:-9], "not a whole gzip"),
        ("p.xls", b"truth,judged\nNG,NG\n", "save it as .csv"),
    ],
    ids=range(6),
)
def test_a_broken_file_is_refused_with_its_cause(write, name, content, cause):
    message = refused(write(name, content))
    assert f"{name}:1:1: " in message and cause in message


def test_a_glob_reads_parts_of_any_format_and_column_order(write):
    save("parts/a.csv", [HEADER, *ROWS[:2]])
    save("parts/b.parquet", [row[::-1] for row in [HEADER, *ROWS[2:5]]])
    save("parts/c.xlsx", [HEADER, *ROWS[5:]])
    save("parts/d.parquet", [HEADER])
    for stray in ("_SUCCESS", ".a.csv.crc", "~$c.xlsx"):
        write(f"parts/{stray}", b"")
    Path("parts/same.csv").symlink_to("a.csv")
    result = judge("parts/*", **EVERYTHING)
    assert cells(result) == (2, 0, 1, 3)
    assert [Path(part["file"]).name for part in result["inputs"]] == ["a.csv", "b.parquet", "c.xlsx", "d.parquet"]


def test_problems_name_their_part():
    save("a.csv", [HEADER, *ROWS])
    save("b.csv", [HEADER, (9, "OK", "OK", 0.1, "A"), ROWS[0]])
    message = refused("*.csv", id="serial")
    assert 'b.csv:3:1: id "1" of ' in message and "a.csv:2:1 is used again" in message


def test_a_name_with_brackets_is_a_file_before_it_is_a_glob():
    save("p1.csv", [HEADER, ROWS[0]])
    assert judge(save("p[1].csv", [HEADER, *ROWS]))["n"] == 6


def test_no_match_is_refused():
    assert 'no file matches "parts/*.csv"' in refused("parts/*.csv")


def test_a_path_out_of_a_linked_folder_leads_where_the_system_goes(write):
    save("real/p.csv", [HEADER, *ROWS])
    save("p.csv", [HEADER, ROWS[0]])
    write("real/cases/c.yaml", "predictions: {file: ../p.csv, actual: truth, predicted: judged}")
    Path("link").symlink_to("real/cases")
    assert reportgen.evaluate("link/c.yaml")["n"] == 6


def test_sheets():
    with xlsxwriter.Workbook("p.xlsx") as workbook:
        add_sheet(workbook, "Notes", [["Made-up data"]])
        add_sheet(workbook, "Week 13", [[], ["Title"], [], *([None, *row] for row in [HEADER, *ROWS, (7, "NG")])])
    assert 'sheet "Notes"; `sheet:` chooses among "Notes", "Week 13"' in refused("p.xlsx")
    assert 'set `sheet:` to one of "Notes", "Week 13"' in refused("p.xlsx", sheet="Week 14")
    assert "p.xlsx:11:1: " in refused("p.xlsx", sheet="week 13")
    assert cells(judge("p.xlsx", sheet="Week 13", exclude=[""])) == (2, 0, 1, 3)


def test_the_first_sheet_is_the_first_that_is_shown():
    with xlsxwriter.Workbook("p.xlsx") as workbook:
        old = add_sheet(workbook, "Old", [HEADER, ROWS[0]])
        add_sheet(workbook, "New", [HEADER, *ROWS]).activate()
        old.hide()
    assert judge("p.xlsx")["n"] == 6
    assert judge("p.xlsx", sheet="Old")["n"] == 1


def test_typed_cells_of_a_workbook():
    rows = [("truth", "score", "day"), (True, 0.5), ("TRUE", 0.4999999999999), (False, 1e-12), (False, "2e-12")]
    with xlsxwriter.Workbook("p.xlsx", {"default_date_format": "d/m/yy"}) as workbook:
        add_sheet(workbook, "Results", rows).write_column(1, 2, [datetime.date(2026, 4, 1)] * 4)
    result = judge("p.xlsx", "true", predicted=None, score="score", threshold=0.5, slices=["day"])
    assert cells(result) == (1, 0, 1, 2)
    assert list(result["slices"]["day"]) == ["2026-04-01"]


def test_a_formula_error_is_never_a_score():
    with xlsxwriter.Workbook("p.xlsx") as workbook:
        add_sheet(workbook, "Results", [HEADER, *ROWS]).write_formula(2, 3, "=1/0", None, "#DIV/0!")
    assert 'p.xlsx:3:1: column "score"' in refused("p.xlsx", score="score")


@pytest.mark.parametrize(
    "kind",
    [pl.Int8, pl.UInt64, pl.Float32, pl.Float64, pl.Decimal(9, 3), pl.String, pl.Categorical, pl.Binary],
    ids=str,
)
def test_parquet_labels_and_counts_of_any_type(kind):
    frame = pl.DataFrame({"truth": ["1", "1", "0"], "judged": [1, 0, 0], "n": ["10", "2", "3"]})
    frame.cast({"truth": kind, "n": kind}).write_parquet("p.parquet")
    assert cells(judge("p.parquet", 1, count="n")) == (10, 0, 2, 3)


@pytest.mark.parametrize("kind", [pl.Float32, pl.Float64, pl.Decimal(9, 3), pl.String], ids=str)
def test_a_parquet_score_at_the_threshold_is_positive(kind):
    frame = pl.DataFrame({"truth": [True, True, False], "score": ["0.7", "0.6", "1.25"]})
    frame.cast({"score": kind}).write_parquet("p.parquet")
    assert cells(judge("p.parquet", "TRUE", predicted=None, score="score", threshold=0.7)) == (1, 1, 1, 0)


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        (datetime.date(2026, 4, 1), "2026-04-01"),
        (datetime.datetime(2026, 4, 1), "2026-04-01"),
        (datetime.datetime(2026, 4, 1, 8, 30), "2026-04-01 08:30:00"),
        (datetime.datetime(2026, 4, 1, 8, 30, tzinfo=datetime.UTC), "2026-04-01 08:30:00+00:00"),
        (datetime.time(8, 30), "08:30:00"),
        (datetime.timedelta(hours=8), "8h"),
        (Decimal("10.50"), "10.5"),
        (float("nan"), ""),
        (None, ""),
    ],
)
def test_parquet_slices_of_any_type(cell, text):
    save("p.parquet", [("truth", "judged", "by"), ("NG", "NG", cell)])
    assert list(judge("p.parquet", slices=["by"])["slices"]["by"]) == [text]


def test_parquet_lists_are_refused_only_where_wanted():
    save("p.parquet", [("truth", "judged", "score"), ("NG", "NG", [0.1, 0.9]), (None, None, None)])
    assert judge("p.parquet")["n"] == 1
    assert 'column "score" holds lists' in refused("p.parquet", score="score")


def test_parquet_rows_keep_their_numbers_across_batches(monkeypatch):
    monkeypatch.setattr(parquet, "_BATCH_ROWS", 4)
    save("p.parquet", [HEADER, *ROWS, (7, "NG", "NG", float("inf"), "A"), (8, "NG", "NG", float("nan"), "A")])
    message = refused("p.parquet", score="score")
    assert 'p.parquet:7:1: column "score" holds "inf"' in message
    assert 'p.parquet:8:1: column "score" holds "NaN"' in message
    assert cells(judge("p.parquet", score="score", exclude=["inf", "nan"])) == (2, 0, 1, 3)

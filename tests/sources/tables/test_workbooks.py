"""Workbooks of each kind, with what people put in them."""

import datetime
from pathlib import Path

import pytest
import xlsxwriter
import xlwt
from table_files import add_sheet, cells, judge, refused
from workbook_files import WRITERS, rewrite_member

import reportgen

pytestmark = pytest.mark.usefixtures("folder")
each_kind = pytest.mark.parametrize("kind", WRITERS)


@each_kind
def test_a_table_away_from_the_corner(kind):
    rows = [[], [None, "Week 13"], [None, "truth", "score"], [None, "NG", 0.5], [None, "NG", 0.4999999999999]]
    name = WRITERS[kind]([*rows, [], [None, "OK", 0.1], [None, None, 0.2]])
    keys = {"predicted": None, "score": "score", "threshold": 0.5}
    assert f'{name}:8:1: column "truth" is empty' in refused(name, **keys)
    assert cells(judge(name, **keys, exclude=[""])) == (1, 0, 1, 1)


@each_kind
def test_a_merged_cell_holds_for_all_its_rows(kind):
    rows = [("line", "truth", "judged"), ("A", "NG", "NG"), (None, "OK", "OK"), ("B", "NG", "NG"), (None, None, "OK")]
    name = WRITERS[kind](rows, merged=[(1, 0, 2, 0), (3, 0, 4, 0), (3, 1, 4, 1)])
    slices = judge(name, slices=["line"])["slices"]["line"]
    assert {line: cells(one) for line, one in slices.items()} == {"A": (1, 0, 0, 1), "B": (1, 0, 1, 0)}


@each_kind
def test_a_merged_count_is_refused(kind):
    name = WRITERS[kind]([("n", "truth", "judged"), (9, "NG", "NG"), (None, "OK", "OK")], merged=[(1, 0, 2, 0)])
    assert f'{name}:2:1: column "n" has a count that is merged' in refused(name, count="n")


@each_kind
@pytest.mark.parametrize("keys", [{"predicted": "judged"}, {"predicted": "old"}])
def test_a_header_merged_over_two_rows(kind, keys):
    rows = [("truth", "old", "camera", None), (None, None, "judged", "score"), ("NG", "NG", "NG", 1), ("OK",) * 3]
    name = WRITERS[kind](rows, merged=[(0, 0, 1, 0), (0, 1, 1, 1), (0, 2, 0, 3)])
    assert cells(judge(name, **keys)) == (1, 0, 0, 1)


@each_kind
def test_an_error_value_is_not_an_empty_cell(kind):
    name = WRITERS[kind]([("truth", "judged", "note"), ("NG", "NG", "#DIV/0!"), ("NG", "#N/A"), ("OK", "OK")])
    for positive in ("NG", None):
        assert f'{name}:3:1: column "judged" holds the error value "#N/A"' in refused(name, positive, exclude=[""])
    assert judge(name, exclude=["#N/A"])["rows"]["excluded"] == {"#N/A": 1}
    assert set(judge(name, exclude=["#N/A"], slices=["note"])["slices"]["note"]) == {"#DIV/0!", ""}


@each_kind
def test_a_stray_cell_costs_nothing(kind):
    far = (65_535, 255) if kind == "xls" else (999_999, 16_383)
    name = WRITERS[kind]([("truth", "judged"), ("NG", "NG")], more={far: " "})
    if kind == "xls":
        assert judge(name)["n"] == 1
    else:
        assert "reaches column XFD and row 1000000" in refused(name)


def test_a_time_of_day_has_no_date():
    times = [datetime.time(8, 30), datetime.time(0)]
    with xlsxwriter.Workbook("p.xlsx", {"default_date_format": "hh:mm"}) as workbook:
        add_sheet(workbook, "Results", [("truth", "judged", "at"), *(("NG", "NG", time) for time in times)])
    sheet = (old := xlwt.Workbook()).add_sheet("Results")
    for row, values in enumerate([("truth", "judged", "at"), *(("NG", "NG", time) for time in times)]):
        for column, value in enumerate(values):
            sheet.write(row, column, value, xlwt.easyxf(num_format_str="hh:mm"))
    old.save("p.xls")
    for name in ("p.xlsx", "p.xls"):
        assert list(judge(name, slices=["at"])["slices"]["at"]) == ["00:00:00", "08:30:00"]


def with_formulas(*results):
    with xlsxwriter.Workbook("p.xlsx") as workbook:
        sheet = add_sheet(workbook, "Results", [("truth", "judged", "unused"), (1,), (0,)])
        for row, result in enumerate(results, 1):
            sheet.write_formula(row, 1, "=A2", None, result)
            sheet.write_formula(row, 2, "=A2")


def test_formulas_that_were_never_calculated_are_refused():
    with_formulas(0, 0)
    assert 'p.xlsx:2:1: column "judged" has formulas that were never calculated' in refused("p.xlsx", 1)
    rewrite_member("p.xlsx", "xl/workbook.xml", ' fullCalcOnLoad="1"', "")
    assert cells(judge("p.xlsx", 1)) == (0, 0, 1, 1), "once a spreadsheet has saved them, zeros are results"
    rewrite_member("p.xlsx", "xl/worksheets/sheet1.xml", "</f><v>0</v>", "</f><v/>")
    assert "never calculated" in refused("p.xlsx", 1, exclude=[""])


def test_formulas_with_results_are_read_whatever_other_columns_hold():
    with_formulas(1, 0)
    assert cells(judge("p.xlsx", 1)) == (1, 0, 0, 1)


def test_a_chart_an_empty_sheet_and_a_damaged_hidden_one_are_passed_over():
    with xlsxwriter.Workbook("p.xlsx") as workbook:
        chart = workbook.add_chart({"type": "bar"})
        chart.add_series({"values": "=Results!$A$2:$A$3"})
        workbook.add_chartsheet().set_chart(chart)
        hidden = add_sheet(workbook, "Old", [("truth", "judged")])
        workbook.add_worksheet()
        add_sheet(workbook, "Results", [("truth", "judged"), ("NG", "NG")]).activate()
        hidden.hide()
    rewrite_member("p.xlsx", "xl/worksheets/sheet1.xml", "<sheetData>", "<sheetData><<")
    assert judge("p.xlsx")["n"] == 1
    assert "it is damaged" in refused("p.xlsx", sheet="Old")


def test_a_workbook_is_known_by_its_content():
    Path(WRITERS["xlsx"]([("truth", "judged"), ("NG", "NG")])).rename("p.xls")
    assert judge("p.xls")["n"] == 1
    Path("p.xls").rename("p.csv")
    assert "is not a text file; end its name in .xlsx" in refused()
    Path("p.xls").write_text("<html><table>")
    assert "it holds HTML or XML" in refused("p.xls")


@each_kind
def test_rows_that_are_merged_in_every_named_column(kind):
    rows = [("serial", "truth", "judged"), ("a", "NG", "NG"), ("b",), ("c", "OK", "OK")]
    name = WRITERS[kind](rows, merged=[(1, 1, 2, 1), (1, 2, 2, 2)])
    assert f"{name}:3:1: every column that the case names is merged" in refused(name)
    assert cells(judge(name, id="serial")) == (2, 0, 0, 1)


def test_a_further_sheet_with_the_same_columns():
    with xlsxwriter.Workbook("p.xlsx") as workbook:
        add_sheet(workbook, "May", [("truth", "judged"), ("NG", "NG")])
        add_sheet(workbook, "Notes", [("Made up",)])
        add_sheet(workbook, "June", [("truth", "judged"), ("NG", "OK")])
    with pytest.warns(reportgen.InputWarning, match='only sheet "May" is read, though "June" has'):
        assert cells(judge("p.xlsx")) == (1, 0, 0, 0)

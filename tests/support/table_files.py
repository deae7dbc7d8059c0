"""Writes made-up tables in each format, and evaluates cases on them."""

import csv
import gzip
import io
from pathlib import Path

import polars as pl
import pytest
import xlsxwriter

import reportgen

FORMATS = ("csv", "tsv", "csv.gz", "tsv.gz", "xlsx", "parquet")


def delimited(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()


def save(name, rows):
    """The first row is the header. The name's ending chooses the format."""
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    if name.endswith(".parquet"):
        pl.DataFrame(rows[1:], schema=list(rows[0]), orient="row", infer_schema_length=None).write_parquet(name)
    elif name.endswith(".xlsx"):
        with xlsxwriter.Workbook(name) as workbook:
            add_sheet(workbook, "Results", rows)
    else:
        content = delimited(rows, "\t" if ".tsv" in name else ",").encode()
        Path(name).write_bytes(gzip.compress(content) if name.endswith(".gz") else content)
    return name


def add_sheet(workbook, name, rows):
    sheet = workbook.add_worksheet(name)
    for index, row in enumerate(rows):
        sheet.write_row(index, 0, row)
    return sheet


def judge(file="p.csv", positive="NG", negative=None, **keys):
    """Evaluates predictions with the columns truth and judged. A key given as None is left out."""
    predictions = _given({"file": str(file), "actual": "truth", "predicted": "judged"} | keys)
    return reportgen.evaluate(_given({"positive": positive, "negative": negative, "predictions": predictions}))


def refused(*arguments, **keys):
    with pytest.raises(reportgen.InputError) as raised:
        judge(*arguments, **keys)
    return str(raised.value)


def cells(result):
    return tuple(result["counts"][name] for name in ("tp", "fp", "fn", "tn"))


def value(result, metric):
    return result["metrics"][metric]["value"]


def _given(keys):
    return {key: given for key, given in keys.items() if given is not None}

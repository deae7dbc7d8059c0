"""One sheet of an xlsx workbook."""

from collections.abc import Collection, Iterator
from pathlib import Path

import fastexcel
import polars as pl

from reportgen import limits
from reportgen.problems import listed, quoted, refusal
from reportgen.sources.labels import folded
from reportgen.sources.tables.columns import Batch, Column, Row, find_header
from reportgen.sources.tables.sheet_extent import check_extent


def first_sheet(path: Path) -> str:
    """Of a workbook that has been read before."""
    return folded(_load(fastexcel.read_excel(path.read_bytes()), None, path).name)


def _load(workbook: fastexcel.ExcelReader, wanted: str | None, path: Path) -> fastexcel.ExcelSheet:
    """As text. The first sheet is the first that the user can see."""
    for name in workbook.sheet_names:
        if wanted is None or folded(name) == folded(wanted):
            check_extent(path, name)
            sheet = workbook.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
            if wanted or sheet.visible == "visible":
                return sheet
    raise refusal(path, f"has no sheet {quoted(wanted or '')}; set `sheet:` to one of {listed(workbook.sheet_names)}")


def read_workbook(path: Path, columns: Collection[Column], wanted_sheet: str | None) -> Iterator[Batch]:
    try:
        workbook = fastexcel.read_excel(path.read_bytes())
        sheet = _load(workbook, wanted_sheet, path)
        name = sheet.name
        names = workbook.sheet_names
        texts = sheet.to_polars()
        hint = f" This is sheet {quoted(name)}; `sheet:` chooses among {listed(names)}." if len(names) > 1 else ""
        top = texts.head(limits.HEADER_ROWS).fill_null("").rows()
        header, indexes = find_header((Row(line, row) for line, row in enumerate(top, 1)), columns, str(path), hint)
        cells = {key: texts.to_series(index) for key, index in indexes.items()}
        if scores := [column.key for column in columns if column.role == "score"]:
            # As text, a number comes rounded to nine decimals, which would move scores across a threshold.
            numbers = workbook.load_sheet(name, header_row=None, skip_rows=0, dtypes="float").to_polars()
            cells |= {key: numbers.to_series(indexes[key]).cast(pl.String).fill_null(cells[key]) for key in scores}
    except fastexcel.FastExcelError as error:
        raise refusal(path, "is not a readable xlsx workbook; remove any password and save it again") from error
    # A date cell comes as text with a time of midnight.
    body = pl.DataFrame(cells).slice(header.line).select(pl.all().str.strip_suffix(" 00:00:00"))
    lines = pl.int_range(header.line + 1, header.line + 1 + body.height, eager=True)
    yield Batch(body, lines, texts.slice(header.line).clone)

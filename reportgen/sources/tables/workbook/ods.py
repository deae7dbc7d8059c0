"""Surveys the sheets of an OpenDocument spreadsheet."""

from pathlib import Path
from xml.parsers import expat
from zipfile import ZipFile

from reportgen.sources.tables.workbook.survey import CellRange, Survey

# Beyond this, a row of error values or formulas that the file repeats is no data.
_MOST_REPEATS = 1_048_576


def survey_ods(path: Path) -> dict[str, Survey]:
    handler = _Handler(path)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = handler.start
    parser.EndElementHandler = handler.end
    parser.CharacterDataHandler = handler.text
    with ZipFile(path) as archive, archive.open("content.xml") as stream:
        parser.ParseFile(stream)
    return handler.surveys


class _Handler:
    def __init__(self, path: Path) -> None:
        self.surveys: dict[str, Survey] = {}
        self.survey = Survey(path, "")
        self.row = self.column = 0
        self.rows = self.columns = 1  # how often this row and this cell are repeated
        self.is_error = self.lacks_result = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            name = attributes["table:name"]
            self.survey = self.surveys[name] = Survey(self.survey.path, name)
            self.row = 0
        elif tag == "table:table-row":
            self.rows = int(attributes.get("table:number-rows-repeated", 1))
            self.column = 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self.columns = int(attributes.get("table:number-columns-repeated", 1))
            self._cell(attributes)
        elif tag == "text:p":
            self.lacks_result = False

    def _cell(self, attributes: dict[str, str]) -> None:
        self.is_error = attributes.get("calcext:value-type") == "error"
        if "office:value-type" in attributes:
            self.survey.fill(self.row + self.rows - 1, self.column + self.columns - 1, self.rows)
        # LibreOffice gives a formula whose result is empty no type either, but it does give it a paragraph.
        self.lacks_result = "table:formula" in attributes and "office:value-type" not in attributes
        down, across = (int(attributes.get(f"table:number-{way}-spanned", 1)) for way in ("rows", "columns"))
        if down > 1 or across > 1:
            self.survey.merged.append(CellRange(self.row, self.column, self.row + down - 1, self.column + across - 1))

    def text(self, text: str) -> None:
        if self.is_error and text.strip():
            for row in range(self.row, self.row + min(self.rows, _MOST_REPEATS)):
                self.survey.errors[row][self.column] = text

    def end(self, tag: str) -> None:
        if tag == "table:table-row":
            self.row += self.rows
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            if self.lacks_result:
                self.survey.uncalculated[self.column].append(self.row)
            self.column += self.columns
            self.is_error = False

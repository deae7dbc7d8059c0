"""Lines of Markdown that remember where they were typed, and the cells of a table's row."""

import re
from typing import NamedTuple

_TAB = 4
_BAR = re.compile(r"(?<!\\)(\|)")
_BAR_OUTSIDE_CODE_AND_MATH = re.compile(r"\\\||`[^`]++`|\$(?!\s)[^$]++(?<!\s)\$(?![0-9])|(\|)")


class SourceLine(NamedTuple):
    """What is left of a line after the marks of the quotes and list items around it."""

    text: str
    offset: int  # in the excerpt
    column: int = 0  # with tabs expanded

    @property
    def is_blank(self) -> bool:
        return not self.text.strip(" \t")

    @property
    def indent(self) -> int:
        margin = self.text[: len(self.text) - len(self.text.lstrip(" \t"))]
        lead = self.column % _TAB
        return len((" " * lead + margin).expandtabs(_TAB)) - lead

    def after(self, characters: int) -> "SourceLine":
        return SourceLine(self.text[characters:], self.offset + characters, self.column + characters)

    def unindented(self) -> "SourceLine":
        text = self.text.lstrip(" \t")
        return SourceLine(text, self.offset + len(self.text) - len(text), self.column + self.indent)

    def outdented(self, columns: int) -> "SourceLine":
        """A tab that reaches further leaves spaces."""
        index = 0
        column = self.column
        goal = self.column + columns
        while column < goal and self.text[index : index + 1] in (" ", "\t"):
            column += 1 if self.text[index] == " " else _TAB - column % _TAB
            index += 1
        spare = max(0, column - goal)
        return SourceLine(" " * spare + self.text[index:], self.offset + index - spare, column - spare)


def table_cells(row: SourceLine, width: int) -> list[SourceLine]:
    """Splits at every bar, as GitHub does. If that gives too many cells, bars in code and math are spared."""
    cells = _split(row, _BAR)
    return cells if len(cells) <= width else _split(row, _BAR_OUTSIDE_CODE_AND_MATH)


def _split(row: SourceLine, bar: re.Pattern[str]) -> list[SourceLine]:
    text = row.text.rstrip(" \t")
    bars = [match.start() for match in bar.finditer(text) if match[1]]
    edges = zip([0, *(index + 1 for index in bars)], [*bars, len(text)], strict=True)
    return [
        SourceLine(text[start:end].rstrip(" \t"), row.offset + start).unindented()
        for start, end in edges
        if end > 0 and start < len(text)
    ]

"""Shares a table's width among its columns, much as a browser does. Word and LibreOffice would each do it otherwise."""

from collections.abc import Sequence
from typing import NamedTuple

from reportgen.document.japanese import JAPANESE
from reportgen.output.word.text import ems

# In ems
_LONGEST_WORD = 12  # a longer one, such as a hash, may break
_LONGEST_JAPANESE_WORD = 4  # it may break anywhere
_LONGEST_LINE = 30
_SLACK = 0.3  # Japanese text would otherwise fit exactly, and wrap on a rounding


class Extent(NamedTuple):
    """The widths, in ems, that a column must have and that it could use."""

    least: float
    most: float

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Extent":
        lines = [line for text in texts for line in text.split("\n")]
        least = max((_unbroken(word) for line in lines for word in line.split(" ")), default=0)
        most = min(max(map(ems, lines), default=0) + _SLACK, _LONGEST_LINE)
        return cls(max(least, 1), max(most, 1))


def _unbroken(word: str) -> float:
    is_japanese = JAPANESE.search(word) and "\u00a0" not in word
    return min(ems(word), _LONGEST_JAPANESE_WORD if is_japanese else _LONGEST_WORD)


def fitting_size(extents: Sequence[Extent], room: float, padding: float) -> float:
    """The size of text at which no word has to break."""
    return (room - 2 * padding * len(extents)) / sum(extent.least for extent in extents)


def column_widths(extents: Sequence[Extent], room: float, size: float, padding: float) -> list[float]:
    widths = [extent.least * size + 2 * padding for extent in extents]
    wishes = [(extent.most - extent.least) * size for extent in extents]
    # The smallest wishes first, so that figures stay on one line and sentences wrap.
    for done, index in enumerate(sorted(range(len(wishes)), key=wishes.__getitem__)):
        widths[index] += max(0, min(wishes[index], (room - sum(widths)) / (len(wishes) - done)))
    return [width * room / sum(widths) for width in widths]

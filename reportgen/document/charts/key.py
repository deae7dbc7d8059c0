"""The key to a chart's lines, in rows above its frame."""

from collections.abc import Sequence

from reportgen.document.charts.marks import WIDTH, Label, Line
from reportgen.document.charts.placement import text_width, wrapped

Entry = tuple[str, str]  # a name, and the style of its line
LINE_STYLES = ("curve", "curve second", "curve third", "curve fourth", "curve fifth", "curve sixth")
_ROW = 21
_START = 16.0
_SAMPLE = 28


def _places(entries: Sequence[Entry]) -> list[tuple[float, int, str]]:
    places = []
    x, row = _START, 0
    for name, _ in entries:
        text = wrapped(name, WIDTH - 2 * _START - _SAMPLE, most_lines=1)[0]
        if x > _START and x + _SAMPLE + text_width(text) > WIDTH:
            x, row = _START, row + 1
        places.append((x, row, text))
        x = round(x + _SAMPLE + text_width(text) + 16, 1)
    return places


def key_height(entries: Sequence[Entry]) -> int:
    """The `top` that the frame needs."""
    return _ROW * (_places(entries)[-1][1] + 1) + 10


def key_above(entries: Sequence[Entry]) -> tuple[list[Line], list[Label]]:
    lines, labels = [], []
    for (x, row, text), (_, style) in zip(_places(entries), entries, strict=True):
        y = 12 + _ROW * row
        lines.append(Line([(x, y), (x + _SAMPLE - 4, y)], style))
        labels.append(Label(x + _SAMPLE, y + 5, text, anchor="start"))
    return lines, labels

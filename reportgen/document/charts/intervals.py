"""A chart of estimates with their intervals, one to a row."""

from collections.abc import Sequence

from reportgen.document.charts.marks import WIDTH, Chart, Circle, Frame, Label, Line, axis_titles, zoomed_start
from reportgen.document.charts.placement import shortened, text_width
from reportgen.document.words import Words
from reportgen.metrics.metric import Estimate

_ROW = 26
_MARGINS = (60, 130, 190)


def _told_apart(names: list[str], width: float) -> list[str]:
    """Short enough to fit; numbered where that would make two alike."""
    short = [shortened(name, width) for name in names]
    if len(set(short)) == len(names):
        return short
    return [f"{number}. {shortened(name, width - 26)}" for number, name in enumerate(names, 1)]


def interval_chart(
    words: Words, metric: str, rows: Sequence[tuple[str, Estimate]], overall: Estimate, description: str
) -> Chart:
    lowest = min((estimate.interval.low for _, estimate in rows if estimate.interval), default=0)
    low = zoomed_start(lowest)
    widest = max(text_width(name) for name, _ in rows) + 8
    left = next((margin for margin in _MARGINS if widest <= margin), _MARGINS[-1])
    frame = Frame("rows", (low, 1.0), left=left, width=WIDTH - 14 - left, height=_ROW * len(rows) + 8)
    lines, circles = [], []
    labels = axis_titles(frame, words.metric(metric))
    if overall.value is not None:
        x = frame.x(float(overall.value))
        lines.append(Line([(x, frame.top), (x, frame.top + frame.height)], "marker"))
    short_names = _told_apart([name for name, _ in rows], frame.left - 8)
    for index, (name, estimate) in enumerate(rows):
        y = frame.top + _ROW * index + 15
        labels.append(Label(frame.left - 4, y + 5, short_names[index], anchor="end"))
        if estimate.value is None or estimate.interval is None:
            labels.append(Label(frame.x(low) + 6, y + 5, words("undefined"), "label muted", "start"))
        else:
            lines.append(Line([(frame.x(end), y) for end in estimate.interval], "whisker"))
            circles.append(Circle(frame.x(float(estimate.value)), y, 4.5, "bubble focus", name))
    return Chart(frame, description, lines, circles, labels)

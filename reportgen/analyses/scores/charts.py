"""Charts of what scores would give at other thresholds."""

import math
from collections.abc import Iterable
from dataclasses import replace

from reportgen.analyses.scores.compute import Curves
from reportgen.document.charts.axes import Axis, log_axis
from reportgen.document.charts.key import key_above, key_height
from reportgen.document.charts.marks import Chart, Circle, Frame, Line, axis_titles
from reportgen.document.charts.placement import place_labels
from reportgen.document.words import Words
from reportgen.metrics.confusion import Counts
from reportgen.metrics.table import BINARY

_HUGS_THE_EDGE = 0.02
_THRESHOLD_STYLES = {"recall": "curve", "precision": "curve second", "specificity": "curve third"}


def _rate(name: str, counts: Counts) -> float | None:
    formula = BINARY[name].formula
    try:
        return float(formula.evaluate(counts._asdict())) if formula else None
    except ArithmeticError:
        return None


def _axis(curves: Curves, counts: Counts, name: str) -> Axis:
    """A log scale where the judge in use is so good that its curve would hug the edge."""
    end = 0 if BINARY[name].better == "lower" else 1
    in_use = _rate(name, counts)
    rates = (_rate(name, point.counts) for point in curves.drawn)
    distances = [abs(rate - end) for rate in rates if rate is not None and rate != end]
    if in_use is None or abs(in_use - end) > _HUGS_THE_EDGE or min(distances, default=1) > _HUGS_THE_EDGE / 2:
        return Axis()
    return log_axis(end, min(distances), 1)


def _line(frame: Frame, points: Iterable[tuple[float | None, float | None]], style: str) -> Line:
    placed = [(frame.x(x), frame.y(y)) for x, y in points if x is not None and y is not None]
    return Line([point for point, before in zip(placed, [None, *placed], strict=False) if point != before], style)


def _with_operating_point(words: Words, chart: Chart, x: float | None, y: float | None) -> Chart:
    if x is None or y is None:
        return chart
    circle = Circle(chart.frame.x(x), chart.frame.y(y), 5.5, "bubble focus")
    labels, leaders = place_labels(chart.frame, [circle], [words("scores.operating_point")], chart.lines)
    return replace(chart, lines=[*chart.lines, *leaders], circles=[circle], labels=[*chart.labels, *labels])


def roc_chart(words: Words, curves: Curves, counts: Counts) -> Chart:
    across, up = _axis(curves, counts, "fpr"), _axis(curves, counts, "recall")
    frame = Frame("chance") if across == up == Axis() else Frame.plain(across, up)
    points = [*((_rate("fpr", point.counts), _rate("recall", point.counts)) for point in curves.drawn), (0.0, 0.0)]
    titles = axis_titles(frame, words.metric("fpr"), words.metric("recall"))
    chart = Chart(frame, words("scores.roc"), [_line(frame, points, "curve")], [], titles)
    return _with_operating_point(words, chart, _rate("fpr", counts), _rate("recall", counts))


def precision_recall_chart(words: Words, curves: Curves, counts: Counts) -> Chart:
    frame = Frame.plain(_axis(curves, counts, "recall"), _axis(curves, counts, "precision"))
    steps: list[tuple[float | None, float | None]] = []
    reached = 0.0
    # In steps, as average precision sums it: a straight line between two points would promise too much.
    for point in reversed(curves.drawn):
        recall = _rate("recall", point.counts) or 0.0
        precision = _rate("precision", point.counts)
        steps += [(reached, precision), (recall, precision)]
        reached = recall
    titles = axis_titles(frame, words.metric("recall"), words.metric("precision"))
    chart = Chart(frame, words("scores.precision_recall"), [_line(frame, steps, "curve")], [], titles)
    return _with_operating_point(words, chart, _rate("recall", counts), _rate("precision", counts))


def threshold_chart(words: Words, curves: Curves, counts: Counts) -> Chart | None:
    low, high = curves.drawn[0].threshold, curves.drawn[-1].threshold
    if math.isclose(low, high, rel_tol=1e-6, abs_tol=1e-100) or max(-low, high) > 1e100:
        return None
    up = max(
        (_axis(curves, counts, name) for name in _THRESHOLD_STYLES), key=lambda axis: (axis.log_from or 0, axis.high)
    )
    keys = [(words.metric(name), style) for name, style in _THRESHOLD_STYLES.items()]
    frame = Frame.plain(Axis(low, high, "number"), up, top=key_height(keys), height=290)
    lines, labels = key_above(keys)
    labels += axis_titles(frame, words("scores.threshold"))
    for name, style in _THRESHOLD_STYLES.items():
        # Between two scores, a threshold gives what the higher one does.
        starts = [low, *(point.threshold for point in curves.drawn)]
        steps = zip(starts, curves.drawn, strict=False)
        points = [(at, _rate(name, point.counts)) for start, point in steps for at in (start, point.threshold)]
        lines.append(_line(frame, points, style))
    if (threshold := curves.in_use) is not None:
        lines.append(Line([(frame.x(threshold), frame.top), (frame.x(threshold), frame.top + frame.height)], "marker"))
    return Chart(frame, words("scores.by_threshold"), lines, [], labels)

"""Charts of what scores would give at other thresholds."""

import math
from collections.abc import Iterable
from dataclasses import replace

from reportgen.analyses.scores.compute import Curves
from reportgen.document.charts.marks import Chart, Circle, Frame, Label, Line, axis_titles
from reportgen.document.charts.placement import place_labels, text_width
from reportgen.document.words import Words
from reportgen.metrics.confusion import Counts
from reportgen.metrics.table import BINARY

_THRESHOLD_STYLES = {"recall": "curve", "precision": "curve second", "specificity": "curve third"}


def _rate(name: str, counts: Counts) -> float | None:
    formula = BINARY[name].formula
    try:
        return float(formula.evaluate(counts._asdict())) if formula else None
    except ArithmeticError:
        return None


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
    frame = Frame("chance")
    points = [*((_rate("fpr", point.counts), _rate("recall", point.counts)) for point in curves.drawn), (0.0, 0.0)]
    titles = axis_titles(frame, words.metric("fpr"), words.metric("recall"))
    chart = Chart(frame, words("scores.roc"), [_line(frame, points, "curve")], [], titles)
    return _with_operating_point(words, chart, _rate("fpr", counts), _rate("recall", counts))


def precision_recall_chart(words: Words, curves: Curves, counts: Counts) -> Chart:
    frame = Frame("plain")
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


def threshold_chart(words: Words, curves: Curves, threshold: float | None) -> Chart | None:
    low, high = curves.drawn[0].threshold, curves.drawn[-1].threshold
    if math.isclose(low, high, rel_tol=1e-6, abs_tol=1e-100) or max(-low, high) > 1e100:
        return None
    frame = Frame("plain", (low, high), x_is_rate=False, top=30, height=300, width=376)
    lines = []
    labels = axis_titles(frame, words("scores.threshold"))
    x = 24.0
    for name, style in _THRESHOLD_STYLES.items():
        # Between two scores, a threshold gives what the higher one does.
        starts = [low, *(point.threshold for point in curves.drawn)]
        steps = zip(starts, curves.drawn, strict=False)
        points = [(at, _rate(name, point.counts)) for start, point in steps for at in (start, point.threshold)]
        lines += [_line(frame, points, style), Line([(x, 12), (x + 26, 12)], style)]
        labels.append(Label(x + 32, 17, words.metric(name), anchor="start"))
        x = round(x + 52 + text_width(words.metric(name)), 1)
    if threshold is not None:
        lines.append(Line([(frame.x(threshold), frame.top), (frame.x(threshold), frame.top + frame.height)], "marker"))
    return Chart(frame, words("scores.by_threshold"), lines, [], labels)

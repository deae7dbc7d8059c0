"""The bubble chart: precision across, recall up, and F1 as area."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from reportgen.document.blocks import Figure
from reportgen.document.charts.marks import FULL_RADIUS, Chart, Circle, Frame, Line, axis_titles, zoomed_start
from reportgen.document.charts.placement import CROWD, place_labels, shortened
from reportgen.document.numbers import percent, show
from reportgen.document.words import Words
from reportgen.metrics.measures import Measures
from reportgen.metrics.metric import Estimate
from reportgen.metrics.table import counterpart

RING_RADIUS = 3.5
_FEW = 12
_LABEL_WIDTH = 130


class Bubble(NamedTuple):
    name: str
    measures: Measures
    style: str = "case"  # or focus, other

    def estimate(self, name: str) -> Estimate:
        return self.measures.estimates[counterpart(name, self.measures.table) or name]

    def values(self) -> tuple[float, ...]:
        """Precision, recall and F1; empty if the bubble has no place."""
        values = [self.estimate(name).value for name in ("precision", "recall", "f1")]
        return () if None in values else tuple(float(value or 0) for value in values)


class BubbleFigure(NamedTuple):
    figure: Figure
    is_numbered: bool


def bubble_figure(
    words: Words, bubbles: Sequence[Bubble], *, zoom: bool = False, arrow: bool = False, key_below: bool = True
) -> BubbleFigure:
    """Bubbles are named if every name fits, else numbered from 1. `key_below`: the caption says who is who."""
    plotted = [(number, bubble, values) for number, bubble in enumerate(bubbles, 1) if (values := bubble.values())]
    lowest = min((min(values[:2]) for _, _, values in plotted), default=0)
    low = zoomed_start(lowest) if zoom else 0.0
    frame = Frame("f1_grid", (low, 1.0), (low, 1.0))
    circles = [_circle(words, frame, bubble, values) for _, bubble, values in plotted]
    if len(circles) > CROWD:
        circles = [circle if "ring" in circle.style else circle._replace(style="bubble crowd") for circle in circles]
    focus = next((bubble for _, bubble, _ in plotted if bubble.style == "focus" and not arrow), None)
    whiskers = _whiskers(frame, focus) if focus else []
    lines = _arrow(*circles) if arrow and len(circles) == 2 else whiskers

    is_few = len(plotted) <= _FEW
    names = _short_names([bubble.name for _, bubble, _ in plotted]) if is_few or key_below else []
    labels, leaders = place_labels(frame, circles, names, lines) if names else ([], [])
    # A key to many numbers is no use below a chart; there, the bubbles that stand out keep their names.
    is_numbered = len(labels) < len(plotted) and (is_few or not names)
    if is_numbered:
        labels, leaders = place_labels(frame, circles, [str(number) for number, _, _ in plotted], lines)

    caption = [words("bubbles.caption")]
    caption += [words("bubbles.zoomed", low=f"{low:.0%}")] if low else []
    caption += [words("bubbles.whiskers")] if whiskers else []
    caption += [words("bubbles.arrow")] if arrow and len(circles) == 2 else []
    caption += [words("bubbles.ring")] if any("ring" in circle.style for circle in circles) else []
    caption += [words("bubbles.macro")] if any(not bubble.measures.counts for _, bubble, _ in plotted) else []
    if is_numbered:
        shown = {label.text for label in labels}
        key = [f"{number} = {bubble.name}" for number, bubble, _ in plotted if str(number) in shown]
        if key:
            caption.append(
                words("bubbles.key", key=words("join.items").join(key)) if key_below else words("bubbles.numbered")
            )
    caption += [words("bubbles.crowded")] if len(labels) < len(plotted) else []
    if missing := [words.quote(bubble.name) for bubble in bubbles if not bubble.values()]:
        caption.append(words("bubbles.unplotted", names=words.series(missing, most=100)))

    described = [circle.tooltip for circle in circles] if is_few else []
    chart = Chart(
        frame,
        words.sentences(words("bubbles.description"), *described),
        [*leaders, *lines],
        sorted(circles, key=lambda circle: ("focus" in circle.style, -circle.radius)),
        [*axis_titles(frame, words.metric("precision"), words.metric("recall")), *labels],
    )
    return BubbleFigure(Figure(chart, words.sentences(*caption)), is_numbered)


def _circle(words: Words, frame: Frame, bubble: Bubble, values: tuple[float, ...]) -> Circle:
    precision, recall, f1 = (bubble.estimate(name).value or 0 for name in ("precision", "recall", "f1"))
    tooltip = words(
        "bubbles.tooltip",
        name=bubble.name,
        precision=percent(precision),
        recall=percent(recall),
        f1=show(f1, "decimal"),
    )
    radius = round(FULL_RADIUS * math.sqrt(values[2]), 1)
    style = f"bubble {bubble.style} ring" if radius < RING_RADIUS - 1 else f"bubble {bubble.style}"
    return Circle(frame.x(values[0]), frame.y(values[1]), RING_RADIUS if "ring" in style else radius, style, tooltip)


def _short_names(names: list[str]) -> list[str]:
    """ "Case 2" for "Case 2: raising the alarm too easily". Empty if the names cannot be told apart when short."""
    for texts in ([re.split(r": |：| [-–—] ", name)[0] or name for name in names], names):
        if len(set(short := [shortened(text, _LABEL_WIDTH) for text in texts])) == len(names):
            return short
    return []


def _whiskers(frame: Frame, bubble: Bubble) -> list[Line]:
    x, y = (place(value) for place, value in zip((frame.x, frame.y), bubble.values()[:2], strict=True))
    across, up = bubble.estimate("precision").interval, bubble.estimate("recall").interval
    if not across or not up:
        return []
    return [Line([(frame.x(end), y) for end in across], "whisker"), Line([(x, frame.y(end)) for end in up], "whisker")]


def _arrow(start: Circle, end: Circle) -> list[Line]:
    length = math.hypot(end.x - start.x, end.y - start.y)
    if length < start.radius + end.radius + 4:
        return []
    dx, dy = (end.x - start.x) / length, (end.y - start.y) / length

    def point(back: float, aside: float) -> tuple[float, float]:
        reach = end.radius + 2 + back
        return round(end.x - dx * reach - dy * aside, 1), round(end.y - dy * reach + dx * aside, 1)

    return [Line([(start.x, start.y), point(0, 0)], "arrow"), Line([point(8, 5), point(0, 0), point(8, -5)], "arrow")]

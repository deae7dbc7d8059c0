"""Draws a frame with matplotlib, and reduces its SVG to bare shapes whose classes the stylesheet colours."""

import io
import re
from collections.abc import Iterator
from fractions import Fraction
from html import escape
from typing import TYPE_CHECKING, Any
from xml.etree import ElementTree

from reportgen.document.charts.marks import FONT_SIZE, FULL_RADIUS, PADDING, WIDTH, Frame
from reportgen.metrics.table import F1

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_NUMBER = re.compile(r"-?[0-9]+\.?[0-9]*(?:e-?[0-9]+)?")
_STYLES = ("grid", "iso-label", "iso", "guide", "axis", "tick")
_POINTS_PER_INCH = 72


DRAWN: dict[Frame, str] = {}


def backdrop(frame: Frame) -> str:
    if frame not in DRAWN:
        DRAWN[frame] = _backdrop(frame)
    return DRAWN[frame]


def _backdrop(frame: Frame) -> str:
    import matplotlib
    from matplotlib.backends.backend_svg import FigureCanvasSVG
    from matplotlib.figure import Figure

    # The defaults, whatever the user's matplotlibrc says, so that every machine gives the same bytes.
    style: Any = {key: value for key, value in matplotlib.rcParamsDefault.items() if key != "backend"}
    style |= {"svg.fonttype": "none", "font.size": FONT_SIZE - 1, "text.parse_math": False}
    with matplotlib.rc_context(style):
        height = frame.total_height
        figure = Figure(figsize=(WIDTH / _POINTS_PER_INCH, height / _POINTS_PER_INCH))
        bottom = height - frame.top - frame.height
        _draw(figure.add_axes((frame.left / WIDTH, bottom / height, frame.width / WIDTH, frame.height / height)), frame)
        svg = io.BytesIO()
        FigureCanvasSVG(figure).print_svg(svg)  # type: ignore[no-untyped-call]
    return "".join(_shapes(ElementTree.fromstring(svg.getvalue())))


def _draw(axes: "Axes", frame: Frame) -> None:
    """In shares of each axis's range."""
    axes.set(xlim=(-PADDING, 1 + PADDING), ylim=(-PADDING, 1 + PADDING))
    axes.set_axis_off()
    edge, has_y_axis = -PADDING, frame.backdrop != "rows"
    corner = [(edge, 1 + PADDING)] if has_y_axis else []
    axes.plot(*zip(*corner, (edge, edge), (1 + PADDING, edge), strict=True), gid="axis", clip_on=False)
    for share, text in _ticks(*frame.x_range, frame.x_is_rate):
        axes.plot([share, share], [edge, 1 + PADDING if frame.backdrop != "f1_grid" else edge], gid="guide")
        axes.plot([share, share], [edge, edge - 4.4 / frame.height], gid="axis", clip_on=False)
        axes.text(share, edge - 21 / frame.height, text, ha="center", gid="tick")
    for share, text in _ticks(*frame.y_range, True) if has_y_axis else ():
        axes.plot([edge, 1 + PADDING if frame.backdrop != "f1_grid" else edge], [share, share], gid="guide")
        axes.plot([edge, edge - 4.4 / frame.width], [share, share], gid="axis", clip_on=False)
        axes.text(edge - 8 / frame.width, share - 4.6 / frame.height, text, ha="right", gid="tick")
    if frame.backdrop == "chance":
        axes.plot([0, 1], [0, 1], gid="iso")
    elif frame.backdrop == "f1_grid":
        _draw_f1_grid(axes, frame.x_range[0])


def _ticks(low: float, high: float, is_rate: bool) -> list[tuple[float, str]]:
    if is_rate:
        steps = 4 if round((high - low) * 100) % 4 == 0 else 5
        return [(step / steps, f"{low + (high - low) * step / steps:.0%}") for step in range(steps + 1)]
    from matplotlib.ticker import MaxNLocator

    values = [float(value) + 0.0 for value in MaxNLocator(5, steps=[1, 2, 5, 10]).tick_values(low, high)]
    shares = ((value - low) / (high - low) for value in values)
    return [(share, f"{value:.9g}") for share, value in zip(shares, values, strict=True) if -0.04 <= share <= 1.04]


def _draw_f1_grid(axes: "Axes", low: float) -> None:
    span = 1 - low
    grid = [(x / 10, y / 10) for x in range(not low, 11) for y in range(not low, 11)]
    areas = [(2 * FULL_RADIUS) ** 2 * _f1(low + span * x, low + span * y) for x, y in grid]
    axes.scatter([x for x, _ in grid], [y for _, y in grid], s=areas, gid="grid")
    levels = (0.2, 0.4, 0.6, 0.8) if not low else tuple(round(low + span * share, 2) for share in (0.6, 0.8))
    for level in levels:
        # Where F1 is `level`, 1/precision + 1/recall is 2/level.
        precisions = [1 / (1 + (2 / level - 2) * (step / 24) ** 2) for step in range(25)]
        recalls = [1 / (2 / level - 1 / precision) for precision in precisions]
        half = [(p, r) for p, r in zip(precisions, recalls, strict=True) if p > r]
        curve = [*half, (level, level), *((r, p) for p, r in reversed(half))]
        axes.plot([(p - low) / span for p, _ in curve], [(r - low) / span for _, r in curve], gid="iso")
        axes.text(1 + PADDING + 0.005, (recalls[0] - low) / span - 0.012, f"F1 {level:g}", gid="iso-label")


def _f1(precision: float, recall: float) -> float:
    tp, fp, fn = Fraction(1), 1 / Fraction(precision) - 1, 1 / Fraction(recall) - 1
    return float(F1.evaluate({"tp": tp, "fp": fp, "fn": fn}))


def _shapes(root: ElementTree.Element) -> Iterator[str]:
    for style in _STYLES:
        shapes = [_shape(element, style) for group in root.iterfind(f".//*[@id='{style}']") for element in group.iter()]
        if any(shapes):
            yield f'<g class="{style}">{"".join(shapes)}</g>'


def _shape(element: ElementTree.Element, style: str) -> str:
    tag = element.tag.rpartition("}")[2]
    if tag == "text":
        anchor = re.search(r"text-anchor: (\w+)", element.get("style", ""))
        place = " ".join(f'{axis}="{_short(float(element.attrib[axis]))}"' for axis in "xy")
        return f'<text {place} text-anchor="{anchor[1] if anchor else "start"}">{escape(element.text or "")}</text>'
    if tag != "path":
        return ""
    numbers = [float(number) for number in _NUMBER.findall(element.attrib["d"])]
    xs, ys = numbers[::2], numbers[1::2]
    if style == "grid":
        x, y, radius = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2, (max(xs) - min(xs)) / 2
        return f'<circle cx="{_short(x)}" cy="{_short(y)}" r="{_short(radius)}"/>'
    return f'<path d="M{" ".join(map(_short, numbers))}"/>' if len(set(zip(xs, ys, strict=True))) > 1 else ""


def _short(value: float) -> str:
    return f"{round(value, 1):g}"

"""What a chart is made of, in the SVG's own units."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

WIDTH = 460
FONT_SIZE = 13
# Room around the data, as a share of its range, so that a bubble at 0% or 100% is whole.
PADDING = 0.05
FULL_RADIUS = 12.0
Anchor = Literal["start", "middle", "end"]
_ZOOMS = (0.9, 0.8, 0.5)


class Frame(NamedTuple):
    """Axes and what lies behind the marks. Equal frames are drawn once."""

    backdrop: Literal["f1_grid", "chance", "plain", "rows"]
    x_range: tuple[float, float] = (0.0, 1.0)
    y_range: tuple[float, float] = (0.0, 1.0)
    x_is_rate: bool = True
    left: int = 62
    top: int = 8
    width: int = 346
    height: int = 346

    @property
    def total_height(self) -> int:
        return self.top + self.height + 48

    def x(self, value: float) -> float:
        return round(self.left + self.width * _share(value, *self.x_range), 1)

    def y(self, value: float) -> float:
        return round(self.top + self.height * (1 - _share(value, *self.y_range)), 1)


def _share(value: float, low: float, high: float) -> float:
    # Halved, so that the range of two huge scores cannot overflow.
    return ((value / 2 - low / 2) / (high / 2 - low / 2) + PADDING) / (1 + 2 * PADDING)


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    style: str
    tooltip: str = ""


class Line(NamedTuple):
    points: Sequence[tuple[float, float]]
    style: str


class Label(NamedTuple):
    x: float
    y: float  # of the baseline
    text: str
    style: str = "label"
    anchor: Anchor = "middle"
    is_upright: bool = False


@dataclass
class Chart:
    frame: Frame
    description: str
    lines: Sequence[Line]
    circles: Sequence[Circle]
    labels: Sequence[Label]


def zoomed_start(lowest: float) -> float:
    """Where an axis of rates starts, so that values near 100% spread out."""
    return next((start for start in _ZOOMS if lowest >= start), 0.0)


def axis_titles(frame: Frame, x_title: str, y_title: str = "") -> list[Label]:
    titles = [Label(frame.left + frame.width / 2, frame.total_height - 7, x_title, "axis-title")]
    if y_title:
        titles.append(Label(14, frame.top + frame.height / 2, y_title, "axis-title", is_upright=True))
    return titles

"""Places labels beside their bubbles so that none touches another label or a bubble."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportgen.render.charts.marks import FONT_SIZE, Circle, Frame, Label, Line

_HEIGHT = FONT_SIZE + 4
_CELL = 30
_DIRECTIONS = ((1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1))
_GAPS = (3, 14, 28, 44, 62)
_MOST_TRIED = 150


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def touches(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def cells(self) -> Iterator[tuple[int, int]]:
        for column in range(int(self.left // _CELL), int(self.right // _CELL) + 1):
            for row in range(int(self.top // _CELL), int(self.bottom // _CELL) + 1):
                yield column, row


def text_width(text: str) -> float:
    """An upper bound for any common sans-serif font, as the reader's own is not known."""
    return FONT_SIZE * sum(map(_character_width, text))


def _character_width(character: str) -> float:
    if character in "iljI.,:;'| ":
        return 0.36
    if character in "mwMW@%…" or not character.isascii():
        return 1.3 if unicodedata.category(character) == "So" else 1.02
    return 0.8 if character.isupper() or not character.isalnum() else 0.65


def shortened(text: str, width: float) -> str:
    text = " ".join(text[:200].split())
    if text_width(text) <= width:
        return text
    while text and text_width(f"{text}…") > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


class _Canvas:
    def __init__(self, frame: Frame) -> None:
        self.bounds = Box(frame.left + 2, 0, frame.left + frame.width, frame.top + frame.height - 1)
        self.taken: dict[tuple[int, int], list[Box]] = defaultdict(list)

    def take(self, box: Box) -> None:
        for cell in box.cells():
            self.taken[cell].append(box)

    def is_free(self, box: Box) -> bool:
        edge = self.bounds
        if box.left < edge.left or box.top < edge.top or box.right > edge.right or box.bottom > edge.bottom:
            return False
        return not any(box.touches(other) for cell in box.cells() for other in self.taken[cell])


def place_labels(
    frame: Frame, circles: Sequence[Circle], texts: Sequence[str], obstacles: Sequence[Line] = ()
) -> tuple[list[Label], list[Line]]:
    """The labels that fit, and leader lines to those that stand apart from their bubbles."""
    canvas, labels, leaders = _Canvas(frame), [], []
    for circle in circles:
        canvas.take(
            Box(circle.x - circle.radius, circle.y - circle.radius, circle.x + circle.radius, circle.y + circle.radius)
        )
    for line in obstacles:
        xs, ys = zip(*line.points, strict=True)
        canvas.take(Box(min(xs) - 1, min(ys) - 1, max(xs) + 1, max(ys) + 1))
    crowding = Counter((circle.x // _CELL, circle.y // _CELL) for circle in circles)
    order = sorted(zip(circles, texts, strict=True), key=lambda pair: crowding[pair[0].x // _CELL, pair[0].y // _CELL])
    # In a crowd, a long leader line would cross other bubbles and point at none.
    gaps = _GAPS if len(circles) <= 40 else _GAPS[:1]
    for circle, text in order[:_MOST_TRIED]:
        is_focus = "focus" in circle.style
        width = text_width(text) * (1.14 if is_focus else 1) + 2
        spot = next((spot for spot in _spots(circle, width, gaps) if canvas.is_free(spot[0])), None)
        if spot is None:
            continue
        box, side, leader = spot
        canvas.take(box)
        style, y = "label focus" if is_focus else "label", round(box.bottom - 4, 1)
        if side:
            labels.append(
                Label(
                    round(box.left + 1 if side > 0 else box.right - 1, 1),
                    y,
                    text,
                    style,
                    "start" if side > 0 else "end",
                )
            )
        else:
            labels.append(Label(circle.x, y, text, style))
        leaders += [leader] if leader else []
    return labels, leaders


def _spots(circle: Circle, width: float, gaps: Sequence[int]) -> Iterator[tuple[Box, int, Line | None]]:
    for gap in gaps:
        for dx, dy in _DIRECTIONS:
            reach = circle.radius + (gap * 0.6 if dx and dy else gap)
            x, y = round(circle.x + dx * reach, 1), round(circle.y + dy * reach, 1)
            left, top = x - width * (1 - dx) / 2, y - _HEIGHT * (1 - dy) / 2
            leader = Line(((circle.x, circle.y), (x, y)), "leader") if gap > _GAPS[0] else None
            yield Box(left, top, left + width, top + _HEIGHT), dx, leader

"""An estimate as text, as a table cell and as a bar."""

from fractions import Fraction

from reportgen.document.blocks import Bar, Cell
from reportgen.document.numbers import digits_apart, show, signed
from reportgen.document.words import Words
from reportgen.metrics.measures import Measures
from reportgen.metrics.metric import Estimate, Metric


def value_text(words: Words, estimate: Estimate, metric: Metric, digits: int | None = None) -> str:
    return words("undefined") if estimate.value is None else show(estimate.value, metric.unit, digits)


def interval_text(words: Words, estimate: Estimate, metric: Metric, digits: int | None = None) -> str:
    if estimate.interval is None:
        return ""
    low, high = (show(limit, metric.unit, digits) for limit in estimate.interval)
    if low == high:
        digits = digits_apart(*estimate.interval, metric.unit, digits)
        low, high = (show(limit, metric.unit, digits) for limit in estimate.interval)
    return words("range", low=low, high=high)


def reason_text(words: Words, estimate: Estimate) -> str:
    return words(f"reason.{estimate.undefined.name}") if estimate.undefined else ""


def difference_cell(words: Words, difference: Estimate, metric: Metric, digits: int | None = None) -> Cell:
    if difference.value is None:
        return Cell(words("undefined"), style="muted")
    text = signed(difference.value, metric.unit, digits)
    limits = [signed(limit, metric.unit, digits) for limit in difference.interval or ()]
    note = words("range", low=limits[0], high=limits[1]) if limits else ""
    return Cell(words("points", value=text) if metric.unit == "percent" else text, note)


def estimate_cell(words: Words, measures: Measures, name: str, digits: int | None = None) -> Cell:
    estimate, metric = measures.estimates[name], measures.table[name]
    if estimate.value is None:
        return Cell(words("undefined"), style="muted")
    note = interval_text(words, estimate, metric, digits)
    return Cell(value_text(words, estimate, metric, digits), note, sort=round(float(estimate.value), 9))


def with_proportion(cell: Cell, proportion: tuple[int, int] | None) -> Cell:
    """Puts "54 / 61" above the cell's interval."""
    return cell._replace(note=f"{proportion[0]:,} / {proportion[1]:,}\n{cell.note}".strip()) if proportion else cell


def count_cell(count: int, style: str = "") -> Cell:
    return Cell(f"{count:,}", style=style, sort=count)


def bar(estimate: Estimate, low: float, high: float | None, bound: Fraction | None = None) -> Bar | None:
    """On a track from low to high."""
    if estimate.value is None or high is None:
        return None

    def place(value: Fraction | float) -> float:
        return round(100 * (float(value) - low) / (high - low), 1)

    ends = estimate.interval or (estimate.value, estimate.value)
    return Bar(place(estimate.value), place(ends[0]), place(ends[1]), None if bound is None else place(bound))

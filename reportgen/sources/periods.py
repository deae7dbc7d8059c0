"""Periods of the calendar: their names, such as 2026-12 or 2026-W52, and their order."""

import re
from datetime import date, datetime
from typing import Literal, NamedTuple

from reportgen.sources.dates import iso_spelling
from reportgen.sources.labels import clean_label

Length = Literal["day", "week", "month", "quarter", "year"]
LENGTHS: tuple[Length, ...] = ("day", "week", "month", "quarter", "year")
LATEST = "latest"
_NAMES: dict[Length, re.Pattern[str]] = {
    "week": re.compile(r"(\d{4})-?W(0[1-9]|[1-4]\d|5[0-3])", re.IGNORECASE),
    "quarter": re.compile(r"(\d{4})[- ]?Q([1-4])", re.IGNORECASE),
    "year": re.compile(r"((?:19|20)\d\d)年?"),
}


class Period(NamedTuple):
    """The key `period`."""

    column: str
    by: Length | None = None  # None: the column's values are the periods
    format: str | None = None
    report: str | None = None


def period_name(text: str, by: Length, format: str | None = None) -> str | None:
    """Of the period that holds a date, or that the text itself names. None if it does neither."""
    text = clean_label(text)
    if format:
        try:
            return _holding(datetime.strptime(text, format).date(), by)
        except (ValueError, re.error):
            pass
    if by in _NAMES and (named := _NAMES[by].fullmatch(text)):
        return f"-{by[0].upper()}".join(named.groups())
    day = re.match(r"(\d{4}-\d\d)(-\d\d)?", iso_spelling(text) or "")
    if not day or (not day[2] and by in ("day", "week")):
        return None
    return _holding(date.fromisoformat(day[1] + (day[2] or "-01")), by)


def _holding(day: date, by: Length) -> str:
    match by:
        case "day":
            return day.isoformat()
        case "week":
            year, week, _ = day.isocalendar()
            return f"{year:04}-W{week:02}"
        case "month":
            return f"{day.year:04}-{day.month:02}"
        case "quarter":
            return f"{day.year:04}-Q{(day.month + 2) // 3}"
    return f"{day.year:04}"


def place_in_calendar(name: str, by: Length) -> int:
    """Consecutive periods have consecutive places."""
    if by == "day":
        return date.fromisoformat(name).toordinal()
    year, *rest = map(int, re.findall(r"\d+", name))
    if by == "week":
        return date.fromisocalendar(year, 1, 1).toordinal() // 7 + rest[0]
    return year * {"month": 12, "quarter": 4, "year": 1}[by] + sum(rest)

"""Dates and times of day, in the spellings that people and spreadsheets use."""

import re
import unicodedata
from datetime import date, time

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NAME = rf"(?P<name>{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_ERAS = {"令和": 2018, "r": 2018, "平成": 1988, "h": 1988}
_CLOCK = r"(?P<hour>\d{1,2}):(?P<minute>\d{2})(?::(?P<second>\d{2})(?P<fraction>\.\d+)?)? ?(?P<half>[ap]m)?"
_WEEKDAY = r"(?: ?\([月火水木金土日a-z]{1,3}\))?"
_DAYS = [
    re.compile(rf"{spelling}{_WEEKDAY}(?:[ t]{_CLOCK}(?P<zone> ?(?:z|utc|[+-]\d\d:?\d\d))?)?", re.ASCII)
    for spelling in (
        r"(?P<year>\d{4})(?:[-/.]|年 ?)(?P<month>\d{1,2})(?:[-/.]|月 ?)(?P<day>\d{1,2})日?",
        r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        r"(?P<era>令和|平成|r|h)(?P<year>\d{1,2}|元)[/.年](?P<month>\d{1,2})[/.月](?P<day>\d{1,2})日?",
        rf"(?P<day>\d{{1,2}})(?:st|nd|rd|th)?[- ]{_MONTH_NAME}[- ](?P<year>\d{{4}}|\d\d)",
        rf"{_MONTH_NAME} (?P<day>\d{{1,2}})(?:st|nd|rd|th)?,? (?P<year>\d{{4}})",
        r"(?P<first>\d{1,2})[-/.](?P<next>\d{1,2})[-/.](?P<year>\d{4})",
        r"(?P<first>\d{1,2})/(?P<next>\d{1,2})/(?P<year>\d\d)",
    )
]
_MONTH = re.compile(r"((?:19|20)\d\d)(?:[-/]|年 ?)(0?[1-9]|1[0-2])月?", re.ASCII)
_TIME = re.compile(_CLOCK, re.ASCII)


def iso_spelling(text: str, *, day_first: bool | None = None) -> str | None:
    """A day, month or time in ISO 8601, or None. 3/4/2026 is read only if `day_first` says how."""
    text = unicodedata.normalize("NFKC", text).lower()
    try:
        if month := _MONTH.fullmatch(text):
            return f"{month[1]}-{month[2]:0>2}"
        if clock := _TIME.fullmatch(text):
            return _time(clock.groupdict())
        match = next(filter(None, (pattern.fullmatch(text) for pattern in _DAYS)), None)
        return _day(match.groupdict(), day_first) if match else None
    except ValueError:
        return None


def _day(parts: dict[str, str], day_first: bool | None) -> str | None:
    if "first" in parts:
        if day_first is None:
            return None
        day, month = (parts["first"], parts["next"]) if day_first else (parts["next"], parts["first"])
    else:
        day = parts["day"]
        month = parts.get("month") or str(_MONTHS.index(parts["name"]) + 1)
    year = 1 if parts["year"] == "元" else int(parts["year"])
    if "era" in parts:
        year += _ERAS[parts["era"]]
    elif year < 100:
        year += 2000
    text = date(year, int(month), int(day)).isoformat()
    clock = _time(parts) if parts["hour"] else "00:00:00"
    zone = (parts["zone"] or "").strip()
    if clock == "00:00:00" and not zone:
        return text
    return f"{text} {clock}{'+00:00' if zone in ('z', 'utc') else zone}"


def _time(parts: dict[str, str]) -> str:
    hour = int(parts["hour"])
    if parts["half"]:
        hour = hour % 12 + (12 if parts["half"] == "pm" else 0)
    fraction = (parts["fraction"] or "").rstrip("0").rstrip(".")
    return time(hour, int(parts["minute"]), int(parts["second"] or 0)).isoformat() + fraction

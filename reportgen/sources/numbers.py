"""Numbers as people type them. Each reader raises ValueError with a message for the user."""

import re
import unicodedata
from fractions import Fraction

from reportgen import limits
from reportgen.problems import quoted

_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}([,_ '’])[0-9]{3}(?:\1[0-9]{3})*(?:\.[0-9]+)?")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]{1,3})?", re.IGNORECASE)
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,])[0-9]{3}")


def plain(text: str) -> str:
    """Full-width forms and typographic minus signs as ASCII. Superscripts stay, so that 10² is never 102."""
    narrow = re.sub("[\uff01-\uff5e\\s]", lambda match: unicodedata.normalize("NFKC", match[0]), text)
    return narrow.replace("−", "-").strip()


def ambiguous_mark(text: str) -> str | None:
    """The point of 1.234 or the comma of 1,234, which may mark thousands or decimals."""
    match = _THOUSANDS_OR_DECIMALS.fullmatch(plain(text))
    return match[1] if match else None


def is_in_ppm(text: str) -> bool:
    return plain(text).lower().endswith("ppm")


def read_number(text: str) -> Fraction:
    """Any usual notation, with 95% as 0.95 and 100ppm as 0.0001."""
    typed = plain(text)
    if len(typed) > limits.NUMBER_CHARACTERS:
        raise ValueError(f"{quoted(text)} is too long for a number; use up to {limits.NUMBER_CHARACTERS} characters")
    digits = re.sub("(?i)(%|ppm)$", "", typed).strip()
    if grouped := _GROUPED.fullmatch(digits):
        digits = digits.replace(grouped[1], "")
    if not _DECIMAL.fullmatch(digits):
        hint = "write decimals with a point" if "," in digits else "write it in digits, such as 12 or 0.5"
        raise ValueError(f"{quoted(text)} is not a number; {hint}")
    value = Fraction(digits) / (100 if typed.endswith("%") else 10**6 if is_in_ppm(typed) else 1)
    if value and not Fraction(1, 10**100) < abs(value) < 10**100:
        raise ValueError(f"{quoted(text)} is out of range; keep it between 1e-100 and 1e100")
    return value


def read_count(text: str) -> int:
    # A large matrix holds a million of these.
    if len(text) < 10 and text.isascii() and text.isdigit():
        return int(text)
    if ambiguous_mark(text) == ".":
        raise ValueError(f"{quoted(text)} could be thousands or decimals; write the count in digits alone")
    value = read_number(text)
    if value < 0 or value.denominator != 1 or "%" in plain(text) or is_in_ppm(text):
        raise ValueError(f"{quoted(text)} is not a count; write the number of items, a whole number from 0")
    if value > limits.COUNT:
        raise ValueError(f"{quoted(text)} is above the limit of {limits.COUNT:,}; check that it is a count, not an id")
    return int(value)


def read_rate(text: str, lowest: int | None = 0, highest: int | None = 1) -> Fraction:
    """With no lowest value, there is no highest either."""
    value = read_number(text)
    if lowest is None or (lowest <= value and (highest is None or value <= highest)):
        return value
    if highest is None:
        raise ValueError(f"{quoted(text)} is below {lowest}; write a number from {lowest}")
    forgot_sign = "%" not in plain(text) and not is_in_ppm(text) and lowest <= value / 100 <= highest
    hint = (
        f"did you mean {plain(text)}%?" if forgot_sign else f"write a number from {lowest * 100}% to {highest * 100}%"
    )
    raise ValueError(f"{quoted(text)} is outside {lowest} to {highest}; {hint}")


def read_open_rate(text: str) -> Fraction:
    value = read_rate(text)
    if not Fraction(1, 10**15) <= value <= 1 - Fraction(1, 10**15):
        raise ValueError(
            f"{quoted(text)} must lie between 0% and 100%, ends excluded; write a rate such as 95% or 0.1%"
        )
    return value

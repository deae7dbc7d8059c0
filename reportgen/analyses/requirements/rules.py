"""Requirements such as `recall >= 95%`."""

import re
from fractions import Fraction
from typing import NamedTuple

from reportgen.metrics.metric import Metric
from reportgen.metrics.table import COUNTS, EVERY_METRIC
from reportgen.problems import quoted, suggestion
from reportgen.sources.metric_names import metric_id
from reportgen.sources.numbers import plain, read_count, read_rate

_SUBJECTS = EVERY_METRIC | COUNTS
_RULE = re.compile(r"([^<>=!]*)([<>=!]+)([^<>=!]*)")
_BASELINE = re.compile(r"baseline\s*(?:([+-])\s*([^\s+-].*))?", re.IGNORECASE)
_SIGNS = str.maketrans({"≥": ">=", "≧": ">=", "⩾": ">=", "≤": "<=", "≦": "<=", "⩽": "<="})


class Rule(NamedTuple):
    text: str
    metric: Metric
    at_least: bool
    bound: Fraction  # against a baseline: the bound on the difference
    against_baseline: bool

    def is_kept_by(self, value: Fraction | float) -> bool:
        return value >= self.bound if self.at_least else value <= self.bound


def read_rule(text: str) -> Rule:
    """Raises ValueError with a message for the user."""
    parts = _RULE.fullmatch(plain(text).translate(_SIGNS))
    if not parts:
        raise ValueError(f"{quoted(text)} is not a rule; write one comparison, such as `recall >= 95%`")
    name, sign, bound = (part.strip() for part in parts.groups())
    if metric_id(name) not in _SUBJECTS:
        raise ValueError(f"{quoted(name)} is not a metric or a count; {suggestion(name, _SUBJECTS)}")
    if sign not in (">=", "<="):
        raise ValueError(f"{quoted(text)} compares with {sign}; use >= or <=")
    metric = _SUBJECTS[metric_id(name)]
    at_least = sign == ">="
    if relative := _BASELINE.fullmatch(bound):
        margin = _read_margin(relative[2], metric) if relative[2] else Fraction(0)
        return Rule(text.strip(), metric, at_least, -margin if relative[1] == "-" else margin, True)
    if bound[:1].isalpha():
        raise ValueError(f"{quoted(bound)} is no threshold; write a number, or `baseline` with a margin: baseline - 2%")
    threshold = _read_amount(bound, metric, metric.lowest)
    if not at_least and threshold == metric.highest and "%" not in bound:
        raise ValueError(f"{quoted(text)} can never fail, as 1 is 100%; did you mean 1%?")
    return Rule(text.strip(), metric, at_least, threshold, False)


def _read_amount(text: str, metric: Metric, lowest: int) -> Fraction:
    return Fraction(read_count(text)) if metric.unit == "count" else read_rate(text, lowest, metric.highest)


def _read_margin(text: str, metric: Metric) -> Fraction:
    margin = _read_amount(text, metric, 0)
    if margin == metric.highest:
        raise ValueError(f"a margin of {quoted(text)} is the metric's whole range; did you mean 1%?")
    return margin

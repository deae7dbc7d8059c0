"""The key `field_prevalence`."""

from fractions import Fraction
from typing import NamedTuple

from reportgen.problems import Problems
from reportgen.sources.case.key_set import CaseDraft, KeySet
from reportgen.sources.numbers import read_open_rate
from reportgen.sources.settings import OPEN_RATE
from reportgen.sources.yaml.shapes import NUMERIC, Key, Value


class FieldPrevalence(NamedTuple):
    share: Fraction


def _read(draft: CaseDraft, problems: Problems) -> FieldPrevalence | None:
    draft.require_yes_no("field_prevalence", problems)
    share = draft.fields.get("field_prevalence")
    return FieldPrevalence(share) if share else None


_SHARE = Key(Value(read_open_rate, NUMERIC, bounds=OPEN_RATE), "The real share of positives, such as 0.1%.")
KEYS = KeySet(in_case={"field_prevalence": _SHARE}, read=_read)

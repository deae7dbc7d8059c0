"""The words that mark a row as a total, in English and Japanese."""

import re

from reportgen.sources.labels import folded

_ENGLISH = r"(?:(?:grand|sub|overall|running|column|row)[ _-]?)?totals?"
_JAPANESE = r"総 ?合 ?計|[合小中総累集] ?計|トータル"
# On their own, these are rarely anything else.
_SURE = re.compile(rf"{_ENGLISH}|{_JAPANESE}|計")
# These may as well be real values: "all", "total loss", "温度計".
_POSSIBLE = re.compile(
    rf"(?:^|[\W_]){_ENGLISH}(?:$|[\W_])|{_JAPANESE}|計\W*$|^\W*(?:全|すべて|総数|総合)|"
    r"^\W*(?:all|sum|overall|combined|summary|aggregate|ttl|σ|∑)(?:$|[\W_])|\Wsum\W*$"
)
# For polars, on cells as they were typed, which may be joined by " | ".
POSSIBLE_IN_A_ROW = rf"(?i)\b(?:{_ENGLISH}|all|sum|overall)\b|{_JAPANESE}|計\s*(?:$|\|)|(?:^|\|)\s*全"
SURE_IN_A_ROW = rf"(?i)(?:\b{_ENGLISH}|{_JAPANESE}|(?:^|\|)\W*計)[^\w|]*(?:$|\|)"


def is_word_for_total(label: str) -> bool:
    return bool(_SURE.fullmatch(re.sub(r"^\W+|\W+$", "", folded(label)[:100])))


def may_be_total(label: str) -> bool:
    return bool(_POSSIBLE.search(folded(label)))

"""When two different labels are probably one value, spelt in two ways."""

import re
import unicodedata
from collections.abc import Collection

from reportgen.problems import listed
from reportgen.sources.dates import iso_spelling
from reportgen.sources.labels import folded, near_duplicate_labels

# With a terminal's colour codes.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff"
    "\U000e0100-\U000e01ef]"
)
# Each character stands for those that follow it. ASCII characters are never confused with each other: O is not 0.
# Unicode's list of confusables lacks the commonest in inspection sheets, such as ○ with 〇 and × with ✕.
_ALIKE = {
    "○": "〇◯⚪⭕◦❍",
    "●": "⚫⬤",
    "x": "×✕✖✗✘☓╳❌⨯ХхΧ",
    "△": "▵∆Δ",
    "✓": "✔☑✅",
    "-": "‐‑‒–—―−─ーｰ一",
    "~": "〜∼",
    "'": "‘’ʼ′´",
    '"': "“”″",
    "・": "·•∙",
    "ロ": "口",
    "カ": "力",
    "エ": "工",
    "ニ": "二",
    "ト": "卜",
    "タ": "夕",
    "ハ": "八",
    "ヘ": "へ",
    # Cyrillic and Greek
    "a": "АаΑ",
    "b": "ВΒ",
    "c": "Сс",
    "e": "ЕеΕ",
    "h": "НΗ",
    "i": "ІіΙ",
    "k": "КΚ",
    "m": "МΜ",
    "n": "Ν",
    "o": "ОоΟο",
    "p": "РрΡ",
    "t": "ТΤ",
    "y": "уΥ",
    "z": "Ζ",
}
_TO_ONE_FORM = str.maketrans({other: form for form, others in _ALIKE.items() for other in others})
_TRUTH_VALUES = {"true": "1", "false": "0"}


def same_value(label: str) -> str:
    """Equal for labels that surely mean the same: they differ only invisibly, or in how a date is written."""
    visible = re.sub("[\xa0\u2000-\u200a\u202f]", " ", _INVISIBLE.sub("", label)).strip()
    return iso_spelling(visible) or visible


def look_alike_keys(label: str) -> tuple[str, ...]:
    """Two labels look alike if they have the same key in some place."""
    visible = _INVISIBLE.sub("", label).strip()
    keys = [_plain(visible), _plain(visible.translate(_TO_ONE_FORM))]
    has_digit = any(map(str.isdigit, visible))
    return (*keys, *((has_digit and iso_spelling(visible, day_first=first)) or keys[0] for first in (True, False)))


def _plain(label: str) -> str:
    # Phones and language models end an answer with a full stop.
    text = re.sub(r"(?<=\w)[.。]$", "", folded(label))
    return _TRUTH_VALUES.get(text, text)


def look_alike_groups(labels: Collection[str]) -> list[list[str]]:
    keys = {label: look_alike_keys(label) for label in labels}
    groups: list[list[str]] = []
    for by_label in (dict(zip(keys, column, strict=True)) for column in zip(*keys.values(), strict=True)):
        groups += [group for group in near_duplicate_labels(keys, by_label.__getitem__) if group not in groups]
    return groups


def how_they_differ(group: Collection[str]) -> str:
    """To follow the labels in a message, where they may well look the same."""
    if len({re.sub("[.。]$", "", folded(label)) for label in group}) == 1:
        return "differ only in letter case, width, spacing or a full stop"
    if any(_plain(label) in ("0", "1") for label in group):
        return "may be one truth value"
    if any(iso_spelling(label, day_first=first) for label in group for first in (True, False)):
        return "may be one date or time"
    shared = set.intersection(*map(set, group))
    odd = dict.fromkeys(c for label in group for c in label if c not in shared and not c.isascii())
    names = [f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip() for character in odd]
    return f"look alike, but differ in {listed(names, 4)}" if names else "differ only in control characters"

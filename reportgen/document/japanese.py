"""What sets Japanese text apart."""

import re

_CJK = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
JAPANESE = re.compile(f"[{_CJK}]")
_BREAK_IN_JAPANESE = re.compile(f"(?<=[{_CJK}])\n(?=[{_CJK}])|(?<=[、。，．！？：」』）])\n|\n(?=[「『（])")


def unwrapped(text: str) -> str:
    """A line break in the source is a space, except in Japanese, which has none between words."""
    return _BREAK_IN_JAPANESE.sub("", text).replace("\n", " ")

"""Finds fences in the host's Markdown, which may stand indented in an admonition, a tab, a list or a quote."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_OPENING = re.compile(r"(?P<lead>[ \t>]*+(?:(?:[-*+:]|[0-9]+\.)[ \t]++)?)(?P<mark>`{3,}+(?!.*`)|~{3,}+)(?P<info>.*)")


class HostFence(NamedTuple):
    start: int  # the index of its first line
    end: int  # and that of the line after it
    lead: str  # what stands before its opening mark
    language: str
    code: str | None  # None: it is never closed


def find_fences(lines: Sequence[str]) -> Iterator[HostFence]:
    index = 0
    while index < len(lines):
        if opening := _OPENING.match(lines[index]):
            fence = _read_fence(lines, index, opening)
            yield fence
            index = fence.end
        else:
            index += 1


def _read_fence(lines: Sequence[str], start: int, opening: re.Match[str]) -> HostFence:
    lead = opening["lead"]
    language = next(iter(opening["info"].split()), "")
    margin = re.sub(r"[^>\t]", " ", lead).expandtabs(4)
    code = ""
    for index in range(start + 1, len(lines)):
        line = lines[index].rstrip()
        if margin:
            line = line.expandtabs(4)
        before, rest = line[: len(margin)], line[len(margin) :]
        if before.strip(" >"):
            break  # whatever held the fence has ended
        # As in Python-Markdown, only a mark of the same length and indentation closes it.
        if rest == opening["mark"]:
            return HostFence(start, index + 1, lead, language, code)
        code += f"{rest}\n"
    return HostFence(start, start + 1, lead, language, None)

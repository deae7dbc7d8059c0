"""Lifts fences, math and placeholders out of Markdown before it is parsed, and lays lists out as the parser needs."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Literal, NamedTuple

from reportgen import limits
from reportgen.problems import refusal
from reportgen.sources.prose import Excerpt

# Noncharacters, which no text holds, mark where a piece was lifted out.
OPEN, CLOSE = "\ufdd0", "\ufdd1"
MARKER = re.compile(f"{OPEN}([0-9]+){CLOSE}")

_FENCE = re.compile(r"([ \t>]*)((?:(?:[-*+]|[0-9]{1,9}[.)]) +)?)(`{3,}(?!.*`)|~{3,})[ \t]*(\S*).*")
_INLINE = re.compile(
    r"""
      \\[^\n]
    | (?<!`)(?P<ticks>`++).+?(?<!`)(?P=ticks)(?!`)
    | \]\([^()\s{]*+ | <(?:https?://|mailto:)[^<>\s]*+>
    | \$\$(?P<display_math>.+?)\$\$
    | \$`(?P<quoted_math>[^`]++)`\$
    | \$(?![\s$])(?P<math>(?:\\.|[^$\\`\n]|\n(?![ \t]*+[-*+|#>]))++)(?<!\s)\$(?![0-9])
    | \{\{(?P<placeholder>[^{}]*+)\}\}
    | (?P<unclosed>\{\{)
    """,
    re.VERBOSE | re.DOTALL,
)
_ITEM = re.compile(r"( *)(?:([-*+])|([0-9]{1,9})[.)])( +)(?=\S)")
_RULE = re.compile(r" *([-*_])(?: *\1){2,} *")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[ |:-]+")


Kind = Literal["fence", "math", "display_math", "placeholder", "unclosed"]
_KINDS: dict[str, Kind] = {
    "math": "math",
    "quoted_math": "math",
    "display_math": "display_math",
    "placeholder": "placeholder",
    "unclosed": "unclosed",
}


class Piece(NamedTuple):
    kind: Kind
    content: str
    raw: str
    offset: int
    language: str = ""
    indent: int = 0


def scan(excerpt: Excerpt) -> tuple[str, list[Piece]]:
    """The text with a marker for each piece, and the pieces."""
    pieces: list[Piece] = []

    def marker(piece: Piece) -> str:
        pieces.append(piece)
        return f"{OPEN}{len(pieces) - 1}{CLOSE}"

    def lift(start: int, match: re.Match[str]) -> str:
        if match.lastgroup not in _KINDS:
            return match[0]
        content = re.sub(r"\n[ \t]*+>[ >]*", "\n", match[match.lastgroup]).strip()
        return marker(Piece(_KINDS[match.lastgroup], content, match[0], start + match.start()))

    output = []
    for offset, chunk in _chunks(re.sub(f"[{OPEN}{CLOSE}\x02\x03]", "\ufffd", excerpt.text)):
        if isinstance(chunk, tuple):
            prefix, piece = chunk
            output.append(f"{prefix}{marker(piece)}\n")
        elif len(chunk) > limits.PARAGRAPH_CHARACTERS:
            raise refusal(
                excerpt.position(offset),
                f"a paragraph, list or table is longer than {limits.PARAGRAPH_CHARACTERS:,} characters; "
                "split it with empty lines",
            )
        else:
            output.append(_INLINE.sub(partial(lift, offset), chunk))
    return "\n".join(_lay_out("".join(output).expandtabs(4).split("\n"))), pieces


def _chunks(text: str) -> Iterator[tuple[int, str | tuple[str, Piece]]]:
    """Each paragraph, and each fence with the text before it on its line."""
    lines = iter(re.finditer(r"[^\n]*\n|[^\n]+", text))
    start = 0
    for line in lines:
        if opening := _FENCE.fullmatch(line[0].rstrip("\n")):
            yield start, text[start : line.start()]
            prefix, fence = opening[1] + opening[2], opening[3]
            margin = re.compile(f"[ \\t{'>' if '>' in prefix else ''}]{{0,{len(prefix)}}}")
            body, start = [], len(text)
            for inner in lines:
                code = margin.sub("", inner[0], count=1)
                if code.strip().startswith(fence) and not code.strip().strip(fence[0]):
                    start = inner.end()
                    break
                body.append(code)
            offset = line.start() + len(prefix)
            raw = text[offset:start].rstrip("\n")
            yield offset, (prefix, Piece("fence", "".join(body), raw, offset, opening[4].lower(), len(prefix)))
        elif not line[0].strip():
            yield start, text[start : line.end()]
            start = line.end()
    yield start, text[start:]


def _lay_out(lines: list[str]) -> Iterator[str]:
    """Python-Markdown wants four spaces a level, and an empty line before a list or a table. GitHub wants neither."""
    margins: list[int] = []  # where the text of each open list item starts
    previous = ""
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        indent = len(line) - len(line.lstrip(" "))
        item = None if _RULE.fullmatch(line) else _ITEM.match(line)
        if item and not margins and (indent >= 4 or (previous.strip() and item[3] not in (None, "1"))):
            item = None
        if line.strip() and (item or not previous.strip() or line.startswith("#")):
            was_in_list = bool(margins)
            margins = [margin for margin in margins if margin <= indent + bool(item)]
            if item and not was_in_list and previous.strip():
                yield ""
        elif previous.strip() and "|" in line and "|" not in previous and _TABLE_RULE.fullmatch(following):
            yield ""
        previous = line
        if item:
            yield "    " * len(margins) + ("- " if item[2] else f"{item[3]}. ") + line[item.end() :]
            margins.append(item.end())
        else:
            yield "    " * len(margins) + line[margins[-1] :] if margins and indent >= margins[-1] else line

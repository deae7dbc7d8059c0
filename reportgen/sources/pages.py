"""Study pages: Markdown files with optional front matter."""

import re
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from reportgen.problems import Position, Problems
from reportgen.sources.files import decode
from reportgen.sources.markdown.reader import read_prose
from reportgen.sources.markdown.tree import Element, Excerpt, Prose
from reportgen.sources.numbers import read_number
from reportgen.sources.yaml.nodes import parse_yaml
from reportgen.sources.yaml.shapes import LINE_OF_TEXT, Key, Record, Text, Value

_FRONT_MATTER = re.compile(
    # An empty line after the dashes makes them a rule, unless one of our keys follows.
    r"\s*+^---[ \t]*+\n(?=[^\n]|\s*+(?:title|order):)(.*?)^(?:---|\.\.\.)[ \t]*+$\n?",
    re.DOTALL | re.MULTILINE,
)
_KEYS = Record({"title": Key(LINE_OF_TEXT), "order": Key(Value(read_number))})


class PageFile(NamedTuple):
    """One language's version of a page."""

    path: Path
    title: Text
    heading: Element | None  # a leading `# Heading`, which is the title unless the front matter gives one
    order: Fraction | None
    prose: Prose
    problems: Problems


def parse_page(path: Path, content: bytes) -> PageFile:
    problems = Problems()
    text = ""
    line = 1
    fields: dict[str, Any] = {}
    with problems.gathering():
        text = decode(path, content)
        if front := _FRONT_MATTER.match(text):
            origin = Position(str(path), text.count("\n", 0, front.start(1)) + 1)
            line = front[0].count("\n") + 1
            text = text[front.end() :]
            fields = _KEYS.read(parse_yaml(front[1], origin), "the front matter", problems) or {}
        elif re.match(r"\s*+---\s++(?:title|order):", text, re.IGNORECASE):
            problems.add(path, "the front matter is never closed; end it with a line of ---")
    prose = read_prose(Excerpt(text, Position(str(path), line), content), problems)
    first = next(iter(prose.root.children), None)
    heading = first if isinstance(first, Element) and first.tag == "h1" else None
    return PageFile(path, fields.get("title") or {}, heading, fields.get("order"), prose, problems)

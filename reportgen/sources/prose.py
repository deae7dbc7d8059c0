"""An author's Markdown as a tree, from which both the HTML and the Markdown output are written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from reportgen.problems import Position

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


class Excerpt(NamedTuple):
    """Markdown text and where it came from. YAML may have unindented, folded or unquoted it."""

    text: str
    start: Position
    file: bytes

    def position(self, offset: int) -> Position:
        """Finds the text at `offset` again in the file: the same snippet, after as many repeats as in the text."""
        snippet = self.text[offset : offset + 12].partition("\n")[0]
        lines = self.file.decode("utf-8-sig", errors="replace").replace("\r\n", "\n").replace("\r", "\n").split("\n")
        rest = "\n".join(lines[self.start.line - 1 :])
        for wanted in filter(None, (snippet, snippet[:2])):
            repeats = self.text.count(wanted, 0, offset)
            pieces = rest.split(wanted, repeats + 1)
            if len(pieces) == repeats + 2:
                index = len(rest) - len(pieces[-1]) - len(wanted)
                line = self.start.line + rest.count("\n", 0, index)
                return Position(self.start.path, line, index - rest.rfind("\n", 0, index))
        return self.start


class BlockRequest(NamedTuple):
    """A `reportgen` block."""

    show: str
    position: Position
    cases: tuple[tuple[str, Position], ...]
    metrics: tuple[tuple[str, Position], ...]


@dataclass
class Element:
    """An HTML element, or one of: placeholder, math, display_math, fence, block, note_reference, notes, contents."""

    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | str"] = field(default_factory=list)
    offset: int = 0  # in the excerpt
    block: BlockRequest | None = None

    def walk(self) -> Iterator["Element"]:
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child.walk()

    def typed_text(self) -> str:
        """Without placeholders' values and math."""
        return "".join(child if isinstance(child, str) else child.typed_text() for child in self.children)

    def slug(self) -> str:
        """The anchor that GitHub gives a heading with this text."""
        return re.sub(r"[^\w -]", "", self.typed_text().strip().lower()).replace(" ", "-")

    def is_named_as_on_github(self) -> bool:
        is_all_typed = not any(element.tag in ("placeholder", "math", "note_reference") for element in self.walk())
        return is_all_typed and self.attributes["id"] == self.slug()


class Prose(NamedTuple):
    root: Element
    excerpt: Excerpt

    def anchors(self) -> set[str]:
        return {element.attributes["id"] for element in self.root.walk() if element.tag in HEADINGS}

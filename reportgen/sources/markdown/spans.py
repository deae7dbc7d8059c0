"""The text of one paragraph, heading or cell, as elements. Raw HTML is never read as HTML, so it stays text."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from reportgen import limits
from reportgen.problems import InputError, Problems, refusal
from reportgen.sources.markdown.lines import SourceLine
from reportgen.sources.markdown.pieces import math_element
from reportgen.sources.markdown.scan import LETTER, MARKER, Address, Piece, scan
from reportgen.sources.markdown.tree import Element, Excerpt

if TYPE_CHECKING:
    import markdown

_MARKS = re.compile(r"\*++|_++|~~++")
_CJK = "\u2e80-\u2fff\u3001-\u9fff\uf900-\ufaff\uff00-\uffef"
_STARS_IN_JAPANESE = re.compile(rf"(?<=[{_CJK}])\*++(?=\S)|(?<=[^\s*])\*++(?=[{_CJK}])")
_LEFT_TO_THE_SCAN = (
    *("backtick", "escape", "linebreak", "html", "entity", "autolink", "automail"),
    *("link", "image_link", "reference", "image_reference", "short_reference", "short_image_ref"),
)


@cache
def _parser() -> "markdown.Markdown":
    import markdown
    from markdown.inlinepatterns import SimpleTagInlineProcessor

    parser = markdown.Markdown()
    for name in _LEFT_TO_THE_SCAN:
        parser.inlinePatterns.deregister(name)
    parser.inlinePatterns.register(SimpleTagInlineProcessor(r"(~~)([^~\s](?:~?[^~])*+)(?<!\s)~~", "del"), "del", 65)
    return parser


def offsets(lines: Sequence[SourceLine]) -> Callable[[int], int]:
    """From an index in the joined lines to its offset in the excerpt."""
    starts = [0, *accumulate(len(line.text) + 1 for line in lines[:-1])]

    def offset(index: int) -> int:
        number = bisect_right(starts, index) - 1
        return lines[number].offset + index - starts[number]

    return offset


class Spans:
    def __init__(self, excerpt: Excerpt, definitions: Mapping[str, Address], problems: Problems) -> None:
        self.excerpt = excerpt
        self.definitions = definitions
        self.problems = problems
        self.pieces: list[Piece] = []
        self.offset = offsets([])
        self.is_in_cell = False

    def read(self, tag: str, lines: Sequence[SourceLine]) -> Element:
        element = Element(tag)
        text = "\n".join(line.text for line in lines).rstrip(" \t")
        self.offset = offsets(lines)
        self.is_in_cell = tag in ("th", "td")
        if len(text) > limits.PARAGRAPH_CHARACTERS:
            raise self._too_long(f"is longer than {limits.PARAGRAPH_CHARACTERS:,} characters")
        marked, self.pieces = scan(text, self.offset, self.definitions)
        try:
            element.children = self._emphasised(marked, (tag,))
        except RecursionError as error:
            _parser.cache_clear()
            raise refusal(
                self.excerpt.position(lines[0].offset), r"emphasis is nested too deeply; write \* for an asterisk"
            ) from error
        return element

    def _too_long(self, fault: str) -> InputError:
        return refusal(
            self.excerpt.position(self.offset(0)),
            f"this paragraph {fault}; split it with empty lines, or put data in a ``` fence",
        )

    def _emphasised(self, marked: str, within: tuple[str, ...]) -> list[Element | str]:
        parsed = ElementTree.Element("p")
        parsed.text = marked
        if marks := len(_MARKS.findall(marked)):
            if marks > limits.PARAGRAPH_MARKS:
                raise self._too_long(f"has more than {limits.PARAGRAPH_MARKS:,} marks of emphasis")
            # Japanese has no spaces, so its punctuation would keep **「重要」**です from being bold.
            parsed.text = _STARS_IN_JAPANESE.sub(rf"{LETTER}\g<0>{LETTER}", marked)
            (holder := ElementTree.Element("div")).append(parsed)
            _parser().treeprocessors["inline"].run(holder)
        return list(self._children(parsed, within))

    def _children(self, parsed: ElementTree.Element, within: tuple[str, ...]) -> Iterator[Element | str]:
        if len(within) > limits.MARKDOWN_DEPTH:
            raise RecursionError
        yield from self._text(parsed.text, within)
        for child in parsed:
            yield Element(child.tag, children=list(self._children(child, (*within, child.tag))))
            yield from self._text(child.tail, within)

    def _text(self, text: str | None, within: tuple[str, ...]) -> Iterator[Element | str]:
        for index, part in enumerate(MARKER.split((text or "").replace(LETTER, ""))):
            if part:
                yield self._piece(self.pieces[int(part)], within) if index % 2 else part

    def _piece(self, piece: Piece, within: tuple[str, ...]) -> Element | str:
        offset = self.offset(piece.start)
        is_in_link = "a" in within or "img" in within
        content = piece.content.replace("\\|", "|") if self.is_in_cell else piece.content
        match piece.kind:
            case "a" | "img" if address := piece.address:
                attributes = {"href" if piece.kind == "a" else "src": address.url, "title": address.title}
                children = self._emphasised(piece.content, (*within, piece.kind))
                return Element(piece.kind, attributes, children, address.offset)
            case "placeholder":
                return Element("placeholder", {"name": content}, offset=offset)
            case "unclosed" | "math" | "display_math" if self.problems.is_flooded:
                pass
            case "unclosed":
                self.problems.add(
                    self.excerpt.position(offset), r"this {{ is never closed; add }}, or write \{{ for the braces"
                )
            case "math" | "display_math":
                is_display = piece.kind == "display_math" and within == ("p",)
                return math_element(content, is_display, offset, self.excerpt, self.problems)
            case "code":
                return Element("code", children=[content])
            case "br":
                return Element("br") if within[0] == "p" and "img" not in within else "\n"
            case "note":
                return f"[^{content}]" if is_in_link else Element("note_reference", {"label": content}, offset=offset)
            case "url" if not is_in_link:
                return Element("a", {"href": content if ":" in content else f"mailto:{content}"}, [content], offset)
        return content

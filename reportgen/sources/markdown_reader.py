"""Parses an author's Markdown into a tree. Raw HTML is never read as HTML, so it stays text."""

import re
import string
from collections.abc import Iterable
from functools import cache
from html.parser import HTMLParser
from typing import TYPE_CHECKING

from reportgen import limits
from reportgen.problems import Problems, quoted
from reportgen.sources.markdown_pieces import piece_element
from reportgen.sources.markdown_scan import MARKER, Piece, scan
from reportgen.sources.prose import HEADINGS, Element, Excerpt, Prose

if TYPE_CHECKING:
    import markdown

_VOID = ("br", "hr", "img")
_STANDS_ALONE = ("fence", "block", "display_math")
_HOLDS_BLOCKS = ("root", "p", "li", "blockquote")
_HOLDS_NO_TEXT = ("root", "ul", "ol", "blockquote", "table", "thead", "tbody", "tr", "div")


def read_prose(excerpt: Excerpt, problems: Problems, reserved_anchors: Iterable[str] = ()) -> Prose:
    root = Element("root")
    with problems.gathering():
        text, pieces = scan(excerpt)
        try:
            builder = _TreeBuilder(excerpt, pieces, problems)
            builder.feed(_parser().reset().convert(text))
            builder.close()
            root = builder.root
        except RecursionError:
            _parser.cache_clear()
            problems.add(excerpt.start, "lists, quotes or emphasis are nested too deeply; flatten them")
    _tidy(root)
    _name_headings(root, set(reserved_anchors))
    return Prose(root, excerpt)


@cache
def _parser() -> "markdown.Markdown":
    import markdown
    from markdown.extensions.footnotes import FootnoteExtension
    from markdown.extensions.sane_lists import SaneListExtension
    from markdown.extensions.tables import TableExtension
    from markdown.inlinepatterns import SimpleTagInlineProcessor

    extensions = [TableExtension(use_align_attribute=True), FootnoteExtension(USE_DEFINITION_ORDER=False)]
    parser = markdown.Markdown(extensions=[*extensions, SaneListExtension()])
    parser.preprocessors.deregister("html_block")
    parser.inlinePatterns.deregister("html")
    parser.inlinePatterns.register(SimpleTagInlineProcessor(r"(~~)([^~\s][^~]*+)~~", "del"), "del", 65)
    parser.ESCAPED_CHARS = list(string.punctuation)
    return parser


class _TreeBuilder(HTMLParser):
    """Reads the parser's output back, putting each lifted piece in its place."""

    def __init__(self, excerpt: Excerpt, pieces: list[Piece], problems: Problems) -> None:
        super().__init__()
        self.excerpt, self.pieces, self.problems = excerpt, pieces, problems
        self.root = Element("root")
        self.open = [self.root]
        self.link_offsets: dict[str, int] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        element = Element(tag, {name: self._as_typed(value) for name, value in given.items()})
        self.open[-1].children.append(element)
        if target := element.attributes.get("href") or element.attributes.get("src"):
            element.offset = self._find_link(target)
        if tag == "img":
            self.open.append(element)
            self.handle_data(given.get("alt", ""))
            self.open.pop()
        if tag not in _VOID:
            self.open.append(element)
        if len(self.open) > limits.MARKDOWN_DEPTH:
            raise RecursionError

    def handle_endtag(self, tag: str) -> None:
        if tag == self.open[-1].tag:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        parent = self.open[-1]
        if parent.tag == "code":
            parent.children.append(self._as_typed(data))
            return
        for index, part in enumerate(MARKER.split(data)):
            if index % 2 and (piece := self._piece(part)):
                parent.children.append(piece_element(piece, parent.tag in _HOLDS_BLOCKS, self.excerpt, self.problems))
            elif part.strip() or (part and parent.tag not in _HOLDS_NO_TEXT):
                parent.children.append(part)
                self._check_footnotes(part)

    def _piece(self, number: str) -> Piece | None:
        return self.pieces[int(number)] if len(number) < 10 and int(number) < len(self.pieces) else None

    def _as_typed(self, text: str) -> str:
        return MARKER.sub(lambda match: piece.raw if (piece := self._piece(match[1])) else "", text)

    def _find_link(self, target: str) -> int:
        """Where the next use of this target was typed."""
        text, start = self.excerpt.text, self.link_offsets.get(target, 0)
        if not target.startswith(("#fn", "https://", "http://")):
            for lead in ("](", "](<", "]: ", ""):
                if (found := text.find(lead + target, start)) >= 0:
                    self.link_offsets[target] = start = found + len(lead)
                    break
        return start

    def _check_footnotes(self, text: str) -> None:
        for note in re.findall(r"\[\^\w{1,40}\]", text):
            if f"\\{note[:-1]}" not in self.excerpt.text:
                position = self.excerpt.position(max(0, self.excerpt.text.find(note)))
                self.problems.add(position, f"footnote {quoted(note)} has no text; add a line that starts with {note}:")


def _tidy(parent: Element) -> None:
    """Gives code blocks, footnotes and the contents marker their own tags, and moves blocks out of paragraphs."""
    children: list[Element | str] = []
    for child in parent.children:
        if isinstance(child, str):
            children.append(child)
            continue
        role = child.attributes.get("class")
        if child.tag == "pre":
            children.append(Element("fence", {"language": "", "code": child.typed_text()}))
        elif child.tag == "sup":
            children.append(Element("note_reference", {"number": child.typed_text()}))
        elif role == "footnote":
            notes = next(element for element in child.walk() if element.tag == "ol")
            _tidy(notes)
            children.append(Element("notes", children=notes.children))
        elif child.tag == "p" and child.children == ["[TOC]"]:
            children.append(Element("contents"))
        elif role != "footnote-backref":
            _tidy(child)
            children += _split_paragraph(child) if child.tag == "p" else [child]
    parent.children = children


def _split_paragraph(paragraph: Element) -> list[Element]:
    parts = [Element("p")]
    for child in paragraph.children:
        if isinstance(child, Element) and child.tag in _STANDS_ALONE:
            parts += [child, Element("p")]
        else:
            parts[-1].children.append(child)
    return [part for part in parts if part.tag != "p" or part.typed_text().strip() or any(part.walk())]


def _name_headings(root: Element, taken: set[str]) -> None:
    """Gives each heading the anchor that GitHub would, so that one link serves both formats."""
    repeats: dict[str, int] = {}
    for heading in root.walk():
        if heading.tag in HEADINGS:
            anchor = slug = heading.slug() or "section"
            while anchor in taken:
                repeats[slug] = repeats.get(slug, 0) + 1
                anchor = f"{slug}-{repeats[slug]}"
            taken.add(anchor)
            heading.attributes["id"] = anchor

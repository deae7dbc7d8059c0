"""Parses an author's Markdown into a tree."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from reportgen import limits
from reportgen.problems import Problems, quoted, refusal
from reportgen.sources.markdown.lines import SourceLine, table_cells
from reportgen.sources.markdown.outline import Part, outline
from reportgen.sources.markdown.pieces import fence_element
from reportgen.sources.markdown.scan import CLOSE, DEFINITION, LETTER, OPEN, Address, label_key, read_address
from reportgen.sources.markdown.spans import Spans, offsets
from reportgen.sources.markdown.tree import HEADINGS, Element, Excerpt, Prose

_NOT_TEXT = re.compile(f"[{OPEN}{CLOSE}{LETTER}\x00-\x08\x0b-\x1f\x7f-\x9f]")
_TASKS = {"[ ] ": "☐", "[x] ": "☑", "[X] ": "☑"}
_ALERT = re.compile(r"\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]\s*", re.IGNORECASE)
_ENDS_ITSELF = ("fence", "display_math", "hr", *HEADINGS)


def read_prose(excerpt: Excerpt, problems: Problems, reserved_anchors: Iterable[str] = ()) -> Prose:
    root = Element("root")
    with problems.gathering():
        text = _NOT_TEXT.sub("\ufffd", excerpt.text.replace("\r\n", " \n").replace("\r", "\n"))
        root = _Builder(excerpt, problems).build(outline(text, excerpt))
    return Prose(root, excerpt, _name_headings(root, set(reserved_anchors)))


class _Builder:
    def __init__(self, excerpt: Excerpt, problems: Problems) -> None:
        self.excerpt = excerpt
        self.problems = problems
        self.definitions: dict[str, Address] = {}
        self.notes: dict[str, Part] = {}
        self.cells_left = limits.TABLE_CELLS
        self.spans = Spans(excerpt, self.definitions, problems)

    def build(self, document: Part) -> Element:
        self._take_definitions(document)
        root = Element("root", children=[*self._blocks(document)])
        if notes := self._cited_notes(root):
            root.children.append(Element("notes", children=[*notes]))
        return root

    def _take_definitions(self, parent: Part) -> None:
        """Of links and footnotes, which may be used above the place where they stand."""
        for part in parent.parts:
            if part.tag == "note" and self.notes.setdefault(label_key(part.mark), part) is not part:
                self._add_problem(part.offset, f"footnote {quoted(part.mark)} has two texts; rename one")
            if part.tag == "p" and part.lines and part.lines[0].text.startswith("["):
                text = "\n".join(line.text for line in part.lines) + "\n"
                offset = offsets(part.lines)
                index = 0
                while definition := DEFINITION.match(text, index):
                    self.definitions.setdefault(label_key(definition["label"]), read_address(definition, offset))
                    index = definition.end()
                del part.lines[: text.count("\n", 0, index)]
            self._take_definitions(part)

    def _blocks(self, parent: Part) -> list[Element]:
        blocks: list[Element] = []
        for part in parent.parts:
            if self.problems.is_flooded:
                break
            with self.problems.gathering():
                blocks += self._block(part)
        return blocks

    def _block(self, part: Part) -> Iterator[Element]:
        match part.tag:
            case "p" if [line.text.strip() for line in part.lines] == ["[TOC]"]:
                yield Element("contents")
            case "p" if part.lines:
                yield from _split_paragraph(self.spans.read("p", part.lines))
            case "fence":
                code = "".join(f"{line.text}\n" for line in part.lines)
                yield from fence_element(part.detail, code, part.offset, self.excerpt, self.problems)
            case "indented":
                while part.lines[-1].is_blank:
                    part.lines.pop()
                yield Element("fence", {"language": "", "code": "".join(f"{line.text}\n" for line in part.lines)})
            case "ul" | "ol":
                yield self._list(part)
            case "blockquote":
                yield Element("blockquote", children=[*_take_alert(part), *self._blocks(part)])
            case "table":
                yield self._table(part)
            case "hr":
                yield Element("hr")
            case tag if tag in HEADINGS:
                yield self.spans.read(tag, part.lines)

    def _list(self, part: Part) -> Element:
        for item in part.parts:
            if (lines := _first_lines(item)) and (box := _TASKS.get(lines[0].text[:4])):
                lines[0] = SourceLine(box + lines[0].text[3:], lines[0].offset + 2)
        items = [self._blocks(item) for item in part.parts]
        attributes = {"start": part.detail} if part.detail != "1" else {}
        if not part.is_loose and all(map(_needs_no_gaps, items)):
            attributes["tight"] = ""
            for block in (block for item in items for block in item if block.tag == "p"):
                block.tag = "item_text"
        return Element(part.tag, attributes, [Element("li", children=[*item]) for item in items])

    def _table(self, part: Part) -> Element:
        # Short rows are filled up, so that a few bytes could make millions of cells.
        self.cells_left -= len(part.lines) * len(part.alignments)
        if self.cells_left < 0:
            raise refusal(
                self.excerpt.position(part.offset),
                f"the tables have more than {limits.TABLE_CELLS:,} cells; give data as a predictions file",
            )
        head, *body = (self._row(line, part, is_head=not index) for index, line in enumerate(part.lines))
        sections = [Element("thead", children=[head]), Element("tbody", children=[*body])]
        return Element("table", children=[section for section in sections if section.children])

    def _row(self, line: SourceLine, table: Part, *, is_head: bool) -> Element:
        row = Element("tr")
        width = len(table.alignments)
        cells = table_cells(line, width)
        if extra := next((cell for cell in cells[width:] if cell.text), None):
            self._add_problem(
                extra.offset,
                rf"this row has {len(cells)} cells, but its table has {width}; write \| for a bar in a cell",
            )
        for index, alignment in enumerate(table.alignments):
            cell = self.spans.read("th" if is_head else "td", cells[index : index + 1])
            cell.attributes = {"align": alignment} if alignment else {}
            row.children.append(cell)
        return row

    def _cited_notes(self, root: Element) -> list[Element]:
        """Numbered in the order in which they are first cited. The others are left out, as on GitHub."""
        numbers: dict[str, int] = {}
        texts = [root]
        for text in texts:
            for reference in [element for element in text.walk() if element.tag == "note_reference"]:
                label = reference.attributes["label"]
                if (key := label_key(label)) not in self.notes:
                    self._add_problem(
                        reference.offset,
                        f"footnote {quoted(label)} has no text; add a line that starts with [^{label}]:, "
                        r"or write \[ for the bracket",
                    )
                elif key not in numbers:
                    numbers[key] = len(texts)
                    texts.append(Element("li", children=[*self._blocks(self.notes[key])]))
                reference.attributes = {"number": str(numbers.get(key, 0))}
        return texts[1:]

    def _add_problem(self, offset: int, message: str) -> None:
        self.problems.add(self.excerpt.position(offset), message)


def _first_lines(parent: Part) -> list[SourceLine]:
    return parent.parts[0].lines if parent.parts and parent.parts[0].tag == "p" else []


def _take_alert(quote: Part) -> Iterator[Element]:
    """GitHub's `> [!NOTE]`, as a line in bold."""
    if (lines := _first_lines(quote)) and (alert := _ALERT.fullmatch(lines[0].text)):
        del lines[0]
        yield Element("p", children=[Element("strong", children=[alert[1].capitalize()])])


def _needs_no_gaps(blocks: list[Element]) -> bool:
    """Whether an item's blocks stay apart in Markdown without empty lines between them."""
    return not any(block.tag in ("block", "contents") for block in blocks) and all(
        before.tag in _ENDS_ITSELF or after.tag in _ENDS_ITSELF or (before.tag == "p" and after.tag != "p")
        for before, after in pairwise(blocks)
    )


def _split_paragraph(paragraph: Element) -> Iterator[Element]:
    """Display math stands between paragraphs, not in one."""
    for is_math, run in groupby(paragraph.children, lambda c: isinstance(c, Element) and c.tag == "display_math"):
        children = list(run)
        if is_math:
            yield from (child for child in children if isinstance(child, Element))
        elif filled := [i for i, c in enumerate(children) if (c.strip() if isinstance(c, str) else c.tag != "br")]:
            yield Element("p", children=children[filled[0] : filled[-1] + 1])


def _name_headings(root: Element, reserved: set[str]) -> frozenset[str]:
    """Gives each heading the anchor that GitHub would, so that one link serves both formats."""
    repeats: dict[str, int] = {}
    taken = set(reserved)
    for heading in root.walk():
        if heading.tag in HEADINGS:
            anchor = slug = heading.slug() or "section"
            while anchor in taken:
                repeats[slug] = repeats.get(slug, 0) + 1
                anchor = f"{slug}-{repeats[slug]}"
            taken.add(anchor)
            heading.attributes["id"] = anchor
    return frozenset(taken - reserved)

"""Finds the blocks of Markdown by GitHub's rules.

Python-Markdown has other rules for them: it flattens lists nested by two spaces, and misses a list, table or fence
that follows a line of text or stands in a quote.
"""

import re
from dataclasses import dataclass, field

from reportgen import limits
from reportgen.problems import refusal
from reportgen.sources.markdown.lines import SourceLine, table_cells
from reportgen.sources.markdown.tree import Excerpt

_CODE_INDENT = 4
_ITEM = re.compile(r"(?:[-*+]|([0-9]{1,9})[.)])(?=[ \t]|\Z)")
_NOTE = re.compile(r"\[\^([^\s\[\]]{1,100})\]:")
_FENCE = re.compile(r"(`{3,}+(?!.*`)|~{3,}+)[ \t]*+([\w+#.-]*+)")
_HEADING = re.compile(r"#{1,6}(?=[ \t]|\Z)")
_RULE = re.compile(r"([-*_])(?:[ \t]*+\1){2,}+[ \t]*+")
_UNDERLINE = re.compile(r"(?:=++|-++)[ \t]*+")
_TABLE_RULE = re.compile(r"(?=.*\|)\|?+(?:[ \t]*+:?-++:?[ \t]*+(?:\||\Z))++[ \t]*+")
_ALIGNMENTS = {(True, False): "left", (True, True): "center", (False, True): "right", (False, False): ""}


@dataclass(slots=True)
class Part:
    """A block whose text has not been parsed yet."""

    tag: str  # an HTML tag, or one of: root, note, fence, indented
    offset: int = 0
    mark: str = ""  # of a list: its bullet or delimiter; of a fence: its opening; of a note: its label
    detail: str = ""  # of a numbered list: its first number; of a fence: its language
    indent: int = 0  # of an item's, a note's or a fence's lines
    is_loose: bool = False  # of a list: it has empty lines between its blocks
    parts: list["Part"] = field(default_factory=list)
    lines: list[SourceLine] = field(default_factory=list)
    alignments: tuple[str, ...] = ()


def outline(text: str, excerpt: Excerpt) -> Part:
    reader = _Outliner(excerpt)
    offset = 0
    for line in text.removesuffix("\n").split("\n"):
        reader.read(SourceLine(line, offset))
        offset += len(line) + 1
    return reader.open[0]


class _Outliner:
    def __init__(self, excerpt: Excerpt) -> None:
        self.excerpt = excerpt
        self.open = [Part("root")]  # the quotes, items and notes around the last line
        self.leaf: Part | None = None  # the block that the next line may continue
        self.follows_gap = self.was_empty = self.is_in_math = False

    def read(self, line: SourceLine) -> None:
        # An empty line after another changes nothing, except in code.
        if self.was_empty and not line.text and self.leaf is None:
            return
        self.was_empty = not line.text
        depth = 1
        while depth < len(self.open) and (inner := _inside(self.open[depth], line)):
            line = inner
            depth = depth + 1
        if depth == len(self.open) and self._continue_leaf(line):
            return
        while inner := self._open_container(line, depth):
            line = inner
            depth = len(self.open)
        if line.is_blank:
            self.follows_gap = self.open[-1].tag != "li" or bool(self.open[-1].parts)
            del self.open[depth:]
            self.leaf = None
        else:
            self._read_leaf(line, depth)

    @property
    def _paragraph(self) -> Part | None:
        return self.leaf if self.leaf and self.leaf.tag == "p" else None

    def _continue_leaf(self, line: SourceLine) -> bool:
        """For the lines that start nothing, whatever they look like."""
        if (leaf := self.leaf) is None:
            return False
        if leaf.tag == "fence":
            text = line.text.strip(" \t")
            if line.indent < leaf.indent + _CODE_INDENT and text.startswith(leaf.mark) and not text.strip(leaf.mark):
                self.leaf = None
            else:
                leaf.lines.append(line.outdented(leaf.indent))
        elif leaf.tag == "indented" and (line.is_blank or line.indent >= _CODE_INDENT):
            leaf.lines.append(line.outdented(_CODE_INDENT))
            self.follows_gap = line.is_blank
        elif leaf.tag == "p" and self.is_in_math and not line.is_blank:
            self._add_text(leaf, line.unindented())
        else:
            return False
        return True

    def _open_container(self, line: SourceLine, depth: int) -> SourceLine | None:
        """Opens the quote, note or item that the line starts, and gives the rest of the line."""
        if (indent := line.indent) >= _CODE_INDENT:
            return None
        line = line.unindented()
        if line.text.startswith(">"):
            self.open.append(self._add(Part("blockquote", line.offset), depth))
            return line.after(1).outdented(1)
        if note := _NOTE.match(line.text):
            self.open.append(self._add(Part("note", line.offset, note[1], indent=_CODE_INDENT), depth))
            return line.after(note.end()).unindented()
        if not (item := _ITEM.match(line.text)) or _RULE.fullmatch(line.text):
            return None
        rest = line.after(item.end())
        if self._paragraph and depth == len(self.open) and (rest.is_blank or int(item[1] or 1) != 1):
            return None
        gap = 1 if rest.is_blank or rest.indent > _CODE_INDENT else rest.indent
        self._open_item(Part("li", line.offset, indent=indent + item.end() + gap), item, depth)
        return rest.outdented(gap)

    def _open_item(self, part: Part, item: re.Match[str], depth: int) -> None:
        siblings = self.open[depth - 1].parts
        mark = item[0][-1]
        if siblings and siblings[-1].tag in ("ul", "ol") and siblings[-1].mark == mark:
            siblings[-1].is_loose |= self.follows_gap
            del self.open[depth:]
            self.leaf = None
            self.follows_gap = False
        else:
            self._add(Part("ol" if item[1] else "ul", part.offset, mark, str(int(item[1] or 1))), depth)
        siblings[-1].parts.append(part)
        self.open.append(part)

    def _read_leaf(self, line: SourceLine, depth: int) -> None:
        indent = line.indent
        text = line.unindented()
        paragraph = self._paragraph
        is_continued = depth == len(self.open)
        if indent >= _CODE_INDENT and not paragraph:
            self.leaf = self._add(Part("indented", line.offset, lines=[line.outdented(_CODE_INDENT)]), depth)
        elif indent < _CODE_INDENT and (
            (paragraph and is_continued and self._underline(paragraph, text)) or self._open_marked(text, indent, depth)
        ):
            return
        elif paragraph:
            self._add_text(paragraph, text)
        elif self.leaf and self.leaf.tag == "table" and is_continued:
            self.leaf.lines.append(text)
        else:
            self.leaf = self._add(Part("p", text.offset), depth)
            self.is_in_math = False
            self._add_text(self.leaf, text)

    def _underline(self, paragraph: Part, line: SourceLine) -> bool:
        """Makes a heading of the paragraph, or a table's head of its last line."""
        if _UNDERLINE.fullmatch(line.text):
            paragraph.tag = "h1" if line.text[0] == "=" else "h2"
            self.leaf = None
            return True
        if not _TABLE_RULE.fullmatch(line.text):
            return False
        rules = [cell.text for cell in table_cells(line, len(line.text))]
        head = paragraph.lines[-1]
        if len(table_cells(head, len(rules))) != len(rules):
            return False
        alignments = tuple(_ALIGNMENTS[rule.startswith(":"), rule.endswith(":")] for rule in rules)
        self.leaf = self._add(Part("table", head.offset, lines=[head], alignments=alignments), len(self.open))
        paragraph.lines.pop()
        return True

    def _open_marked(self, line: SourceLine, indent: int, depth: int) -> bool:
        if fence := _FENCE.match(line.text):
            self.leaf = self._add(Part("fence", line.offset, fence[1], fence[2].lower(), indent), depth)
        elif heading := _HEADING.match(line.text):
            title = line.after(heading.end()).unindented()
            text = title.text.rstrip(" \t")
            text = text.rstrip("#") if text.rstrip("#")[-1:] in " \t" else text
            self._add(Part(f"h{heading.end()}", line.offset, lines=[title._replace(text=text)]), depth)
        elif _RULE.fullmatch(line.text):
            self._add(Part("hr", line.offset), depth)
        else:
            return False
        return True

    def _add_text(self, paragraph: Part, line: SourceLine) -> None:
        paragraph.lines.append(line)
        if line.text.count("$$") % 2:
            self.is_in_math = not self.is_in_math and line.text.startswith("$$")

    def _add(self, part: Part, depth: int) -> Part:
        """Closes what lies deeper."""
        if depth > limits.MARKDOWN_DEPTH:
            raise refusal(
                self.excerpt.position(part.offset),
                f"lists and quotes are nested more than {limits.MARKDOWN_DEPTH} levels deep; flatten them",
            )
        del self.open[depth:]
        parent = self.open[-1]
        if self.follows_gap and parent.tag == "li" and parent.parts:
            self.open[-2].parts[-1].is_loose = True
        parent.parts.append(part)
        self.leaf = None
        self.follows_gap = False
        return part


def _inside(container: Part, line: SourceLine) -> SourceLine | None:
    """The rest of the line, if it continues the quote, item or note."""
    if container.tag == "blockquote":
        text = line.unindented()
        return text.after(1).outdented(1) if line.indent < _CODE_INDENT and text.text.startswith(">") else None
    is_inside = (container.tag == "note" or container.parts) if line.is_blank else line.indent >= container.indent
    return line.outdented(container.indent) if is_inside else None

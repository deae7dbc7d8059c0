"""Turns the library's tokens for blocks into our tree."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from markdown_it.common.utils import normalizeReference, unescapeAll
from markdown_it.token import Token

from reportgen import limits
from reportgen.problems import Problems, quoted
from reportgen.sources.markdown.details import BlockList
from reportgen.sources.markdown.parser import page_parser
from reportgen.sources.markdown.pieces import COMMENT, fence_element
from reportgen.sources.markdown.places import Places
from reportgen.sources.markdown.rules.callouts import read_callout
from reportgen.sources.markdown.rules.guards import too_deep
from reportgen.sources.markdown.rules.tables import SPARED_BAR, cell_spans, spare_bars
from reportgen.sources.markdown.spans import SpanReader
from reportgen.sources.markdown.tree import Element, Excerpt

_LANGUAGE = re.compile(r"\s*([\w+#.-]*)")
_STRAY_COLONS = re.compile(r"^[ \t]*+(:::)", re.MULTILINE)


class TreeBuilder:
    def __init__(self, text: str, excerpt: Excerpt, problems: Problems) -> None:
        self.excerpt = excerpt
        self.problems = problems
        self.places = Places(spare_bars(text))
        self.env: dict[str, Any] = {"excerpt": excerpt, "problems": problems, "cells": 0}
        self.spans = SpanReader(self.places, self.env, excerpt, problems)
        self.notes: dict[str, list[Token]] = {}

    def build(self) -> Element:
        tokens: list[Token] = []
        page_parser().block.parse(self.places.text, page_parser(), self.env, tokens)
        root = Element("root", children=[*self._blocks(iter(self._without_notes(tokens)), 0)])
        if notes := self._cited_notes(root):
            root.children.append(Element("notes", children=[*notes]))
        return root

    def _without_notes(self, tokens: list[Token]) -> list[Token]:
        """Sets footnotes aside, as they may be cited above the place where they stand."""
        holders: list[list[Token]] = [[]]
        for token in tokens:
            if token.type == "footnote_reference_open":
                label = token.meta["label"]
                holders.append([])
                if self.notes.setdefault(normalizeReference(label), holders[-1]) is not holders[-1]:
                    offset = self.places.find("[^", _line(token))
                    self._add_problem(offset, f"footnote {quoted(label)} has two texts; rename one")
                if len(holders) > limits.MARKDOWN_DEPTH:
                    raise too_deep(self.excerpt.position(self.places.find("[^", _line(token))))
            elif token.type == "footnote_reference_close":
                holders.pop()
            else:
                holders[-1].append(token)
        return holders[0]

    def _blocks(self, tokens: Iterator[Token], depth: int) -> list[Element]:
        """Up to the token that closes their container."""
        blocks = BlockList(self.spans, depth)
        for token in tokens:
            if token.nesting < 0:
                break
            if token.type in ("paragraph_open", "heading_open", "alert_title_open"):
                text, _ = next(tokens), next(tokens)
                self._add_text(blocks, token, text)
            elif token.nesting > 0:
                blocks.add(self._container(token, tokens, blocks.depth + 1))
            else:
                self._add_text(blocks, token, token)
        return blocks.finish()

    def _add_text(self, blocks: BlockList, opening: Token, text: Token) -> None:
        if self.problems.is_flooded:
            return
        with self.problems.gathering():
            match opening.type:
                case "paragraph_open" if text.content == "[TOC]":
                    blocks.add(Element("contents"))
                case "paragraph_open" | "html_block":
                    self._add_paragraph(blocks, text)
                case "heading_open":
                    locate = self.places.of_lines(text.content, _line(text))
                    blocks.add(self.spans.element(opening.tag, text.content, locate))
                case "fence" | "code_block":
                    for block in self._code(text):
                        blocks.add(block)
                case "hr":
                    blocks.add(Element("hr"))

    def _add_paragraph(self, blocks: BlockList, text: Token) -> None:
        locate = self.places.of_lines(text.content, _line(text))
        if text.type == "inline" and (colons := _STRAY_COLONS.search(text.content)):
            self.spans.warn(
                locate(colons.start(1)),
                "these colons open and close nothing; start a box with :::note, :::tip, :::warning or :::details, "
                "and give a box around another more colons",
            )
        blocks.add_paragraph(self.spans.paragraph(text.content, locate))

    def _code(self, token: Token) -> Iterator[Element]:
        language = match[1].lower() if (match := _LANGUAGE.match(unescapeAll(token.info))) else ""
        code = token.content.replace(SPARED_BAR, "|")
        if code and not code.endswith("\n"):
            code += "\n"
        offset = self.places.find(token.markup, _line(token))
        return fence_element(language, code, offset, self.excerpt, self.problems)

    def _container(self, opening: Token, tokens: Iterator[Token], depth: int) -> Element:
        if opening.type == "table_open":
            return self._table(tokens)
        if depth > limits.MARKDOWN_DEPTH:
            raise too_deep(self.excerpt.position(self.places.find(opening.markup, _line(opening))))
        if opening.tag in ("ul", "ol"):
            return self._list(opening, tokens, depth)
        blocks = self._blocks(tokens, depth)
        if opening.type == "alert_open":
            return Element("alert", {"kind": opening.info.lower()}, [*blocks])
        if opening.type == "container_callout_open":
            return self._callout(opening, blocks)
        return Element("blockquote", children=[*blocks])

    def _callout(self, opening: Token, blocks: list[Element]) -> Element:
        callout = read_callout(opening.info)
        assert callout is not None
        line = _line(opening)
        if opening.map and not self.places.line(opening.map[1]).rstrip().endswith(opening.markup):
            self.spans.warn(self.places.find(":::", line), f"this box is never closed; add a line of {opening.markup}")
        is_details = callout.kind == "details"
        title = self.spans.element(
            "summary" if is_details else "alert_title", callout.title, self.places.of_lines(callout.title, line)
        )
        children: list[Element | str] = [title, *blocks] if title.children else [*blocks]
        return Element("details", {}, children) if is_details else Element("alert", {"kind": callout.kind}, children)

    def _list(self, opening: Token, tokens: Iterator[Token], depth: int) -> Element:
        is_tight = True

        def watched() -> Iterator[Token]:
            nonlocal is_tight
            for token in tokens:
                if token.type == "paragraph_open" and token.level == opening.level + 2 and not token.hidden:
                    is_tight = False
                yield token

        items = []
        inside = watched()
        while (item := next(inside)).nesting > 0:
            blocks = self._blocks(inside, depth)
            if "checked" in item.meta:
                _add_checkbox(blocks, item.meta["checked"])
            items.append(blocks)
        attributes = {"start": str(opening.attrs["start"])} if "start" in opening.attrs else {}
        if is_tight and all(map(_needs_no_paragraphs, items)):
            attributes["tight"] = ""
            for block in (block for blocks in items for block in blocks if block.tag == "p"):
                block.tag = "item_text"
        return Element(opening.tag, attributes, [Element("li", children=[*blocks]) for blocks in items])

    def _table(self, tokens: Iterator[Token]) -> Element:
        table = Element("table")
        while (token := next(tokens)).type != "table_close":
            if token.type in ("thead_open", "tbody_open"):
                table.children.append(section := Element(token.tag))
            elif token.type == "tr_open":
                row = self._row(token, tokens)
                if section.tag == "thead" or COMMENT.sub("", self.places.text[slice(*token.meta["span"])]).strip():
                    section.children.append(row)
        return table

    def _row(self, opening: Token, tokens: Iterator[Token]) -> Element:
        start, end = opening.meta["span"]
        text = self.places.text
        typed = [(start + left, start + right) for left, right in cell_spans(text[start:end])]
        row = Element("tr")
        while (token := next(tokens)).nesting > 0:
            content, _ = next(tokens).content, next(tokens)
            cell = Element(token.tag)
            if content and not self.problems.is_flooded:
                with self.problems.gathering():
                    locate = self.places.of_cell(*typed[min(len(row.children), len(typed) - 1)])
                    cell = self.spans.element(token.tag, content, locate)
            if style := token.attrs.get("style"):
                cell.attributes["align"] = str(style).removeprefix("text-align:")
            row.children.append(cell)
        width = len(row.children)
        if extra := next((span for span in typed[width:] if COMMENT.sub("", text[slice(*span)]).strip()), None):
            self._add_problem(
                self.places.of_cell(*extra)(0),
                rf"this row has {len(typed)} cells, but its table has {width}; write \| for a bar in a cell",
            )
        return row

    def _cited_notes(self, root: Element) -> list[Element]:
        """Numbered in the order in which they are first cited. The others are left out, as on GitHub."""
        numbers: dict[str, int] = {}
        texts = [root]
        for text in texts:
            for reference in [element for element in text.walk() if element.tag == "note_reference"]:
                label = reference.attributes["label"]
                if (key := normalizeReference(label)) not in self.notes:
                    self._add_problem(
                        reference.offset,
                        f"footnote {quoted(label)} has no text; add a line that starts with [^{label}]:, "
                        r"or write \[ for the bracket",
                    )
                elif key not in numbers:
                    numbers[key] = len(texts)
                    texts.append(Element("li", children=[*self._blocks(iter(self.notes[key]), 1)]))
                reference.attributes = {"number": str(numbers.get(key, 0))}
        return texts[1:]

    def _add_problem(self, offset: int, message: str) -> None:
        self.problems.add(self.excerpt.position(offset), message)


def _line(token: Token) -> int:
    return token.map[0] if token.map else 0


def _add_checkbox(blocks: list[Element], is_checked: bool) -> None:
    """Markdown has no box without text after it."""
    if blocks and blocks[0].tag == "p":
        blocks[0].children.insert(0, Element("checkbox", {"checked": ""} if is_checked else {}))
    else:
        blocks.insert(0, Element("p", children=["☑" if is_checked else "☐"]))


def _needs_no_paragraphs(blocks: list[Element]) -> bool:
    """Whether an item's blocks stay apart if its text is not put in paragraphs."""
    tags = [block.tag for block in blocks]
    return not {"block", "contents", "details"} & set(tags) and ("p", "p") not in pairwise(tags)

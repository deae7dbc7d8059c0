"""An author's prose as Markdown that GitHub reads as the HTML shows it."""

import re
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import groupby

from reportgen.render.blocks import Block, Node, Writing
from reportgen.render.output.escaping import markdown_text, unwrapped
from reportgen.render.output.prose_html import target
from reportgen.sources.prose import HEADINGS

_MARKS = {"em": "*", "strong": "**", "del": "~~"}
_BLOCKS = (
    "p",
    "ul",
    "ol",
    "blockquote",
    "table",
    "hr",
    "fence",
    "display_math",
    "block",
    "contents",
    "notes",
    *HEADINGS,
)
_ALIGNMENTS = {"left": ":--", "center": ":-:", "right": "--:"}


def fenced(code: str, language: str) -> str:
    fence = "`" * max(3, _longest_run(code) + 1)
    return f"{fence}{language.replace('`', '')}\n{code.removesuffix(chr(10))}\n{fence}"


def prose_markdown(writing: Writing, embed: Callable[[Block], str], contents: Callable[[], str]) -> str:
    def blocks(children: Sequence[Node | str], gap: str = "\n\n") -> str:
        parts: list[str] = []
        for is_block, run in groupby(children, lambda child: isinstance(child, Node) and child.tag in _BLOCKS):
            if is_block:
                parts += [write(node) for node in run if isinstance(node, Node)]
            else:
                parts.append(_paragraph(list(run)))
        return gap.join(filter(None, parts))

    def items(node: Node, marker: Callable[[int], str], indent: int = 0) -> Iterator[str]:
        for index, item in enumerate(child for child in node.children if isinstance(child, Node)):
            is_tight = all(
                isinstance(part, str) or part.tag == "ul" or part.tag not in _BLOCKS for part in item.children
            )
            first, *rest = blocks(item.children, "\n" if is_tight else "\n\n").split("\n")
            margin = " " * (indent or len(marker(index)))
            yield "\n".join([marker(index) + first, *(line and margin + line for line in rest)]) + "\n" * (not is_tight)

    def write(node: Node) -> str:
        given = node.attributes
        match node.tag:
            case "block" if node.block:
                return embed(node.block).strip()
            case "contents":
                return contents().strip() if writing.contents else ""
            case "fence":
                return fenced(given["code"], given["language"])
            case "display_math":
                return fenced(given["latex"], "math")
            case "hr":
                return "***"
            case "ul":
                return "\n".join(items(node, lambda _: "- ")).rstrip()
            case "ol":
                return "\n".join(items(node, lambda index: f"{int(given.get('start', 1)) + index}. ")).rstrip()
            case "notes":
                return "\n".join(items(node, lambda index: f"[^{index + 1}]: ", indent=4)).rstrip()
            case "blockquote":
                return "\n".join(f"> {line}".rstrip() for line in blocks(node.children).split("\n"))
            case "table":
                return _table(node)
            case tag if tag in HEADINGS:
                anchor = f'<a id="{escape(given["id"])}"></a>' if "explicit_anchor" in given else ""
                return f"{'#' * int(tag[1])} {anchor}{_paragraph(node.children)}"
        return blocks(node.children)

    return write(writing.root)


def _paragraph(children: Sequence[Node | str]) -> str:
    return _inline(children).strip()


def _inline(children: Sequence[Node | str]) -> str:
    # Neighbouring texts are escaped as one: a placeholder's "12" and the author's ". " would make a list.
    runs: list[Node | str] = []
    for is_text, run in groupby(children, lambda child: isinstance(child, str)):
        if is_text:
            runs.append("".join(map(str, run)))
        else:
            runs += run
    written = ""
    for child, following in zip(runs, [*runs[1:], " "], strict=False):
        if isinstance(child, str):
            text = unwrapped(child)
            written += markdown_text(text if written and written[-1] != "\n" else text.lstrip())
        else:
            written += _span(child, written[-1:] or " ", following[:1] if isinstance(following, str) else "*")
    return written


def _span(node: Node, before: str, after: str) -> str:
    match node.tag:
        case "code":
            return _code(node.text())
        case "math":
            return f"${_code(node.attributes['latex'])}$"
        case "note_reference":
            return f"[^{node.attributes['number']}]"
        case "br":
            return "\\\n"
        case "a" | "img":
            title = node.attributes.get("title", "")
            title = title and ' "' + markdown_text(title).replace('"', '\\"') + '"'
            text = _inline(node.children) if node.tag == "a" else markdown_text(node.text())
            address = target(node, ".md")
            return f"{'!' * (node.tag == 'img')}[{text}]({address}{title})" if address else text
    text = _inline(node.children)
    if node.tag not in _MARKS or not text.strip():
        return text
    # CommonMark does not see **「重要」**です as bold.
    opens = before != "*" and (text[0].isalnum() or (before.isspace() and not text[0].isspace()))
    closes = after != "*" and (text[-1].isalnum() or (after in " .,;:)" and not text[-1].isspace()))
    return f"{_MARKS[node.tag]}{text}{_MARKS[node.tag]}" if opens and closes else f"<{node.tag}>{text}</{node.tag}>"


def _longest_run(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _code(text: str) -> str:
    ticks, margin = "`" * (_longest_run(text) + 1), " " * ("`" in text)
    return f"{ticks}{margin}{text.replace(chr(10), ' ')}{margin}{ticks}"


def _table(table: Node) -> str:
    rows = [
        [cell for cell in row.children if isinstance(cell, Node)]
        for part in table.children
        if isinstance(part, Node)
        for row in part.children
        if isinstance(row, Node)
    ]
    lines = [[re.sub(r"(?<!\\)\|", r"\\|", _paragraph(cell.children)) for cell in row] for row in rows]
    lines.insert(1, [_ALIGNMENTS.get(cell.attributes.get("align", ""), "---") for cell in rows[0]])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)

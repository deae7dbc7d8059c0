"""An author's prose as Markdown that GitHub reads as the HTML shows it."""

import re
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import islice

from reportgen.document.blocks import Block, ProseBlock, ProseNode
from reportgen.output.escaping import markdown_text
from reportgen.output.prose_html import target
from reportgen.sources.markdown.tree import HEADINGS

_MARKS = {"em": "*", "strong": "**", "del": "~~"}
_LIST_MARKS = {"ul": "-+", "ol": ".)"}
_ALIGNMENTS = {"left": ":--", "center": ":-:", "right": "--:"}


def fenced(code: str, language: str) -> str:
    fence = "`" * max(3, _longest_run(code) + 1)
    lines = code.removesuffix("\n") + "\n" if code else ""
    return f"{fence}{language.replace('`', '')}\n{lines}{fence}"


def prose_markdown(prose: ProseBlock, embed: Callable[[Block], str], contents: Callable[[], str]) -> str:
    def blocks(parent: ProseNode, gap: str = "\n\n") -> str:
        parts = []
        previous = ""
        is_second = False
        for node in _nodes(parent):
            # Two lists in a row stay two only if their marks differ.
            is_second = node.tag == previous and not is_second
            if text := write_list(node, is_second) if node.tag in _LIST_MARKS else write(node):
                parts.append(text)
                previous = "ul" if node.tag == "contents" else node.tag
        return gap.join(parts)

    def write_list(node: ProseNode, is_second: bool) -> str:
        mark = _LIST_MARKS[node.tag][is_second]
        start = int(node.attributes.get("start", 1))
        gap = "\n" if "tight" in node.attributes else "\n\n"
        return gap.join(
            _hanging(f"{number if node.tag == 'ol' else ''}{mark} ", blocks(item, gap))
            for number, item in enumerate(_nodes(node), start)
        )

    def write_note(number: int, note: ProseNode) -> str:
        # Beside the label, the first line of a list or fence would not be in line with the others.
        is_beside = all(block.tag == "p" for block in islice(_nodes(note), 1))
        return _hanging(f"[^{number}]: ", blocks(note) if is_beside else "\n" + blocks(note), indent=4)

    def write(node: ProseNode) -> str:
        given = node.attributes
        match node.tag:
            case "block" if node.block:
                return embed(node.block).strip()
            case "contents":
                return contents().strip() if prose.contents else ""
            case "fence":
                return fenced(given["code"], given["language"])
            case "display_math":
                return fenced(given["latex"], "math")
            case "hr":
                return "***"
            case "notes":
                return "\n\n".join(write_note(*entry) for entry in enumerate(_nodes(node), 1))
            case "blockquote":
                return "\n".join(f"> {line}" if line else ">" for line in blocks(node).split("\n"))
            case "table":
                return _table(node)
            case tag if tag in HEADINGS:
                anchor = f'<a id="{escape(given["id"])}"></a>' if "explicit_anchor" in given else ""
                return f"{'#' * int(tag[1])} {anchor}{_paragraph(node)}"
        return _paragraph(node)

    return blocks(prose.root)


def _nodes(parent: ProseNode) -> Iterator[ProseNode]:
    return (child for child in parent.children if isinstance(child, ProseNode))


def _hanging(marker: str, text: str, indent: int = 0) -> str:
    first, *rest = text.split("\n")
    margin = " " * (indent or len(marker))
    # "- - -" would be a rule.
    start = [marker.rstrip(), margin + first] if first == "- -" else [marker + first if first else marker.rstrip()]
    return "\n".join([*start, *(line and margin + line for line in rest)])


def _paragraph(node: ProseNode) -> str:
    return _inline(node.children, (node.tag,)).rstrip(" \t")


def _inline(children: Sequence[ProseNode | str], within: tuple[str, ...]) -> str:
    # A mark right beside another would be read as one run with it.
    edge = "*" if within[-1] in _MARKS else " "
    parts: list[str] = []
    for index, child in enumerate(children):
        before = parts[-1][-1] if parts else edge
        if isinstance(child, str):
            starts_line = before == "\n" or (not parts and len(within) == 1)
            text = markdown_text(child.lstrip(" \t") if starts_line else child)
            # After a footnote's bracket these would make a link or the footnote's text; below a line, a table.
            is_syntax = (before == "]" and text.startswith(("(", ":"))) or (before == "\n" and text.startswith(":"))
            text = "\\" + text if is_syntax else text
        else:
            following = children[index + 1] if index + 1 < len(children) else edge
            text = _span(child, before, following[:1] if isinstance(following, str) else "*", within)
        parts += [text] if text else []
    return "".join(parts)


def _span(node: ProseNode, before: str, after: str, within: tuple[str, ...]) -> str:
    match node.tag:
        case "code" | "math":
            code = _code(node.text().replace("|", "\\|") if within[0] in ("th", "td") else node.text())
            return f"${code}$" if node.tag == "math" else code
        case "note_reference":
            return f"[^{node.attributes['number']}]"
        case "br":
            return "\\\n"
        case "a" | "img":
            title = node.attributes.get("title", "")
            title = title and ' "' + markdown_text(title).replace('"', '\\"') + '"'
            text = _inline(node.children, (*within, "a")) if node.tag == "a" else markdown_text(node.text())
            text = "\\" + text if text.startswith("^") else text
            address = re.sub(r"&(?=#?\w+;)", "&amp;", target(node, ".md"))
            mark = "!" if node.tag == "img" else ""
            return f"{mark}[{text}]({address}{title})" if address else text
    text = _inline(node.children, (*within, node.tag))
    if not text.strip():
        return text
    # CommonMark does not see **「重要」**です as bold.
    opens = before not in "*~" and (text[0].isalnum() or (before.isspace() and not text[0].isspace()))
    closes = after != "*" and (text[-1].isalnum() or (after in " .,;:)" and not text[-1].isspace()))
    if opens and closes and node.tag not in within:
        return f"{_MARKS[node.tag]}{text}{_MARKS[node.tag]}"
    return f"<{node.tag}>{text}</{node.tag}>"


def _longest_run(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _code(text: str) -> str:
    text = text.replace("\n", " ")
    needs_margin = "`" in text or (text.startswith(" ") and text.endswith(" ") and bool(text.strip(" ")))
    ticks = "`" * (_longest_run(text) + 1)
    margin = " " if needs_margin else ""
    return f"{ticks}{margin}{text}{margin}{ticks}"


def _table(table: ProseNode) -> str:
    rows = [list(_nodes(row)) for section in _nodes(table) for row in _nodes(section)]
    lines = [[_paragraph(cell) for cell in row] for row in rows]
    lines.insert(1, [_ALIGNMENTS.get(cell.attributes.get("align", ""), "---") for cell in rows[0]])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)

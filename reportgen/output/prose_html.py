"""An author's prose as HTML. Only the tags and attributes written here can come out."""

from collections.abc import Callable
from html import escape

from reportgen.document.blocks import Block, ProseBlock, ProseNode
from reportgen.output.escaping import url, web_url
from reportgen.sources.markdown.tree import HEADINGS

_INLINE = ("em", "strong", "del", "code")
_BLOCKS = ("p", "ul", "ol", "li", "blockquote", "thead", "tbody", "tr", "th", "td", *HEADINGS)
_ATTRIBUTES = {"ol": ("start",), "th": ("align",), "td": ("align",)} | dict.fromkeys(HEADINGS, ("id",))


def prose_html(prose: ProseBlock, embed: Callable[[Block], str], contents: Callable[[], str]) -> str:
    cited: set[str] = set()

    def inner(node: ProseNode) -> str:
        return "".join(escape(child, False) if isinstance(child, str) else write(child) for child in node.children)

    def write(node: ProseNode) -> str:
        given = node.attributes
        match node.tag:
            case "block" if node.block:
                return embed(node.block)
            case "contents":
                return contents() if prose.contents else ""
            case "math":
                return given["mathml"]
            case "display_math":
                return f'<div class="equation">{given["mathml"]}</div>\n'
            case "fence":
                language = f' class="language-{escape(given["language"])}"' if given["language"] else ""
                return f"<pre><code{language}>{escape(given['code'], False)}</code></pre>\n"
            case "table":
                return f'<div class="scroll"><table>{inner(node)}</table></div>\n'
            case "th" if not node.children:
                return write(ProseNode("td", given))
            case "a" | "img":
                return _link(node, inner(node))
            case "note_reference":
                number = escape(given["number"])
                anchor = "" if number in cited else f' id="cite:{number}"'
                cited.add(number)
                return f'<sup><a href="#note:{number}"{anchor}>[{number}]</a></sup>'
            case "notes":
                return f'<ol class="notes">{"".join(note(*entry) for entry in enumerate(node.children, 1))}</ol>\n'
            case "br" | "hr":
                return f"<{node.tag}>"
            case tag if tag in _INLINE + _BLOCKS:
                attributes = "".join(
                    f' {name}="{escape(given[name])}"' for name in _ATTRIBUTES.get(tag, ()) if name in given
                )
                return f"<{tag}{attributes}>{inner(node)}</{tag}>" + ("\n" if tag in _BLOCKS else "")
        return inner(node)

    def note(number: int, item: ProseNode | str) -> str:
        back = f'<a href="#cite:{number}">↑</a>' if str(number) in cited else ""
        return f'<li id="note:{number}">{inner(item)}{back}</li>' if isinstance(item, ProseNode) else ""

    return write(prose.root)


def target(node: ProseNode, extension: str) -> str:
    return url(node.href, extension) if node.href else web_url(node.attributes.get("url", ""))


def _link(node: ProseNode, content: str) -> str:
    address = escape(target(node, ".html"))
    title = f' title="{escape(node.attributes["title"])}"' if node.attributes.get("title") else ""
    if node.tag == "img":
        return f'<img src="{address}" alt="{escape(node.text())}"{title}>'
    return f'<a href="{address}"{title}>{content}</a>' if address else content

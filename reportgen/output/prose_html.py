"""An author's prose as HTML. Only the tags and attributes written here can come out."""

from collections.abc import Callable
from html import escape

from reportgen.document.blocks import Block, ProseBlock, ProseNode
from reportgen.document.readable import is_task
from reportgen.output.escaping import url, web_url
from reportgen.output.highlighting import highlighted
from reportgen.sources.markdown.tree import HEADINGS

_INLINE = ("em", "strong", "del", "code", "sub", "sup", "kbd", "summary")
_BLOCKS = ("p", "ul", "ol", "li", "blockquote", "details", "thead", "tbody", "tr", "th", "td", *HEADINGS)
_ATTRIBUTES = {"ol": ("start",), "th": ("align",), "td": ("align",), "details": ("open",)}
_ATTRIBUTES |= dict.fromkeys(HEADINGS, ("id",))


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
                return f"<pre><code{language}>{_code(given['code'], given['language'])}</code></pre>\n"
            case "alert":
                return f'<div class="alert alert-{escape(given["kind"])}" role="note">{inner(node)}</div>\n'
            case "alert_title":
                return f'<p class="alert-title"><strong>{inner(node)}</strong></p>\n'
            case "checkbox":
                state = " checked" if "checked" in given else ""
                return f'<input type="checkbox" disabled{state} aria-label="{escape(given["label"])}"> '
            case "li" if is_task(node):
                return f'<li class="task">{inner(node)}</li>\n'
            case "table":
                return f'<div class="scroll"><table>{inner(node)}</table></div>\n'
            case "th" if not node.children:
                return write(ProseNode("td", given))
            case "img":
                return image_tag(node, ".html")
            case "a":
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
                names = given.get("other_anchors", "").split()
                others = "".join(f'<span id="{escape(name)}"></span>' for name in names)
                return f"<{tag}{attributes}>{others}{inner(node)}</{tag}>" + ("\n" if tag in _BLOCKS else "")
        return inner(node)

    def note(number: int, item: ProseNode | str) -> str:
        back = f'<a href="#cite:{number}">↑</a>' if str(number) in cited else ""
        return f'<li id="note:{number}">{inner(item)}{back}</li>' if isinstance(item, ProseNode) else ""

    return write(prose.root)


def target(node: ProseNode, extension: str) -> str:
    return url(node.href, extension) if node.href else web_url(node.attributes.get("url", ""))


def image_tag(node: ProseNode, extension: str) -> str:
    given = node.attributes
    more = "".join(f' {name}="{escape(given[name])}"' for name in ("title", "width", "height") if given.get(name))
    return f'<img src="{escape(target(node, extension))}" alt="{escape(node.text())}"{more}>'


def _code(code: str, language: str) -> str:
    return "".join(
        f'<span class="code-{kind}">{escape(text, False)}</span>' if kind else escape(text, False)
        for kind, text in highlighted(code, language)
    )


def _link(node: ProseNode, content: str) -> str:
    address = escape(target(node, ".html"))
    title = f' title="{escape(node.attributes["title"])}"' if node.attributes.get("title") else ""
    return f'<a href="{address}"{title}>{content}</a>' if address else content

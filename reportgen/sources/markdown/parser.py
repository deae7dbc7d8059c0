"""markdown-it-py, set up as GitHub reads Markdown, with our own rules."""

from functools import cache

from markdown_it import MarkdownIt

from reportgen import limits
from reportgen.sources.markdown.rules import (
    addresses,
    callouts,
    emphasis,
    footnotes,
    formulas,
    guards,
    links,
    placeholders,
    raw_html,
    tables,
)

_PLUGINS = (tables, footnotes, callouts, raw_html, formulas, placeholders, links, addresses, emphasis, guards)


@cache
def page_parser() -> MarkdownIt:
    # Past maxNesting the library drops text in silence, so ours must refuse first. A list takes two of its levels.
    options = {"alerts": True, "tasklists": True, "maxNesting": 2 * limits.MARKDOWN_DEPTH + 4}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    for module in _PLUGINS:
        parser.use(module.plugin)
    return parser


@cache
def title_parser() -> MarkdownIt:
    """A title in the front matter is plain text, apart from placeholders, math and comments."""
    parser = MarkdownIt("zero")
    parser.inline.ruler.push("escaped_opening", placeholders.escaped_opening)
    parser.inline.ruler.push("comment", raw_html.comment)
    parser.inline.ruler.push("math", formulas.inline_math)
    parser.inline.ruler.push("placeholder", placeholders.placeholder)
    return parser

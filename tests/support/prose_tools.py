"""Renders Markdown as a study page, and reduces both outputs to a form in which they can be compared."""

import re
from functools import cache
from html import escape
from html.parser import HTMLParser
from pathlib import Path

from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin

from reportgen.document.context import PageContext
from reportgen.output.prose_html import prose_html
from reportgen.output.prose_markdown import prose_markdown
from reportgen.pages.prose import prose_block
from reportgen.project.loading import load_site
from reportgen.project.references import References

COUNTS = "counts: {tp: 8, fp: 6, fn: 5, tn: 81}\n"  # recall 8/13 = 61.5%, precision 8/14 = 57.1%
_KEPT = {"a": ("href", "title"), "img": ("src", "alt", "title"), "ol": ("start",), "code": ("class",)}
_BLOCK = r"</?(?:p|ul|ol|li|blockquote|table|thead|tbody|tr|th|td|h|hr|br|pre)(?: [^>]*)?>"


def render(source, page_id="page", language="en"):
    """The prose of a page as HTML and as Markdown, with "(block)" for each block."""
    project = load_site(Path(source))
    prose, references = project.page(page_id, language).prose, References(project, page_id, is_case=False)
    view = prose_block(PageContext(project, language, page_id), references, prose, top_level=2)
    html = prose_html(view, lambda _: "<p>(block)</p>", lambda: "<p>(contents)</p>")
    return html, prose_markdown(view, lambda _: "(block)", lambda: "(contents)")


@cache
def commonmark(*, html=True):
    parser = MarkdownIt("commonmark", {"html": html, "maxNesting": 200}).enable(["table", "strikethrough"])
    parser.use(footnote_plugin, inline=False)
    parser.add_render_rule("footnote_ref", lambda _, tokens, i, *__: f"[{tokens[i].meta['id'] + 1}]")
    parser.add_render_rule("footnote_block_open", lambda *_: "<ol>")
    parser.add_render_rule("footnote_block_close", lambda *_: "</ol>")
    parser.add_render_rule("footnote_anchor", lambda *_: "")
    parser.normalizeLink = parser.normalizeLinkText = str
    # An escaped dollar sign must not look like the start of a formula.
    parser.disable("text_join")
    parser.add_render_rule("text_special", lambda _, tokens, i, *__: escape(tokens[i].content).replace("$", "&#36;"))
    # Its own leaves escaped characters and code out of the alternative text.
    parser.renderer.renderInlineAsText = lambda tokens, *_: "".join(token.content for token in tokens or ())
    return parser


def shape_of_html(html):
    html = re.sub(r'<sup><a href="#note:[^>]*>(\[\d+\])</a></sup>|<a href="#cite:\d+">↑</a>', r"\1", html)
    html = re.sub(r'(?s)<div class="equation"[^>]*>.*?</div>', "<p>(formula)</p>", html)
    return _shape(re.sub(r"(?s)<math.*?</math>", "(math)", html).replace(".html", ".md"))


def shape_of_markdown(markdown, *, html=True):
    rendered = commonmark(html=html).render(markdown).replace(".html", ".md")
    rendered = re.sub(r'(?s)<pre><code class="language-math">.*?</pre>', "<p>(formula)</p>", rendered)
    return _shape(re.sub(r"\$<code>[^<]*</code>\$", "(math)", rendered))


def _shape(html):
    """Tags and text, without what only a browser needs. Every heading is <h>, and every cell <td>."""
    reducer = _Reducer()
    reducer.feed(html)
    reducer.close()
    text = re.sub(r"[^\S\x1e\x1f]+", " ", "".join(reducer.parts))
    return re.sub(rf" ?({_BLOCK}) ?", r"\1", text).strip(" ").replace("\x1e", "\n").replace("\x1f", " ")


class _Reducer(HTMLParser):
    def __init__(self):
        super().__init__()
        self.parts, self.is_in_code, self.is_in_anchor = [], False, False

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        self.is_in_code |= tag == "code"
        self.is_in_anchor = tag == "a" and "href" not in given
        kept = "".join(f' {key}="{escape(given[key])}"' for key in _KEPT.get(tag, ()) if given.get(key))
        if alignment := given.get("align") or given.get("style", "").removeprefix("text-align:"):
            kept += f" {alignment}"
        if tag != "div" and not self.is_in_anchor:
            self.parts.append(f"<{_plain_tag(tag)}{kept}>")

    def handle_endtag(self, tag):
        self.is_in_code &= tag != "code"
        if tag not in ("div", "br", "hr", "img") and not self.is_in_anchor:
            self.parts.append(f"</{_plain_tag(tag)}>")
        self.is_in_anchor = False

    def handle_data(self, data):
        text = escape(data, quote=False)
        self.parts.append(text.replace("\n", "\x1e").replace(" ", "\x1f") if self.is_in_code else text)


def _plain_tag(tag):
    return {"s": "del", "th": "td"}.get(tag, re.sub(r"^h\d$", "h", tag))


def without_paragraphs(shape):
    """A list of one paragraph cannot be written as a loose one, which no reader can see."""
    return re.sub(r" ?(</?(?:li|ul|ol|blockquote|table|h|hr|pre)\b[^>]*>) ?", r"\1", re.sub("(</?p>)+", " ", shape))

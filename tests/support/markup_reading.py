"""Reads built pages back, as a browser and as GitHub would."""

import re
from html.parser import HTMLParser

from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin

COMMONMARK = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(footnote_plugin)
VOID = {"meta", "link", "img", "br", "hr", "input"}


class Document(HTMLParser):
    """`text` leaves out charts, formulas, scripts, navigation and what is hidden."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.ids, self.links, self.parts, self.open = [], [], [], [], []
        self.feed(html)

    @classmethod
    def of(cls, path):
        text = path.read_text("utf-8")
        return cls(COMMONMARK.render(text) if path.suffix == ".md" else text)

    @property
    def text(self):
        return re.sub(r"\$ +\$", "", " ".join(self.parts))

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self.tags.append(tag)
        self.ids += [attributes["id"]] if "id" in attributes else []
        self.links += [attributes[name] for name in ("href", "src") if name in attributes]
        if tag not in VOID:
            is_formula = attributes.get("class") in ("language-math", "equation named")
            is_hidden = "hidden" in attributes or "aria-hidden" in attributes
            self.open.append(tag in ("head", "svg", "math", "script", "nav") or is_hidden or is_formula)

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.open.pop()

    def handle_data(self, data):
        if not any(self.open):
            self.parts.append(data)

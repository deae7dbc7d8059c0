"""An author's prose with its placeholders, links, images and blocks filled in."""

import base64
import posixpath
from collections.abc import Iterable
from functools import cache, partial
from itertools import groupby

from reportgen.analysis.references import IMAGE_TYPES, References
from reportgen.render.blocks import Href, Link, Node, Writing
from reportgen.render.numbers import amount, exactly, p_value, show, signed
from reportgen.render.output.escaping import unwrapped
from reportgen.render.vantage import Vantage, case_words
from reportgen.render.views.embeds import embedded_block
from reportgen.sources.prose import HEADINGS, Element, Prose

_HEADINGS_FOR_CONTENTS = 4
_INLINE = ("em", "strong", "a", "code", "del")


def figure_text(vantage: Vantage, references: References, name: str) -> str:
    words, (evaluation, figure) = vantage.words, references.figure(name)
    value = figure.value
    if figure.kind == "name":
        return (
            vantage.title(evaluation)
            if figure.word == "title"
            else str(case_words(words, evaluation).bound[f"{figure.word}_name"])
        )
    if figure.kind == "verdict":
        return words(f"verdict.{figure.word}")
    if value is None:
        return words("undefined")
    match figure.kind:
        case "amount":
            return amount(value)
        case "setting":
            return exactly(evaluation.case.options.confidence, "percent")
        case "points":
            return words("points", value=signed(value, "percent"))
        case "change":
            return signed(value, "decimal")
        case "p":
            return p_value(value, 1 - evaluation.case.options.confidence).removeprefix("= ")
    return show(value, figure.kind)


def plain_text(vantage: Vantage, references: References, element: Element) -> str:
    """For titles and the search index."""
    if element.tag == "placeholder":
        return figure_text(vantage, references, element.attributes["name"])
    parts = (child if isinstance(child, str) else plain_text(vantage, references, child) for child in element.children)
    text = element.attributes.get("code") or "".join(parts)
    if element.tag == "math":
        return element.attributes["latex"]
    return text if element.tag in _INLINE else f"{text} "


def has_explorer(prose: Prose) -> bool:
    return any(element.block and element.block.show == "explorer" for element in prose.root.walk())


def writing(
    vantage: Vantage,
    references: References,
    prose: Prose,
    top_level: int,
    *,
    title: Element | None = None,
    contents: bool = False,
) -> Writing:
    """`title` is a heading that the page shows itself."""
    resolver = _Resolver(vantage, references, top_level)
    root = Node("root", children=resolver.resolve(child for child in prose.root.children if child is not title))
    is_marked = any(element.tag == "contents" for element in prose.root.walk())
    if contents and not is_marked and len(resolver.contents) >= _HEADINGS_FOR_CONTENTS:
        first = next(
            (i for i, child in enumerate(root.children) if isinstance(child, Node) and child.tag in HEADINGS), 0
        )
        root.children.insert(first, Node("contents"))
    return Writing(root, resolver.contents)


class _Resolver:
    def __init__(self, vantage: Vantage, references: References, top_level: int) -> None:
        self.vantage, self.references, self.top_level = vantage, references, top_level
        self.contents: list[tuple[int, Link]] = []
        self.open_levels: list[str] = []
        self.figure_text = cache(partial(figure_text, vantage, references))

    def resolve(self, elements: Iterable[Element | str]) -> list[Node | str]:
        """Joins neighbouring texts, which must be escaped as one: a placeholder's "12" and ". " would make a list."""
        children: list[Node | str] = []
        for is_text, run in groupby(map(self._resolve, elements), lambda child: isinstance(child, str)):
            if is_text:
                children.append(unwrapped("".join(map(str, run))))
            else:
                children += run
        return children

    def _resolve(self, element: Element | str) -> Node | str:
        if isinstance(element, str):
            return element
        if element.tag == "placeholder":
            return self.figure_text(element.attributes["name"])
        if element.block:
            return Node("block", block=embedded_block(self.vantage, self.references, element.block))
        node = Node(element.tag, dict(element.attributes), self.resolve(element.children))
        if element.tag in HEADINGS:
            self._place_heading(node, element)
        elif element.tag in ("a", "img"):
            self._aim(node, node.attributes["href" if element.tag == "a" else "src"])
        return node

    def _place_heading(self, node: Node, element: Element) -> None:
        """Levels follow the page's own, and skip none, whichever the author typed."""
        self.open_levels = [*(level for level in self.open_levels if level < node.tag), node.tag]
        depth = len(self.open_levels) - 1
        node.tag = f"h{min(6, self.top_level + depth)}"
        if not element.is_named_as_on_github():
            node.attributes["explicit_anchor"] = node.attributes["id"]
        if depth < 2:
            self.contents.append((depth, Link(node.text(), Href("", anchor=node.attributes["id"]))))

    def _aim(self, node: Node, address: str) -> None:
        """Leaves a link without a target where a report stands alone."""
        vantage, target = self.vantage, self.references.target(address)
        if target.kind == "web":
            node.attributes["url"] = target.path
        elif target.kind == "page":
            language = target.language or vantage.language
            anchor = target.anchor if self.references.has_anchor(target, language) else ""
            if anchor and target.path == self.references.owner and language == vantage.language:
                node.href = Href("", anchor=anchor)
            elif vantage.project.is_site:
                node.href = vantage.page(target.path, anchor, language)
        elif vantage.project.is_site:
            node.href = vantage.file(target.path)
        elif node.tag == "img":
            kind = IMAGE_TYPES[posixpath.splitext(target.path)[1].lower()]
            node.attributes["url"] = (
                f"data:{kind};base64,{base64.b64encode(vantage.project.images[target.path]).decode()}"
            )

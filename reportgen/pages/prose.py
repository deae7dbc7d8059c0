"""An author's prose with its placeholders, links, images and blocks filled in."""

import base64
import posixpath
from collections.abc import Iterable
from fractions import Fraction
from functools import cache, partial
from itertools import groupby

from reportgen.document.blocks import Href, Link, ProseBlock, ProseNode
from reportgen.document.estimates import in_points
from reportgen.document.forms import Form
from reportgen.document.japanese import unwrapped
from reportgen.document.numbers import amount, exactly, p_value
from reportgen.evaluation.wording import case_words, form_of
from reportgen.metrics.metric import Unit
from reportgen.pages.context import ProjectContext
from reportgen.pages.embeds import embedded_block
from reportgen.project.placeholders import NamePlaceholder
from reportgen.project.references import IMAGE_TYPES, References
from reportgen.sources.markdown.tree import HEADINGS, Element, Prose

_HEADINGS_FOR_CONTENTS = 4
_INLINE = ("em", "strong", "a", "code", "del")


def placeholder_text(context: ProjectContext, references: References, name: str) -> str:
    words = context.words
    evaluation, placeholder = references.placeholder(name)
    if isinstance(placeholder, NamePlaceholder):
        if placeholder.name == "title":
            return context.title(evaluation.case)
        if placeholder.name == "verdict":
            return words(f"verdict.{evaluation.verdict}")
        return str(case_words(words, evaluation).bound[f"{placeholder.name}_name"])
    value = placeholder.value
    if value is None:
        return words("undefined")
    match placeholder.unit:
        case "amount":
            return amount(value)
        case "level":
            return exactly(Fraction(value), "percent")
        case "p":
            return p_value(value, 1 - evaluation.case.options.confidence).removeprefix("= ")
    unit: Unit = (
        "percent" if placeholder.unit == "points" else "decimal" if placeholder.unit == "change" else placeholder.unit
    )
    form = form_of(evaluation, placeholder.metric) if placeholder.metric else Form.usual(unit)
    return form.show(value) if unit == placeholder.unit else in_points(words, form.signed(value), form.unit)


def plain_text(context: ProjectContext, references: References, element: Element) -> str:
    """For titles."""
    if element.tag == "placeholder":
        return placeholder_text(context, references, element.attributes["name"])
    parts = (child if isinstance(child, str) else plain_text(context, references, child) for child in element.children)
    text = element.attributes.get("code") or "".join(parts)
    if element.tag == "math":
        return element.attributes["latex"]
    return text if element.tag in _INLINE else f"{text} "


def has_explorer(prose: Prose) -> bool:
    return any(element.block and element.block.show == "explorer" for element in prose.root.walk())


def prose_block(
    context: ProjectContext,
    references: References,
    prose: Prose,
    top_level: int,
    *,
    title: Element | None = None,
    contents: bool = False,
) -> ProseBlock:
    """`title` is a heading that the page shows itself."""
    resolver = _Resolver(context, references, top_level)
    root = ProseNode("root", children=resolver.resolve(child for child in prose.root.children if child is not title))
    is_marked = any(element.tag == "contents" for element in prose.root.walk())
    if contents and not is_marked and len(resolver.contents) >= _HEADINGS_FOR_CONTENTS:
        first = next(
            (i for i, child in enumerate(root.children) if isinstance(child, ProseNode) and child.tag in HEADINGS), 0
        )
        root.children.insert(first, ProseNode("contents"))
    return ProseBlock(root, resolver.contents)


class _Resolver:
    def __init__(self, context: ProjectContext, references: References, top_level: int) -> None:
        self.context = context
        self.references = references
        self.top_level = top_level
        self.contents: list[tuple[int, Link]] = []
        self.open_levels: list[str] = []
        self.placeholder_text = cache(partial(placeholder_text, context, references))

    def resolve(self, elements: Iterable[Element | str]) -> list[ProseNode | str]:
        """Joins neighbouring texts, which must be escaped as one: a placeholder's "12" and ". " would make a list."""
        children: list[ProseNode | str] = []
        for is_text, run in groupby(map(self._resolve, elements), lambda child: isinstance(child, str)):
            if is_text:
                children.append(unwrapped("".join(map(str, run))))
            else:
                children += run
        return children

    def _resolve(self, element: Element | str) -> ProseNode | str:
        if isinstance(element, str):
            return element
        if element.tag == "placeholder":
            return self.placeholder_text(element.attributes["name"])
        if element.block:
            return ProseNode("block", block=embedded_block(self.context, self.references, element.block))
        node = ProseNode(element.tag, dict(element.attributes), self.resolve(element.children))
        if element.tag in HEADINGS:
            self._place_heading(node, element)
        elif element.tag in ("a", "img"):
            self._aim(node, node.attributes["href" if element.tag == "a" else "src"])
        return node

    def _place_heading(self, node: ProseNode, element: Element) -> None:
        """Levels follow the page's own, and skip none, whichever the author typed."""
        self.open_levels = [*(level for level in self.open_levels if level < node.tag), node.tag]
        depth = len(self.open_levels) - 1
        node.tag = f"h{min(6, self.top_level + depth)}"
        if not element.is_named_as_on_github():
            node.attributes["explicit_anchor"] = node.attributes["id"]
        if depth < 2:
            self.contents.append((depth, Link(node.text(), Href("", anchor=node.attributes["id"]))))

    def _aim(self, node: ProseNode, address: str) -> None:
        """Leaves a link without a target if it leads out of a report that stands alone."""
        context = self.context
        target = self.references.target(address)
        if target.kind == "web":
            node.attributes["url"] = target.path
        elif target.kind == "page":
            language = target.language or context.language
            anchor = target.anchor if self.references.has_anchor(target, language) else ""
            if anchor and target.path == self.references.owner and language == context.language:
                node.href = Href("", anchor=anchor)
            elif context.project.is_site or (language == context.language and context.link(target.path)):
                node.href = context.page(target.path, anchor, language)
        elif context.project.is_site:
            node.href = context.file(target.path)
        elif node.tag == "img":
            kind = IMAGE_TYPES[posixpath.splitext(target.path)[1].lower()]
            node.attributes["url"] = (
                f"data:{kind};base64,{base64.b64encode(context.project.images[target.path]).decode()}"
            )

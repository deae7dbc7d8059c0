"""Turns what was lifted out of Markdown (math, placeholders, fences, `reportgen` blocks) into elements."""

from functools import cache
from typing import TYPE_CHECKING

from reportgen import limits
from reportgen.metrics.table import EVERY_METRIC
from reportgen.problems import Position, Problems
from reportgen.sources.markdown_scan import Piece
from reportgen.sources.prose import BlockRequest, Element, Excerpt
from reportgen.sources.shapes import Choice, Key, ListOf, Placed, Record, Value
from reportgen.sources.yaml_nodes import parse_yaml

if TYPE_CHECKING:
    import math_core

BLOCKS = ("matrix", "metrics", "formula", "findings", "bubbles", "comparison", "explorer")
_CASES, _METRICS = Key(ListOf(Placed(Value()))), Key(ListOf(Placed(Choice(EVERY_METRIC))))
_BLOCK = Record(
    {
        "show": Key(Choice(BLOCKS), required=f"add `show:` with one of {', '.join(BLOCKS)}"),
        "case": _CASES,
        "cases": _CASES,
        "metric": _METRICS,
        "metrics": _METRICS,
    }
)


def piece_element(piece: Piece, may_stand_alone: bool, excerpt: Excerpt, problems: Problems) -> Element | str:
    if piece.kind == "placeholder":
        return Element("placeholder", {"name": piece.content}, offset=piece.offset)
    if piece.kind == "unclosed":
        problems.add(excerpt.position(piece.offset), r"this {{ is never closed; add }}, or write \{{ for the braces")
        return piece.raw
    if piece.kind != "fence" or piece.language == "math":
        return _math(piece, piece.kind != "math" and may_stand_alone, excerpt, problems)
    if not may_stand_alone:
        problems.add(excerpt.position(piece.offset), "a fence cannot stand here; put empty lines around it")
    elif piece.language != "reportgen":
        return Element("fence", {"language": piece.language, "code": piece.content})
    else:
        fence = excerpt.position(piece.offset)
        with problems.gathering():
            if request := _block_request(piece.content, fence, problems):
                return Element("block", block=request)
    return ""


@cache
def _converter() -> "math_core.LatexToMathML":
    import math_core

    return math_core.LatexToMathML(fancy_error=False)


def to_mathml(latex: str, *, is_display: bool) -> str:
    return _converter().convert_with_local_state(latex, displaystyle=is_display)


def _math(piece: Piece, is_display: bool, excerpt: Excerpt, problems: Problems) -> Element | str:
    from math_core import LatexError

    latex = piece.content.strip()
    try:
        if len(latex) > limits.FORMULA_CHARACTERS:
            raise LatexError(f"longer than {limits.FORMULA_CHARACTERS:,} characters")
        mathml = to_mathml(latex, is_display=is_display)
    except LatexError as error:
        problems.add(excerpt.position(piece.offset), rf"bad LaTeX ({error}); correct it, or write \$ for a dollar sign")
        return piece.raw
    return Element("display_math" if is_display else "math", {"latex": latex, "mathml": mathml})


def _block_request(content: str, fence: Position, problems: Problems) -> BlockRequest | None:
    fields = _BLOCK.read(parse_yaml(content, fence._replace(line=fence.line + 1)), "a reportgen block", problems)
    if fields is None or not fields.is_sound:
        return None
    show = fields["show"]
    cases, metrics = (fields.get(one, ()) + fields.get(f"{one}s", ()) for one in ("case", "metric"))
    if show == "formula" and not metrics:
        problems.add(fence, "a formula block needs a metric; add `metric: recall`")
    elif metrics and show in ("matrix", "findings", "bubbles"):
        problems.add(metrics[0][1], f"a {show} block takes no metric; remove it")
    else:
        return BlockRequest(show, fence, cases, metrics)
    return None

"""Prints formula trees as LaTeX, MathML and plain text."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from reportgen.metrics.formula import Exact, Formula
from reportgen.metrics.table import CELLS
from reportgen.render.numbers import exactly
from reportgen.sources.markdown_pieces import to_mathml


class Step(NamedTuple):
    """One side of an equation."""

    latex: str
    text: str
    mathml: str


class _Notation(NamedTuple):
    times: str
    fraction: str
    root: str
    square: str


_LATEX = _Notation(r" \times ", r"\frac{{{}}}{{{}}}", r"\sqrt{{{}}}", "{}^2")
_TEXT = _Notation(" × ", "{} / {}", "√({})", "{}²")

# As LaTeX and as text.
_SYMBOLS = {
    **{cell: (rf"\mathrm{{{cell.upper()}}}", cell.upper()) for cell in CELLS},
    "beta": (r"\beta", "β"),
    "share": ("s", "s"),
    "n": ("N", "N"),
    "right": ("C", "C"),
    "wrong": ("E", "E"),
    "classes": ("K", "K"),
    "actual_classes": ("K_a", "Ka"),
    "chance": (r"\sum a_k j_k", "Σaj"),
    "actual_squares": (r"\sum a_k^2", "Σa²"),
    "predicted_squares": (r"\sum j_k^2", "Σj²"),
    **{f"sum_{name}": (rf"\sum {name[0].upper()}_k", f"Σ{name[0].upper()}") for name in ("precision", "recall", "f1")},
    **{
        f"weighted_sum_{name}": (rf"\sum a_k {name[0].upper()}_k", f"Σa{name[0].upper()}")
        for name in ("precision", "recall", "f1")
    },
}
# Stand-ins that mark, in MathML, where the explorer puts each count.
_SLOTS = {cell: f"90000000{index}" for index, cell in enumerate(CELLS)}


def _write(node: Formula, notation: _Notation, spell: Callable[[str], str]) -> str:
    if node.operator in ("symbol", "number"):
        return spell(node.name) if node.operator == "symbol" else node.name
    loose = {"*": "+-", "-": "+-", "square": "+-*/", "/": "+-*/" if notation is _TEXT else ""}.get(node.operator, "")
    parts = [
        f"({_write(operand, notation, spell)})" if operand.operator in loose else _write(operand, notation, spell)
        for operand in node.operands
    ]
    match node.operator:
        case "+" | "-":
            return f" {node.operator} ".join(parts)
        case "*":
            return notation.times.join(parts)
        case "/":
            return notation.fraction.format(*parts)
        case "sqrt":
            return notation.root.format(*parts)
        case _:
            return notation.square.format(*parts)


def _step(latex: str, text: str) -> Step:
    # A grouped number is one number, not two with a comma between them.
    mathml = re.sub(r"</mn><mo[^>]*>,</mo><mn>", ",", to_mathml(latex, is_display=True))
    return Step(latex, text, mathml)


@lru_cache(maxsize=256)
def symbolic(formula: Formula) -> Step:
    latex = _write(formula, _LATEX, lambda name: _SYMBOLS[name][0])
    return _step(latex, _write(formula, _TEXT, lambda name: _SYMBOLS[name][1]))


def substituted(formula: Formula, symbols: Mapping[str, Exact], *, live: bool = False) -> Step | None:
    """With the numbers put in. None if one is a sum of ratios, whose rounding would make the equation untrue."""
    names = formula.symbols()
    if any("sum_" in name for name in names):
        return None
    spelt = {
        name: f"{value:,}" if isinstance(value := symbols[name], int) else exactly(Fraction(value)) for name in names
    }
    latex = _write(formula, _LATEX, lambda name: spelt[name].replace(",", "{,}"))
    text = _write(formula, _TEXT, spelt.__getitem__)
    if not live:
        return _step(latex, text)
    mathml = _step(_write(formula, _LATEX, lambda name: _SLOTS.get(name, spelt[name])), text).mathml
    for cell in names & _SLOTS.keys():
        mathml = mathml.replace(f"<mn>{_SLOTS[cell]}</mn>", f'<mn data-live="{cell}">{spelt[cell]}</mn>')
    return Step(latex, text, mathml)


def latex_result(shown: str) -> str:
    return shown.replace(",", "{,}").replace("%", r"\%").replace("−", "-")

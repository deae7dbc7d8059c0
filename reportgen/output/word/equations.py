"""Equations in a paragraph and on lines of their own."""

from xml.etree.ElementTree import Element

from docx.text.paragraph import Paragraph

from reportgen.document.blocks import Equation
from reportgen.output.word.draft import WordPlace
from reportgen.output.word.markup import xml
from reportgen.output.word.omml import omml, read_mathml
from reportgen.output.word.text import ems

_SIZE = 12  # at which LibreOffice draws every equation


def add_inline_math(paragraph: Paragraph, mathml: str) -> None:
    paragraph._p.append(omml(read_mathml(mathml)))


def add_display_math(place: WordPlace, mathml: str) -> None:
    _add_line(place, list(read_mathml(mathml)), "center")


def add_equation(place: WordPlace, equation: Equation, *, is_named: bool) -> Paragraph:
    """Breaks lines at the equals signs, as LibreOffice cuts off an equation that is too wide. Gives the last line."""
    sides = [list(read_mathml(step.mathml)) for step in equation.steps]
    if is_named:
        sides.insert(0, [_token("mtext", equation.name)])
    if is_named and equation.result:
        sides.append([_token("mtext", equation.result)])
    line = sides[0]
    for side in sides[1:]:
        step = [_token("mo", "="), *side]
        if sum(map(_ems, line + step)) * _SIZE > place.room:
            _add_line(place, line, "left").paragraph_format.keep_with_next = True
            line = []
        line += step
    return _add_line(place, line, "left")


def _add_line(place: WordPlace, nodes: list[Element], side: str) -> Paragraph:
    paragraph = place.paragraph("Equation")
    paragraph._p.append(xml("m:oMathPara", xml("m:oMathParaPr", xml("m:jc", val=side)), omml(nodes)))
    return paragraph


def _token(tag: str, text: str) -> Element:
    token = Element(tag)
    token.text = text
    return token


def _ems(node: Element) -> float:
    if node.tag == "mfrac":
        return max(map(_ems, node))
    spacing = {"mo": 0.3, "msqrt": 1.0}.get(node.tag, 0)
    return spacing + ems(node.text or "") + sum(map(_ems, node))

"""What the rules share."""

import re

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from reportgen.problems import Position

CJK = "\u2e80-\u2fff\u3001-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
# The blocks that a line may end without an empty line before it. Tables ask the rules for "blockquote".
ENDS_ANY_BLOCK = ["paragraph", "reference", "blockquote", "list"]


def match_here(pattern: re.Pattern[str], state: StateInline) -> re.Match[str] | None:
    return pattern.match(state.src, state.pos, state.posMax)


def take(state: StateInline, silent: bool, kind: str, end: int, content: str = "") -> bool:
    """Makes one token of the text up to `end`."""
    if not silent:
        token = state.push(kind, "", 0)
        token.content = content
        token.markup = state.src[state.pos : end]
        token.meta["index"] = state.pos
    state.pos = end
    return True


def line_start(state: StateBlock, line: int) -> int:
    """After the indent, and the marks of the quotes and lists around it."""
    return state.bMarks[line] + state.tShift[line]


def position(state: StateBlock, line: int) -> Position:
    where: Position = state.env["excerpt"].position(line_start(state, line))
    return where

"""Footnotes. The builder numbers them, so that it can report those with no text or with two."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.footnote.index import footnote_def

from reportgen.sources.markdown.rules.tokens import ENDS_ANY_BLOCK, match_here, take

_REFERENCE = re.compile(r"\[\^([^\s\[\]]{1,100}+)\](?!\()")


def plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.before("reference", "footnote_def", footnote_def, {"alt": ENDS_ANY_BLOCK})
    parser.inline.ruler.before("link", "note_reference", note_reference)


def note_reference(state: StateInline, silent: bool) -> bool:
    """In a link's text it stays text, as links do not nest."""
    if silent or state.linkLevel or not (match := match_here(_REFERENCE, state)):
        return False
    return take(state, silent, "note_reference", match.end(), match[1])

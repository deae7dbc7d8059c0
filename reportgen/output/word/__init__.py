"""Pages as a Word document, for reviewers who comment."""

from collections.abc import Sequence

from reportgen.document.blocks import Page
from reportgen.document.charts.backdrop import Backdrops
from reportgen.document.words import Words


def word_document(pages: Sequence[Page], words: Words, *, title: str, footer: str, backdrops: Backdrops) -> bytes:
    """One page is a lone report. Several get the title and a table of contents, and each starts a new sheet."""
    from reportgen.output.word.assembly import assemble

    return assemble(pages, words, title, footer, backdrops)

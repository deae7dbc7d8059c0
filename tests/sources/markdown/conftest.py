import warnings
from typing import NamedTuple

import pytest
from prose_tools import COUNTS, assert_same, render, shape_of_html


class Shown(NamedTuple):
    html: str
    markdown: str
    warnings: list[str]

    @property
    def shape(self):
        return shape_of_html(self.html)


@pytest.fixture
def shown(write):
    """A page's prose in both formats, which must agree."""
    write("cases/c.yaml", COUNTS + "title: 'A & B_1'")
    write("cases/i.png", b"")

    def shown(text, language="en"):
        write("cases/page.md", text.encode())
        with warnings.catch_warnings(record=True, action="always") as caught:
            html, markdown = render("cases", language=language)
        assert_same(html, markdown)
        return Shown(html, markdown, [str(warning.message).removeprefix("cases/") for warning in caught])

    return shown

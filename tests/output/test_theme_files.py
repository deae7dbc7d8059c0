"""The addresses by which a theme names its images and fonts."""

from pathlib import Path

import pytest
from site_files import COUNTS

from reportgen.output.theme import Theme
from reportgen.problems import Problems
from reportgen.sources.overrides import read_overrides


@pytest.fixture(autouse=True)
def source(write):
    write("cases/line/a.yaml", COUNTS)
    write("cases/_templates/logo.svg", "<svg/>")


def read(path):
    return Path(path).read_text("utf-8")


@pytest.mark.parametrize("typed", ['"logo.svg"', "'./logo.svg'", "logo.svg"])
def test_an_image_named_without_asset_is_found(run, write, typed):
    write("cases/_templates/page.html", f'{{% block logo %}}<img alt="" src={typed}>{{% endblock %}}')
    write("cases/_templates/page.md", "{% block footer %}![Logo](logo.svg){% endblock %}")
    assert run("build").status == 0
    assert "../assets/theme/logo.svg" in read("site/line/a.html")
    assert "![Logo](../assets/theme/logo.svg)" in read("site/line/a.md")
    assert read("site/assets/theme/logo.svg") == "<svg/>"
    assert run("export", "cases/line/a.yaml", "-o", "a.html").status == 0
    assert "data:image/svg+xml;base64,PHN2Zy8+" in read("a.html")


def test_only_a_relative_address_of_no_file_is_warned_of(write):
    others = """<img src="{{ root }}a.png"><img src="https://example.com/a.png"><img src="/a.png">
        <a href="about.html"></a>{# <img src="old.png"> #}<img src="{{ asset('logo.svg') }}">"""
    write("cases/_templates/page.html", f'{{% block logo %}}{others}\n<img src="lost.svg">{{% endblock %}}')
    problems = Problems()
    Theme(read_overrides(Path("cases"), problems), problems)
    assert [(found.position.line, '"lost.svg"' in found.message) for found in problems.warnings] == [(3, True)]


def test_a_query_or_fragment_is_no_part_of_a_file_s_name(run, write):
    write("cases/_templates/my font.woff2", "font")
    write("cases/_templates/style.css", 'a { src: url("my%20font.woff2?v=3"); mask: url(logo.svg?v=1#mark) }')
    assert run("build").status == run("export", "cases/line/a.yaml", "-o", "a.html").status == 0
    assert 'url("theme/my%20font.woff2?v=3"); mask: url("theme/logo.svg?v=1#mark")' in read("site/assets/style.css")
    assert read("site/assets/theme/my font.woff2") == "font"
    assert 'url("data:image/svg+xml;base64,PHN2Zy8+#mark")' in read("a.html")
    write("cases/_templates/style.css", 'a { src: url("lost.woff2?v=3") }')
    assert 'there is no file "lost.woff2" ' in run("build").err

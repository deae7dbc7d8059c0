"""A folder or a study page as one document."""

import hashlib
import re
from html import unescape
from pathlib import Path
from urllib.parse import unquote

import pytest
from pypdf import PdfReader
from site_files import COUNTS

PAGE = """\
# {title}

[To the case](v2.yaml#matrix), [to a heading]({other}.md#方法), [to a title]({other}.md#{other}), [to the folder](old/),
[outside](../guide.md), [the data](/results.csv). The top case has {{{{ top.recall }}}}.[^1]

## 方法

[^1]: A note of {title}.
"""
V2 = f"title: New camera\n{COUNTS}baseline: old/v1.yaml\nrequire: [tp >= 1]\n"


@pytest.fixture(autouse=True)
def source(write):
    write("cases/_site.yaml", "languages: [en, ja]")
    write("cases/top.yaml", f"title: Top case\n{COUNTS}")
    write("cases/broken.yaml", "counts: 3")
    write("cases/guide.md", "# Guide")
    write("cases/line/index.md", "# Line 3")
    write("cases/line/one.md", PAGE.format(title="One", other="two"))
    write("cases/line/two.md", PAGE.format(title="Two", other="one"))
    write("cases/line/v2.yaml", V2)
    write("cases/line/old/v1.yaml", f"title: Old camera\n{COUNTS}")


@pytest.fixture
def export(run):
    def export(*arguments):
        assert run("export", *arguments, "-o", "out.html")[::2] == (0, "")
        return Path("out.html").read_text("utf-8").partition("<body>")[2]

    return export


def titles(html):
    return re.findall(r"<h1[^>]*>(.*?)</h1>", html)


def links(html):
    return [(text, unquote(unescape(to))) for to, text in re.findall(r'<a href="([^"]*)"[^>]*>(.*?)</a>', html)]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_folder_is_one_document_whose_links_stay_inside(export, language):
    html = export("cases/line", "--lang", language)
    assert titles(html) == ["Line 3", "One", "Two", "New camera", "old", "Old camera"]
    assert [text for text, _ in links(html.partition("</nav>")[0])] == titles(html)[1:]
    ids = re.findall(r' id="([^"]*)"', html)
    assert len(ids) == len(set(ids))
    assert {to for _, to in links(html)} <= {f"#{own}" for own in ids}
    assert links(html.partition(">One</h1>")[2])[:5] == [
        ("To the case", "#page-4:matrix"),
        ("to a heading", "#" + re.findall(r'id="(page-3:\w+)">方法', html)[0]),
        ("to a title", "#page-3"),
        ("to the folder", "#page-5"),
        ("[1]", "#page-2:note:1"),
    ]
    assert "outside, the data. The top case has 61.5%." in html
    assert "Top case" not in html


def test_a_folder_without_settings_is_its_own_site_and_offers_no_downloads(export, write):
    write("other/a.yaml", COUNTS)
    html = export("other")
    assert titles(html) == ["Evaluation reports", "a"]
    assert "results.csv" not in html


def test_a_study_page_stands_alone_in_the_language_asked_for(export, write):
    write("cases/line/one.ja.md", "# その一")
    html = export("cases/line/one.md")
    assert titles(html) == ["One"]
    assert [text for text, _ in links(html)] == ["[1]", "↑"]
    assert titles(export("cases/line/one.md", "--lang", "ja")) == titles(export("cases/line/one.ja.md")) == ["その一"]


@pytest.mark.parametrize("has_settings", [True, False])
@pytest.mark.parametrize("name", ["all.md", "index.md"])
def test_a_page_that_shows_its_whole_folder_gets_its_cases(export, write, folder, name, has_settings):
    if not has_settings:
        Path("cases/_site.yaml").unlink()
    write("cases/line/untitled.yaml", COUNTS)
    html = export(write(f"cases/line/{name}", "```reportgen\nshow: comparison\n```" if name == "all.md" else "Text"))
    assert len(titles(html)) == 1 and "Old camera" in html and "untitled" in html
    assert links(html) == [] and folder.name not in html


def test_brief_takes_the_cases_of_a_folder_and_refuses_pages(export, run, write):
    html = export("cases/line", "--brief")
    assert titles(html) == ["Line 3", "New camera", "Old camera"]
    assert "<math" not in html.partition(">Old camera</h1>")[0]
    for source in ("cases/guide.md", write("notes/a.md", "Text").parent):
        status, _, err = run("export", source, "-o", "no.html", "--brief")
        assert (status, "leave out --brief" in err, Path("no.html").exists()) == (2, True, False)


def test_in_print_each_page_starts_a_sheet_that_the_contents_name(run, write, browser_path):
    write("cases/_templates/page.html", "{% block footer %}Internal: {{ title }}.{% endblock %}")
    assert run("export", "cases/line", "-o", "out.pdf")[::2] == (0, "")
    texts = [re.sub(r"\s", "", sheet.extract_text()) for sheet in PdfReader("out.pdf").pages]
    owners = [re.findall(r"Internal:(\w+)\.", text) for text in texts]
    assert all(len(own) == 1 for own in owners)
    for title in ("One", "Two", "Newcamera", "old", "Oldcamera"):
        assert f"{title}{owners.index([title]) + 1}" in texts[0]
    sha256 = hashlib.sha256(V2.encode()).hexdigest()[:16]
    assert [f"{sha256}·" in text for text in texts] == [own == ["Newcamera"] for own in owners]

"""The committed site: fresh, whole, and the same in both formats."""

import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import pytest
from markup_reading import Document

SITE = Path(__file__).parents[2] / "site"
PAGES = sorted(path.relative_to(SITE).with_suffix("").as_posix() for path in SITE.rglob("*.html"))
FIGURE = re.compile(r"−?[0-9][0-9,]*\.[0-9]+%?")


def test_the_committed_site_is_fresh(run, repository):
    status, out, err = run("build", repository / "cases", "-o", SITE, "--check")
    assert status == 0, f"{out}{err}Run `uv run reportgen build` and commit site/."


def test_every_page_is_in_both_formats_and_languages():
    english = {page for page in PAGES if not page.startswith("ja/")}
    assert english >= {"index", "glossary", "guide", "example", "case-1", "case-4", "line-3/index", "line-3/v2"}
    assert {page.removeprefix("ja/") for page in PAGES if page.startswith("ja/")} == english
    assert sorted(path.relative_to(SITE).with_suffix("").as_posix() for path in SITE.rglob("*.md")) == PAGES


def test_no_data_file_is_published():
    assert [path.name for path in SITE.rglob("*") if path.suffix in (".csv", ".yaml", ".py")] == ["results.csv"]


def github_anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("suffix", [".html", ".md"])
def test_every_link_is_relative_and_leads_somewhere(suffix):
    documents = {path: Document.of(path) for path in SITE.rglob(f"*{suffix}")}
    links = [(path, urlsplit(link)) for path, document in documents.items() for link in document.links]
    assert len(links) > 10 * len(PAGES)
    for path, link in links:
        if link.scheme == "data":
            continue
        assert not link.scheme and not link.path.startswith("/"), (path, link)
        target = (path.parent / unquote(link.path)).resolve() if link.path else path
        assert target.is_file() and target.is_relative_to(SITE), (path, link)
        if link.fragment:
            anchors = {*documents[target].ids, *(github_anchors(target) if suffix == ".md" else ())}
            assert unquote(link.fragment) in anchors, (path, link)


def test_the_stylesheet_loads_only_files_of_the_site():
    sources = re.findall(r'url\("([^"]+)"\)', (SITE / "assets/style.css").read_text("utf-8"))
    assert sorted(sources) == ["fonts/japanese.woff2", "fonts/math.woff2"]
    assert all((SITE / "assets" / source).is_file() for source in sources)


@pytest.mark.parametrize("page", PAGES)
def test_markdown_shows_the_same_figures_as_html(page):
    html, markdown = (Document.of(SITE / f"{page}{suffix}") for suffix in (".html", ".md"))
    assert Counter(FIGURE.findall(markdown.text)) == Counter(FIGURE.findall(html.text))
    assert len(html.ids) == len(set(html.ids))


@pytest.mark.parametrize(
    ("case", "cells", "figures"),
    [
        ("example", (8, 2, 1, 89), ("97.0%", "88.9%", "80.0%", "0.84")),
        ("case-1", (0, 1, 1, 98), ("98.0%", "0.0%", "0.0%", "0.00")),
        ("case-2", (12, 1, 43, 44), ("56.0%", "21.8%", "92.3%", "0.35")),
        ("case-3", (1, 12, 0, 87), ("88.0%", "100.0%", "7.7%", "0.14")),
        ("case-4", (8, 5, 6, 81), ("89.0%", "57.1%", "61.5%", "0.59")),
    ],
)
@pytest.mark.parametrize("language", ["", "ja/"])
def test_the_five_cases_show_their_hand_worked_figures(language, case, cells, figures):
    html = (SITE / f"{language}{case}.html").read_text("utf-8")
    shown = dict(re.findall(r'data-metric="(\w+)".*?class="value">([^<]+)', html, re.DOTALL))
    assert tuple(shown[name] for name in ("accuracy", "precision", "recall", "f1")) == figures
    assert re.findall(r'class="number (tp|fn|fp|tn)"><span>(\d+)', html) == [
        (cell, str(count)) for cell, count in zip(("tp", "fn", "fp", "tn"), cells, strict=True)
    ]


def test_the_audit_opens_with_its_verdict_and_shows_all_three():
    html = (SITE / "line-3/v2.html").read_text("utf-8")
    assert re.search(r'<div class="(statement|verdict-box) ([^"]+)"', html).groups() == ("verdict-box", "fail")
    assert set(re.findall(r'<td class="verdict (\w+)"', html)) == {"pass", "inconclusive", "fail"}
    assert 'class="verdict fail"' in (SITE / "index.html").read_text("utf-8")


def test_japanese_in_chart_files_needs_no_font():
    charts = list((SITE / "assets/charts/ja").rglob("*.svg"))
    assert charts
    for chart in charts:
        texts = ElementTree.parse(chart).iterfind(".//{*}text")
        assert not any(re.search("[ぁ-鿿]", text.text) for text in texts)
    assert "<title>適合率</title><path" in (SITE / "assets/charts/ja/case-2.1.svg").read_text("utf-8")

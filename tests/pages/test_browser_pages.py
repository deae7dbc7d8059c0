"""The pages in a real browser, opened from disk."""

import itertools
import random
import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

SITE = Path(__file__).parents[2] / "site"
KINDS = ["index", "case-2", "ja/case-1", "guide", "ja/glossary", "digits/logistic", "line-3/v2"]


def visit(page, name, site=SITE):
    page.goto((site / f"{name}.html").absolute().as_uri())
    page.evaluate("document.fonts.ready")


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_axe_finds_no_violations_and_nothing_widens_the_page(page, name, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    visit(page, name)
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_dark_mode_is_dark_on_screen_and_light_on_paper(page):
    visit(page, "case-2")
    brightness = "Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0])"
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(brightness) < 50
    page.emulate_media(media="print")
    assert page.evaluate(brightness) == 255


@pytest.mark.parametrize("name", KINDS)
def test_nothing_is_cut_off_at_the_width_of_a4(page, name):
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 680, "height": 1000})
    visit(page, name)
    assert page.evaluate("document.documentElement.scrollWidth") <= 680


def test_a_page_loads_only_files_of_the_site(page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.on("requestfailed", lambda request: requested.append("failed"))
    visit(page, "ja/guide")
    assert any(url.endswith("japanese.woff2") for url in requested)
    assert all(url.startswith(SITE.as_uri()) for url in requested)


@pytest.mark.parametrize("selector", ["h1", ".brand", ".statement strong", "text.axis-title", "math mi"])
def test_japanese_and_formulas_are_drawn_with_the_sites_own_fonts(page, selector):
    visit(page, "ja/case-2")
    session = page.context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    node = session.send("DOM.querySelector", {"nodeId": root, "selector": selector})["nodeId"]
    fonts = session.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
    wanted = re.findall("[A-Z　-￯]", page.locator(selector).first.text_content())
    assert sum(font["glyphCount"] for font in fonts if font["isCustomFont"]) == len(wanted) > 0


@pytest.mark.parametrize(("count", "least_labelled"), [(5, 5), (12, 12), (40, 20), (500, 2)])
def test_no_label_of_the_overviews_chart_touches_another(page, write, run, count, least_labelled):
    dice = random.Random(count)
    for number in range(count):
        # The first cases coincide, which is the hardest place for labels.
        tp, fp, fn = (8, 6, 5) if number < 3 else (dice.randint(1, 90), dice.randint(0, 60), dice.randint(0, 60))
        title = f"{dice.choice(['Wide MMM model', 'はんだ検査', 'lot'])} {number}"
        write(f"cases/c{number}.yaml", f"title: {title}\ncounts: {{tp: {tp}, fp: {fp}, fn: {fn}, tn: 81}}")
    assert run("build", "--format", "html").status == 0
    visit(page, "index", Path("site"))
    boxes = page.eval_on_selector_all(".chart text", "all => all.map(text => text.getBoundingClientRect().toJSON())")
    assert page.locator(".chart .bubble").count() == count
    assert page.locator(".chart .label").count() >= least_labelled
    for a, b in itertools.combinations(boxes, 2):
        overlap = (
            min(a["right"], b["right"]) - max(a["left"], b["left"]),
            min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]),
        )
        assert min(overlap) <= 0.5, (a, b)


def test_sorting_orders_by_value_and_keeps_undefined_last(page, write, run):
    for name, tp, fp in (("c10", 9, 91), ("c2", 1, 0), ("c1", 0, 0), ("c3", 4, 1)):
        write(f"cases/{name}.yaml", f"counts: {{tp: {tp}, fp: {fp}, fn: 1, tn: 5}}")
    run("build")
    visit(page, "index", Path("site"))
    for column, order in (("Precision", "c10 c3 c2 c1"), ("Precision", "c2 c3 c10 c1"), ("Case", "c1 c2 c3 c10")):
        page.get_by_role("button", name=column).click()
        assert page.locator("tbody th a").all_inner_texts() == order.split()
    assert page.locator("[aria-sort]").all_text_contents() == ["Case"]


@pytest.mark.parametrize(
    ("start", "query", "found"),
    [
        ("line-3/v2", "HOSPITAL re-tests", "case-2.html"),
        ("index", "matthews", "glossary.html#mcc"),
        ("ja/index", "ｶﾒﾗＶ２", "ja/line-3/v2.html"),
    ],
)
def test_search_works_from_disk(page, start, query, found):
    visit(page, start)
    page.get_by_role("searchbox").fill(query)
    page.locator(".search-results a").first.wait_for()
    addresses = page.eval_on_selector_all(".search-results a", "links => links.map(link => link.href)")
    assert addresses[0].startswith(f"{SITE.as_uri()}/{found}")
    page.keyboard.press("Enter")
    page.wait_for_url(addresses[0])


def test_the_language_switch_stays_on_the_page_and_breadcrumbs_lead_up(page):
    visit(page, "line-3/v2")
    page.get_by_role("link", name="日本語").click()
    page.wait_for_url("**/ja/line-3/v2.html")
    page.locator(".breadcrumbs a").last.click()
    page.wait_for_url("**/ja/line-3/index.html")
    assert page.locator("tbody tr").count() == 2

"""The extension inside MkDocs: its builds, its server, and its pages in a browser."""

import logging
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from site_files import COUNTS

from reportgen.publish.mkdocs import host

CONFIG = "site_name: Host\nmarkdown_extensions:\n  - reportgen: {source: cases}\n"
# Without highlighting, which the theme would fetch from the web.
THEME = "theme: {name: mkdocs, highlightjs: false, locale: %s}\n"
EXPLORER = "```reportgen\nshow: explorer\ncase: camera\n```\n"


@pytest.fixture(autouse=True)
def sources(write):
    write("team/mkdocs.yml", CONFIG + THEME % "en")
    write("team/cases/camera.yaml", COUNTS)
    write("team/docs/index.md", "# Home")


def built(**options):
    build(load_config("team/mkdocs.yml", **options))
    return lambda path: Path("team/site", path).read_text("utf-8")


def test_a_build_loads_the_cases_once_and_adds_files_for_the_pages_with_blocks(write, monkeypatch):
    loads, load_site = [], host.load_site
    monkeypatch.setattr(host, "load_site", lambda *given, **more: loads.append(1) or load_site(*given, **more))
    write("team/docs/a.md", "# Recall is {{ camera.recall }}")
    write("team/docs/deep/b.md", EXPLORER)
    read = built(strict=True)
    assert len(loads) == 1
    assert "<title>Recall is 61.5% - Host</title>" in read("a/index.html")
    assert "reportgen" not in read("a/index.html")
    assert 'href="../../assets/reportgen/blocks.css"' in read("deep/b/index.html")
    assert 'url("math.woff2")' in read("assets/reportgen/fonts.css")
    assert "Open Font License" in read("assets/reportgen/math-licence.txt")
    assert "operands" not in read("search/search_index.json")


def test_the_language_is_the_page_s_or_the_option_s_or_the_theme_s(write):
    write("team/cases/camera.yaml", COUNTS + "title: {en: Camera, ja: カメラ}")
    for name in ("plain", "named.en"):
        write(f"team/docs/{name}.md", "{{ camera.title }}")
    for config, title in (
        (CONFIG + THEME % "ja", "カメラ"),
        (CONFIG + THEME % "fr", "Camera"),
        (CONFIG.replace("cases", "!relative $config_dir/cases, lang: ja") + THEME % "en", "カメラ"),
    ):
        write("team/mkdocs.yml", config)
        read = built()
        assert f"<p>{title}</p>" in read("plain/index.html")
        assert "<p>Camera</p>" in read("named.en/index.html")


def test_one_build_tells_the_problems_of_all_pages_by_their_place_in_the_file(write, caplog):
    write("team/docs/a.md", "---\ntitle: A\n---\n\nIt is {{ camera.recal }}")
    write("team/docs/b.md", "# B\n\n" + EXPLORER.replace("camera", "camra"))
    with pytest.raises(Abort):
        built()
    places = [line.partition(" ")[0] for line in caplog.messages[-1].splitlines()]
    assert places == ["team/docs/a.md:5:7:", "team/docs/b.md:5:7:"]


def test_a_broken_case_stops_the_build_and_a_warning_stops_a_strict_one(write, caplog):
    caplog.set_level(logging.WARNING, "mkdocs")
    write("team/docs/a.md", "{{ form.errors }}")
    built()
    with pytest.raises(Abort, match="1 warning"):
        built(strict=True)
    write("team/cases/camera.yaml", "counts: 3")
    with pytest.raises(Abort):
        built()
    assert caplog.messages[-1].startswith("team/cases/camera.yaml:1:9: ")


def test_serve_rebuilds_when_a_case_or_its_data_changes(write):
    write("team/docs/index.md", "Items are {{ camera.n }}.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"

    def comes_to_show(text):
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and server.poll() is None:
            with suppress(OSError), build_opener(ProxyHandler({})).open(f"http://{address}/", timeout=5) as answer:
                if text in answer.read().decode():
                    return True
            time.sleep(0.1)
        return False

    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-q", "-f", "team/mkdocs.yml", "-a", address]
    with subprocess.Popen(command) as server:
        try:
            assert comes_to_show("Items are 100.")
            write("data/1.csv", "t,p\n1,1\n0,0\n")
            write(
                "team/cases/camera.yaml", "positive: 1\npredictions: {file: ../../data/*.csv, actual: t, predicted: p}"
            )
            assert comes_to_show("Items are 2.")
            write("data/2.csv", "t,p\n1,0\n")
            assert comes_to_show("Items are 3.")
            server.send_signal(signal.SIGINT)
            assert server.wait(30) == 0
        finally:
            server.kill()


def style(page, selector, name):
    return page.locator(selector).last.evaluate("(element, name) => getComputedStyle(element)[name]", name)


@pytest.fixture
def shown(write, page):
    """A page with an explorer, in a host whose rules would wreck it."""
    write("team/mkdocs.yml", CONFIG + THEME % "en" + "plugins: []\nextra_css: [own.css]")
    # The theme's own scripts fail without highlighting and search.
    write("team/docs/js/darkmode.js", "")
    write("team/docs/js/base.js", "")
    write("team/docs/own.css", "html { font-size: 30px } body { letter-spacing: 3px } td { padding: 9em !important }")
    write("team/docs/index.md", f'<p id="own" class="note tp">Own</p>\n\n{EXPLORER}')
    built()
    page.goto(Path("team/site/index.html").absolute().as_uri())
    return page


def test_styles_stay_apart_and_follow_the_host_s_scheme(shown):
    assert style(shown, "#own", "backgroundColor") == "rgba(0, 0, 0, 0)"
    found = [style(shown, "td.tp", name) for name in ("paddingTop", "letterSpacing", "fontSize")]
    assert found == ["17.6px", "normal", "16px"]
    shown.emulate_media(color_scheme="dark")
    assert style(shown, "td.tp", "backgroundColor") == "rgb(214, 230, 248)"
    shown.evaluate("document.documentElement.dataset.bsTheme = 'dark'")
    assert style(shown, "td.tp", "backgroundColor") == "rgb(28, 58, 92)"


def test_a_block_is_laid_out_by_its_own_width(shown):
    for width, columns in ((1000, 4), (500, 2)):
        shown.evaluate(f"document.querySelector('reportgen-block').style.width = '{width}px'")
        assert len(style(shown, ".interactive .metric", "gridTemplateColumns").split()) == columns


def test_the_explorer_works_also_on_a_page_that_is_swapped_in(shown):
    swap = """html => document.querySelector("[role=main]").replaceWith(
        new DOMParser().parseFromString(html, "text/html").querySelector("[role=main]"))"""
    shown.fill("input[data-cell=tp]", "15")
    assert shown.inner_text("output[data-live=recall]") == "75.0%"
    shown.evaluate(swap, Path("team/site/index.html").read_text("utf-8"))
    shown.fill("input[data-cell=tp]", "45")
    assert shown.inner_text("output[data-live=recall]") == "90.0%"


def test_blocks_show_without_scripts(shown, browser):
    plain = browser.new_page(java_script_enabled=False)
    plain.goto(shown.url)
    assert plain.locator("[data-metric=recall] .value:visible").all_inner_texts() == ["61.5%"]
    plain.close()

"""Japanese typed into the search box through an input method, whose events the browser itself makes."""

from pathlib import Path

from playwright.sync_api import expect
from site_files import COUNTS


def test_search_follows_a_composition_and_leaves_its_keys_alone(page, run, write):
    write("cases/_site.yaml", "languages: [ja]")
    write("cases/a.yaml", f"{COUNTS}title: 基板カメラ")
    assert run("build", "--format", "html").status == 0
    start = Path("site/glossary.html").absolute().as_uri()
    page.goto(start)
    box, first = page.get_by_role("searchbox"), page.locator(".search-results a").first
    box.focus()
    session = page.context.new_cdp_session(page)

    def compose(text):
        session.send("Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)})

    compose("かめｒ")
    expect(page.get_by_role("status")).to_have_text(page.locator("form.search").get_attribute("data-none"))
    compose("かめら")
    expect(first).to_have_text("基板カメラ")
    # These choose a candidate and confirm it. The input method has taken them, so they type nothing.
    for key in ("ArrowDown", "Enter"):
        session.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key})
        expect(box).to_be_focused()
        expect(first).to_be_visible()
    compose("カメラ")
    session.send("Input.insertText", {"text": "カメラ"})
    expect(box).to_have_value("カメラ")
    assert page.url == start
    page.keyboard.press("Enter")
    page.wait_for_url("**/a.html*")

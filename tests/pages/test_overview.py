"""What an overview puts first."""

from pathlib import Path

from reportgen.document.blocks import Links, ProseBlock, Section, Table
from reportgen.pages.context import ProjectContext
from reportgen.pages.site_pages import page_view
from reportgen.publish.site import Site

RULE = "require: [recall >= 90%]"
FAILS = f"counts: {{tp: 5, fp: 1, fn: 5, tn: 50}}\n{RULE}"
UNPROVEN = f"counts: {{tp: 10, fp: 1, fn: 0, tn: 50}}\n{RULE}"
PASSES = f"counts: {{tp: 900, fp: 1, fn: 1, tn: 50}}\n{RULE}"
NO_RULES = "counts: {tp: 5, fp: 1, fn: 5, tn: 50}"


def overview(write, cases):
    for name, text in cases.items():
        write(f"cases/{name}.yaml", text)
    write("cases/index.md", "Opening text.")
    return page_view(ProjectContext(Site(Path("cases"), ("html",)).project, "en", "index")).blocks


def table_section(blocks):
    return next(block for block in blocks if isinstance(block, Section) and isinstance(block.blocks[0], Table))


def title_cells(blocks):
    return [row[0] for row in table_section(blocks).blocks[0].rows]


def test_what_did_not_pass_comes_first(write):
    blocks = overview(write, {"a": NO_RULES, "b": PASSES, "c": UNPROVEN, "d/e": FAILS})
    _, failed, failures, unproven, doubts, opening, *_ = blocks
    assert (failed.text, [link.to.path for link in failures.links]) == ("Requirements not met", ["d/e"])
    assert (unproven.text, [link.to.path for link in doubts.links]) == ("Requirements not proven", ["c"])
    assert "90%" in failures.links[0].note
    assert isinstance(opening, ProseBlock)
    assert [cell.link.path for cell in title_cells(blocks)] == ["d/e", "c", "b", "a"]


def test_without_requirements_the_opening_text_comes_first(write):
    assert isinstance(overview(write, {"a": NO_RULES})[0], ProseBlock)


def test_a_long_list_of_failures_leads_on_to_the_table(write):
    blocks = overview(write, {f"c{number}": FAILS for number in range(11)})
    *named, more = next(block for block in blocks if isinstance(block, Links)).links
    assert (len(named), more.text) == (8, "3 more in the table of cases")
    assert more.to.anchor == table_section(blocks).anchor


def test_cases_with_one_title_show_where_they_are(write):
    cases = dict.fromkeys(["a", "east/a", "west/a", "west/b"], f"title: Camera\n{FAILS}")
    blocks = overview(write, cases | {"west/c": f"title: Other\n{FAILS}"})
    places = ["a", "east/", "west/a", "west/b"]
    assert [link.text for link in blocks[2].links] == [*(f"Camera ({place})" for place in places), "Other"]
    *shared, other = title_cells(blocks)
    assert [cell.note.split("\n")[0] for cell in shared] == places
    assert "west" not in other.note

"""The guide types no result, teaches the same in both languages, and says only what its cases bear out."""

import re
from fractions import Fraction

import pytest

import reportgen

GUIDES = {"en": "guide.md", "ja": "guide.ja.md"}
TEACHING_CASES = ("example", "case-1", "case-2", "case-3", "case-4")
PLACEHOLDER = re.compile(r"\{\{ *(\S+?) *\}\}")
BLOCK = re.compile(r"^```reportgen\n(.*?)^```$", re.DOTALL | re.MULTILINE)
LINK_TO_A_FILE = re.compile(r"\]\((\w[^)]*)\)")
# Digits that name or number something, and so are no case's result.
NO_RESULT = re.compile(
    r"\A---.*?---|^\d\. |0 \\le F_1 \\le 1|F_?1|QA4AI|\[\^\w+\]|\b[Cc]ases? \d( and \d)?\b|line 3|2PR"
    r"|(ケース|ライン)\d|第\d種|\d(つ|通り|回ずつ)|\d+倍",
    re.DOTALL | re.MULTILINE,
)


@pytest.fixture(scope="module")
def guides(repository):
    return {language: (repository / "cases" / name).read_text("utf-8") for language, name in GUIDES.items()}


@pytest.fixture(scope="module")
def cases(repository):
    return {name: reportgen.evaluate(repository / "cases" / f"{name}.yaml") for name in TEACHING_CASES}


def typed_results(text):
    for pattern in (BLOCK, PLACEHOLDER, LINK_TO_A_FILE, NO_RESULT):
        text = pattern.sub("", text)
    return re.findall(r"\d[\d.,]*|[%％]", text)


@pytest.mark.parametrize("language", GUIDES)
def test_no_result_is_typed(guides, language):
    assert typed_results(guides[language]) == []


def test_a_typed_result_would_be_noticed():
    assert typed_results("Case 2 has {{ case-2.fp }} false alarms, 12 hits and an F1 of 0.35") == ["12", "0.35"]
    assert typed_results("ケース2の過検出は４３件、再現率は92.3%") == ["４３", "92.3", "%"]


@pytest.mark.parametrize("pattern", [BLOCK, LINK_TO_A_FILE, re.compile(r"^#+ |\[\^\w+\]", re.MULTILINE)])
def test_both_languages_have_the_same_blocks_links_headings_and_notes(guides, pattern):
    assert pattern.findall(guides["en"]) == pattern.findall(guides["ja"]) != []


def test_both_languages_quote_the_same_figures(guides):
    assert sorted(PLACEHOLDER.findall(guides["en"])) == sorted(PLACEHOLDER.findall(guides["ja"])) != []


def test_every_kind_of_block_is_shown(guides):
    shown = set(re.findall(r"^show: (\w+)", guides["en"], re.MULTILINE))
    assert shown == {"matrix", "metrics", "formula", "findings", "bubbles", "comparison", "explorer"}


@pytest.mark.parametrize(
    ("language", "terms"),
    [
        ("en", "confusion matrix|hasty|absent-minded|type I,|type II,|sensitivity|harmonic|QA4AI|made up"),
        ("ja", "混同行列|あわてものの誤り|ぼんやりものの誤り|α過誤|β過誤|過検出|見逃し|感度|調和平均|QA4AI|架空"),
    ],
)
def test_the_terms_of_the_lesson_are_taught(guides, language, terms):
    assert [term for term in terms.split("|") if term not in guides[language]] == []


def test_the_matrix_is_never_misnamed_in_japanese(repository):
    paths = [*(repository / "cases").rglob("*.md"), *(repository / "cases").rglob("*.yaml")]
    paths += (repository / "templates/words/ja").rglob("*.yaml")
    assert [path.name for path in paths if "混合行列" in path.read_text("utf-8")] == []


@pytest.mark.parametrize("language", GUIDES)
def test_formulas_over_the_counts_come_from_blocks(guides, language):
    """A typed one could count a cell twice."""
    assert re.findall(r"\\frac\{.*(?:TP|FP|FN|TN)|(?:TP|FP|FN|TN)\)? */", guides[language]) == []


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", {"accuracy": "accuracy", "precision": "precision", "recall": "recall", "f1": "f1"}),
        ("ja", {"正答率": "accuracy", "適合率": "precision", "再現率": "recall", "f1スコア": "f1"}),
    ],
)
def test_a_figure_is_called_by_its_own_metrics_name(guides, language, names):
    joining = r"(?: is| of| is only| is at least|は|も)?\s*"
    named = re.findall(rf"({'|'.join(names)}){joining}\{{\{{ [^ .]+\.(\w+)", guides[language].lower())
    assert len(named) >= 10
    assert [(name, figure) for name, figure in named if names[name] != figure] == []


def test_case_1_is_not_said_to_be_always_negative(guides):
    assert "It does raise an alarm" in guides["en"]
    assert "警報を出してはいる" in guides["ja"]
    assert not re.search("always negative|常に陰性", guides["en"] + guides["ja"])


def test_precision_without_alarms_is_said_to_be_undefined(guides):
    assert re.search(r"never raises an alarm[^.]*precision is \*\*undefined", guides["en"])
    assert re.search(r"何も止めない[^。]*適合率[^。]*定義できません", guides["ja"])


def test_what_is_said_in_words_holds_for_the_cases(cases):
    """Placeholders keep the figures fresh, but not words such as "above" and "cheapest"."""
    example, first, hasty, absent, middling = (
        {name: metric["value"] for name, metric in cases[case]["metrics"].items()} for case in TEACHING_CASES
    )
    assert len({case["n"] for case in cases.values()}) == 1
    assert (cases["case-1"]["counts"]["tp"], cases["case-1"]["counts"]["fp"]) == (0, 1)
    assert example["accuracy"] < first["accuracy"] < 1 - first["prevalence"]
    assert "hasty" in cases["case-2"]["findings"]
    assert "absent_minded" in cases["case-3"]["findings"]
    assert hasty["prevalence"] == absent["prevalence"] == middling["prevalence"]
    assert absent["recall"] < middling["recall"] < hasty["recall"]
    assert hasty["precision"] < middling["precision"] < absent["precision"] == 1
    assert middling["f1"] > max(hasty["f1"], absent["f1"])
    assert 0 < middling["accuracy"] - absent["accuracy"] < 0.02
    assert cases["case-3"]["metrics"]["recall"]["high"] < cases["case-2"]["metrics"]["recall"]["low"]


@pytest.mark.parametrize(("miss", "cheapest"), [(100, "case-2"), (Fraction(1, 100), "case-3")])
def test_the_cheapest_case_is_the_one_named(cases, miss, cheapest):
    costs = {name: cases[name]["counts"]["fp"] + miss * cases[name]["counts"]["fn"] for name in TEACHING_CASES[2:]}
    assert min(costs, key=costs.get) == cheapest


def test_the_audit_shows_what_the_guide_promises(repository):
    audit = reportgen.evaluate(repository / "cases" / "line-3" / "v2.yaml")
    assert {requirement["verdict"] for requirement in audit["requirements"]} == {"pass", "inconclusive", "fail"}
    assert audit["field"]["precision"]["value"] < audit["metrics"]["precision"]["value"]

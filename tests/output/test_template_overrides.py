"""`_templates/` in a build and in an export."""

import base64
import re
from pathlib import Path

import pytest
from site_files import COUNTS, contents

LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"/>'


@pytest.fixture(autouse=True)
def source(write):
    write("cases/_site.yaml", "title: Q&A")
    write("cases/line/a.yaml", COUNTS + "title: <b>*Bold*")


def marked(*names):
    return "\n".join(f"{{% block {name} %}}@{name}@{{% endblock %}}" for name in names)


def read(path):
    return Path(path).read_text("utf-8")


def test_each_block_stands_in_its_place(run, write):
    write("cases/_templates/page.html", marked("footer", "head", "logo", "before_content", "after_content"))
    write("cases/_templates/page.md", "{# A comment #}\n" + marked("footer", "before_content", "after_content"))
    assert run("build").status == run("export", "cases/line/a.yaml", "-o", "a.html").status == 0
    order = "@head@ </head> @logo@ <main @before_content@ <h1 @after_content@ </main> @footer@ </footer>"
    for page in ("site/index.html", "site/glossary.html", "site/line/a.html", "a.html"):
        html = re.sub(r"(?s)<style>.*?</style>", "", read(page))
        assert re.findall(r"@\w+@|</head>|<main|<h1|</main>|</footer>", html) == order.split(), page
    found = re.findall(r"(?m)^@\w+@$|^#(?= )", read("site/line/a.md"))
    assert found == ["@before_content@", "#", "@after_content@", "@footer@"]


def test_variables_are_escaped_for_their_format(run, write):
    block = (
        "{% block footer %}{% set mark = language %}{{ title }};{{ site_title }};{{ mark }};{{ root }}{% endblock %}"
    )
    write("cases/_templates/page.html", block)
    write("cases/_templates/page.md", block)
    run("build")
    assert "&lt;b&gt;*Bold*;Q&amp;A;en;../<" in read("site/line/a.html")
    assert read("site/line/a.md").splitlines()[-1].startswith(r"&lt;b>\*Bold\*;Q")


def test_images_are_copied_only_if_used_and_inlined_in_an_export(run, write):
    for name in ("our logo.svg", "img/paper.svg", "md.svg", "unused.svg"):
        write(f"cases/_templates/{name}", LOGO)
    write("cases/_templates/page.html", '{% block logo %}<img src="{{ asset("our logo.svg") }}">{% endblock %}')
    write("cases/_templates/page.md", '{% block footer %}![]({{ asset("md.svg") }}){% endblock %}')
    write("cases/_templates/style.css", "body { background: url(img/paper.svg) }")
    run("build")
    assert contents("site/assets/theme") == {"our logo.svg": LOGO, "md.svg": LOGO, "img": None, "img/paper.svg": LOGO}
    assert 'src="../assets/theme/our%20logo.svg"' in read("site/line/a.html")
    assert "![](../assets/theme/md.svg)" in read("site/line/a.md")
    assert 'url("theme/img/paper.svg")' in read("site/assets/style.css")
    run("export", "cases/line/a.yaml", "-o", "a.html")
    assert read("a.html").count(f"data:image/svg+xml;base64,{base64.b64encode(LOGO).decode()}") == 2


def test_a_browser_shows_the_logo_and_the_colours(run, write, page, folder):
    write("cases/_templates/logo.svg", LOGO)
    write("cases/_templates/page.html", '{% block logo %}<img src="{{ asset("logo.svg") }}" alt="">{% endblock %}')
    write("cases/_templates/style.css", ":root { --background: rgb(1, 2, 3) } /* </style> */")
    run("build", "--format", "html")
    run("export", "cases/line/a.yaml", "-o", "a.html")
    for path in ("site/line/a.html", "a.html"):
        page.goto((folder / path).as_uri())
        assert page.evaluate("document.querySelector('header img').naturalWidth") == 24
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(1, 2, 3)"


@pytest.mark.parametrize("settings", [None, "_site.yaml", "cases/_site.yaml"])
def test_an_export_finds_the_theme_wherever_the_settings_are(run, write, settings):
    Path("cases/_site.yaml").unlink()
    if settings:
        write(settings, "title: Reports")
    write("_templates/another-tools.html", "")
    write("cases/_templates/page.html", marked("footer"))
    assert run("export", "cases/line/a.yaml", "-o", "a.html").status == 0
    assert "@footer@" in read("a.html")


def in_footer(text):
    return f"{{% block footer %}}\nText\n{text}\n{{% endblock %}}"


@pytest.mark.parametrize("command", ["build --format html", "export cases/line/a.yaml -o a.html"])
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\n\n{% block foter %}{% endblock %}", 'did you mean "footer"?'),
        (in_footer("{% block inner %}{% endblock %}"), "there is no block"),
        ("{% block footer %}{% endblock %}\n\n<p>Stray</p>", "only blocks are read"),
        ("\n\n{% set x = 1 %}", "only blocks are read"),
        ('\n\n{% extends "page.html" %}', "no other template"),
        (in_footer('{% include "blocks.html" %}'), "no other template"),
        (in_footer("{{ super() }}"), "no super()"),
        (in_footer("{{ title }"), "unexpected '}'"),
        (in_footer("{{ title|shout }}"), "shout"),
        (in_footer("{{ [1, 2]|random }}"), "random"),
        (in_footer("{% if language == 'ja' %}{{ titel }}{% endif %}"), 'did you mean "title"?'),
        (in_footer("{{ title.length }}"), "length"),
        (in_footer("{{ title.upper }}"), "cannot be printed"),
        (in_footer("{{ asset.__globals__ }}"), "unsafe"),
        (in_footer("{{ 1 // 0 }}"), "by zero"),
        (in_footer("{{ asset('../_site.yaml') }}"), "there is no file"),
        (b"\n\n\xff", "UTF-8"),
    ],
)
def test_an_error_names_its_file_and_line(run, write, command, text, said):
    path = write("cases/_templates/page.html", text)
    before = contents(".")
    status, out, err = run(*command.split())
    (line,) = err.splitlines()
    assert (status, out) == (2, "")
    assert line.startswith(f"{path}:3:1: ")
    assert said in line
    assert contents(".") == before


def test_the_faults_of_all_overrides_come_in_one_run(run, write):
    write("cases/_templates/page.html", in_footer("{{ one }}\n{{ two }}"))
    write("cases/_templates/page.md", marked("logo"))
    write("cases/_templates/styles.css", "")
    places = [Path(line.partition(": ")[0]).name for line in run("build").err.splitlines()]
    assert places == ["page.html:3:1", "page.html:4:1", "page.md:1:1", "styles.css:1:1"]


def test_a_missing_file_in_the_stylesheet_is_an_error_with_its_line(write, run):
    write("cases/a.yaml", "counts: {tp: 8, fp: 6, fn: 5, tn: 81}")
    write("cases/_templates/logo.png", b"made up")
    harmless = "/* url(old.png) */ a { background: url(\"data:image/svg+xml,<g fill='url(x)'/>\"), url(logo.png) }"
    write("cases/_templates/style.css", f"{harmless}\nb {{ background: url('lgo.png') }}\n")
    status, _, err = run("build")
    assert status == 2
    assert err.splitlines() == [
        'cases/_templates/style.css:2:1: there is no file "lgo.png" in _templates; did you mean "logo.png"?'
    ]


def test_a_section_built_on_its_own_keeps_the_sites_theme(write, run, folder):
    write("cases/_site.yaml", "title: Lines")
    write("cases/_templates/page.html", "{% block footer %}Internal use{% endblock %}")
    write("cases/line/a.yaml", "counts: {tp: 8, fp: 6, fn: 5, tn: 81}")
    assert run("build", "cases/line").status == 0
    assert "<footer>Internal use</footer>" in (folder / "site/a.html").read_text("utf-8")


@pytest.mark.parametrize(("themed", "nearest"), [(["cases", "cases/sub"], "cases/sub"), (["cases"], "cases")])
def test_a_section_and_its_exported_case_take_the_nearest_theme(run, write, themed, nearest):
    write("cases/_site.yaml", "title: Site")
    write("cases/sub/a.yaml", "counts: {tp: 8, fp: 6, fn: 5, tn: 81}")
    for folder in themed:
        write(f"{folder}/_templates/page.html", f"{{% block footer %}}{folder}{{% endblock %}}")
    assert run("build", "cases/sub").status == run("export", "cases/sub/a.yaml", "-o", "a.html").status == 0
    for path in ("site/a.html", "a.html"):
        assert f"<footer>{nearest}</footer>" in Path(path).read_text("utf-8")

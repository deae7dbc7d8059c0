"""Made-up inputs for the fuzzer to start from, and the pieces that it mixes in."""

FILES = {
    "site/c.yaml": "counts: {tp: 8, fp: 6, fn: 5, tn: 81}\ncosts: {fp: 1, fn: 5}\nrequire: [recall >= 50%]\n",
    "site/c.2.yaml": "matrix: {labels: [a, b.c, '1'], rows: actual, counts: [[5, 1, 0], [2, 7, 0], [0, 0, 0]]}\n",
    "site/i.png": "",
    "data.csv": "truth,judged,p,line\nNG,NG,0.9,A\nOK,NG,0.6,A\nOK,OK,0.1,B\nNG,OK,0.4,B\n",
}
ODD = "\0\t\r\x0c\x1b\x85\xa0\u2028\u3000\ufeff\ufdd0\udcff\u0301²٣İß１，😀"

CASES = (
    "title: {en: A, ja: あ}\npositive: bad\nnegative: good\ncounts: {tp: 8, fp: 6, fn: 5, tn: 81}\nbeta: 2\n",
    "counts:\n  tp: 0\n  fp: 1,089\n  fn: 5\n  tn: 0\nconfidence: 99%\ninterval: exact\nmetrics: [recall, fpr]\n",
    "matrix:\n  labels: [cat, dog]\n  rows: predicted\n  counts: [[5, 1], [2, 7]]\n"
    "require:\n  - {rule: recall >= 90%, class: cat}\n",
    "positive: [a]\nnegative: [b, c]\nmatrix: {labels: [a, b, c], rows: actual, counts: [&r [1, 0, 2], *r, *r]}\n",
    "counts: {tp: 1, fp: 2, fn: 3, tn: 4}\nbaseline: site/c.yaml\nrequire:\n  - recall >= baseline - 2%\n  - fn <= 0\n"
    "costs: {fp: 1, fn: 50}\nfield_prevalence: 0.1%\nrecord:\n  date: 2026-04-01\n  approved_by: ''\n",
    "counts: {tp: 1, fp: 2, fn: 3, tn: 4}\ncommentary: |\n  {{ recall.low }} $x$ {{ site/c.fn }}\n"
    "  ```reportgen\n  show: matrix\n  ```\n  ![a](site/i.png)\n",
    "positive: NG\npredictions:\n  file: data.csv\n  actual: truth\n  score: p\n  threshold: 0.5\n  slices: [line]\n"
    "  rename: {'1': NG}\n  exclude: ['']\n  encoding: utf-8\nrequire: [{rule: fpr <= 5%, each: line}]\n",
)
YAML_WORDS = (
    *"{}[],:-#&*!|>'\"%?.\\/\n 019",
    *(": ", "\n  ", "- ", "{}", "[]", "''", "---\n", "&a ", "*a", "!!str ", "null", "1e15", "1e-99", "9" * 15, '"\\0"'),
    *("\npositive: ", "\nnegative: ", "\nbaseline: ", "\nbeta: ", "\nconfidence: ", "\ntitle: ", "fuzzed.yaml"),
)

RULES = ("recall >= 95%", "fn <= 1,000", "fnr <= baseline + 1%", "f1 ≥ 0.8", "lr_plus >= 1e1", "tp >= baseline - 2")
RULE_WORDS = (
    *"<>=!%+-.,_ e0159≦−％",
    *(">=", "<=", "baseline", "mcc", "accuracy", "lr_minus", "n", "1e99", "e-99", "100%", "99.9999999999%", "nan"),
)

PLACEHOLDERS = (
    "{{ c.recall }} and {{c.recall.low}}. {{ c.fn }}. x",
    "**{{ c.2.classes.b.c.f1 }}** `{{ x }}` $ {{ c.cost.total }}$",
    "# {{ c.title }}\n\n[{{ ./c.verdict }}](c.yaml) ![{{ c.2.macro_f1 }}](i.png)",
    "---\ntitle: '{{ c.n }} of $F_1$'\n---\n${{ c.fn }}-${{ c.fp }} $\\frac{{ c.tp }}{{ c.title }} x^{{2}}$",
    "{{ c.n }}) \\{{ x }} {{ /c.positive }}\n{{ c.mcc.value }}",
)
PLACEHOLDER_WORDS = (*"{}./\\`$*\n 1", "{{", "}}", "c.", "..", ".low", ".value", "classes", "n", "{{ c.tp }}", "kappa")

PAGES = (
    "---\ntitle: T\n---\n# H\n\nText *a* **b** ~~c~~ `d`  \nnext\\\nline\n\nT\n===\n",
    "- a\n  - b\n    1. c\n\n- d\n  ```py\n  x\n  ```\n+ e\n\n2) f\n",
    "> q\n> - a\n> ```\n> b\n> ```\n>\n> > r\nlazy\n\n    code\n\n***\n",
    "| a | b |\n|:-|-:|\n| `x\\|y` | $|z|$ |\n| *c* |\n",
    "$a_1$ costs $5-$10, $`b`$ and $$c$$\n\n$$\nx\n+ y\n$$\n\n```math\n\\frac{1}{2}\n```\n",
    'A[^n] [b](c.yaml "t") ![c](i.png) [d][r] <https://example.com>\n\n[^n]: N\n    more\n\n[r]: glossary.md#f1\n',
    "**「重要」**です。<b>x</b> &amp; _a_b_ ***c*** \\* 1. [TOC]\n\n```reportgen\nshow: matrix\ncase: c\n```\n",
    "<details open>\n<summary><b>S</b> $x$</summary>\n\n- [x] a<br>b\n- [ ] H<sub>2</sub>\n</details>\n",
    '<img width="20" alt="a" src="i.png" /> <kbd>K</kbd>\n\n| a |\n|-|\n| <details><summary>s</summary>t</details> |\n',
    "# T <!-- hidden -->\n\n<!--\nhidden\n\n-->a <!-- b\n\nhidden --> c\n",
    ":::note warn\na\n:::\n\n> [!TIP]\n> b\n\n::::details T\n:::message\n- c\n:::\n::::\n",
    "https://example.com/wiki/適合率を見る www.example.com、a@example.com 1件$500で$c$ $$a \\\\ b$$\n\n## ① $F_1$\n",
)
MARKDOWN_WORDS = (
    *"*_~`$[]()<>#|\\!&-+=:. \na1あ「",
    *("**", "~~", "$$", "```", "\n\n", "\n- ", "\n1. ", "\n> ", "\n  ", "    ", "](c.yaml)", "[^n]", "&#42;", "---"),
    *("<!--", "-->", "<br>", "<sub>", "</sub>", "<details>", "</details>", "<summary>", "</summary>", "\n:::", "[ ] "),
)

TABLES = (
    "truth,judged\nNG,NG\nOK,NG\n",
    '\ufeffExport;;\n\n id ;"Truth";JUDGED\r\n1;"a;b";"c\nd"\r\n',
    'x\ttruth\tjudged\t"two\nlines"\n1\t""\t"a""b"\t\n\n2\tOK\tOK',
    'note|truth|judged\n---|---|---\n"a \\"b\\""|NG|NG\nTotal|OK|#N/A\n',
    "title\n,truth,result\n,,judged\n1,NG,NG\n2,OK,OK\n合計,合計,2\n",
    '{"truth": "NG", "judged": "NG", "a": {"b": [1]}}\n\n{"Judged": null, "truth": 1.0}\n',
)
TABLE_WORDS = (*',;|\t"\n\r #\\{}[]:', "null", "\\ud800", '""', "truth", "judged", "sep=;\n", "\r\n", "truth,judged\n")

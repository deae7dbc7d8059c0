"""A name means one thing throughout the package."""

import ast
from collections import Counter


def test_no_two_classes_share_a_name(repository):
    trees = (ast.parse(path.read_text("utf-8")) for path in (repository / "reportgen").rglob("*.py"))
    names = Counter(node.name for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    assert names["Evaluation"] == 1
    assert [name for name, count in names.items() if count > 1] == []

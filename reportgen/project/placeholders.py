"""The figures of a case that a placeholder can name."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from reportgen.analysis.evaluation import Evaluation
from reportgen.analysis.findings import majority_share
from reportgen.metrics.measures import Measures
from reportgen.metrics.metric import Estimate, Metric
from reportgen.metrics.table import CELLS, EVERY_METRIC
from reportgen.problems import quoted, suggestion
from reportgen.sources.case.reader import why_unavailable

Kind = Literal["percent", "decimal", "count", "amount", "setting", "points", "change", "p", "name", "verdict"]
_NAMES = ("title", "positive", "negative")
_TOTALS = ("n", "right", "errors", "majority_share", "positives", "negatives", "alarms")
_GROUPS = ("confidence", "verdict", "classes", "slices", "rows", "cost", "field", "comparison")
FIRST_WORDS = (*EVERY_METRIC, *CELLS, *_TOTALS, *_NAMES, *_GROUPS)


class Placeholder(NamedTuple):
    kind: Kind
    value: Fraction | float | int | None = None  # None: undefined
    word: str = ""  # of a name: which one; of a verdict: the verdict


# Branches are made when they are asked for. The key "" holds what a branch stands for on its own.
Tree: TypeAlias = "Mapping[str, Placeholder | Callable[[], Tree]]"


class UnresolvedError(LookupError):
    """A reference to something that is not there. The text is for the user."""

    def __init__(self, fault: str, hint: Callable[[], str] | None = None) -> None:
        """A hint that searches many names is put off, as most of a flood of problems is never shown."""
        super().__init__(fault)
        self.fault, self.hint = fault, hint

    def __str__(self) -> str:
        return f"{self.fault}; {self.hint()}" if self.hint else self.fault


def longest_key(path: str, has_key: Callable[[str], bool]) -> tuple[str, str] | None:
    """Splits a dotted path after its longest start that is a key; keys may hold dots themselves."""
    head = path
    while head and not has_key(head):
        head = head.rpartition(".")[0]
    return (head, path[len(head) + 1 :]) if head else None


def look_up(evaluation: Evaluation, path: str) -> Placeholder:
    node: Placeholder | Tree = _case_tree(evaluation)
    while not isinstance(node, Placeholder):
        split = longest_key(path, node.__contains__) or longest_key(path.lower(), node.__contains__)
        if split is None and (path or "" not in node):
            raise _missing(path.partition(".")[0], node, evaluation)
        key, path = split or ("", "")
        child = node[key]
        node = child if isinstance(child, Placeholder) else child()
    if path:
        raise UnresolvedError(f"that figure has no part {quoted(path)}; remove it")
    return node


def _missing(word: str, node: Tree, evaluation: Evaluation) -> UnresolvedError:
    if word in EVERY_METRIC and "title" in node:
        return UnresolvedError(why_unavailable(word, evaluation.whole.table))
    if word in ("low", "high") and "value" in node:
        return UnresolvedError("this metric has no interval; name it without .low or .high")
    fault = f"there is no figure {quoted(word)} here" if word else "it names no figure"
    return UnresolvedError(fault, lambda: suggestion(word, [key for key in node if key]))


def _case_tree(evaluation: Evaluation) -> Tree:
    tree = dict(_sample_tree(evaluation.whole))
    tree |= {name: Placeholder("name", word=name) for name in (_NAMES if evaluation.case.is_binary else _NAMES[:1])}
    tree["confidence"] = Placeholder("setting", evaluation.case.options.confidence)
    if evaluation.verdict:
        tree["verdict"] = Placeholder("verdict", word=evaluation.verdict)
    if evaluation.classes:
        tree["classes"] = partial(_samples_tree, evaluation.classes)
    if evaluation.slices:
        tree["slices"] = lambda: {name: partial(_samples_tree, values) for name, values in evaluation.slices.items()}
    if rows := evaluation.accounting:
        totals = {"read": rows.used + rows.left_out, "used": rows.used, "excluded": rows.left_out}
        tree["rows"] = lambda: {name: Placeholder("count", total) for name, total in totals.items()}
    if cost := evaluation.cost:
        amounts = {**cost._asdict(), "per_item": cost.total / evaluation.whole.n}
        tree["cost"] = lambda: {name: Placeholder("amount", amount) for name, amount in amounts.items()}
    if field := evaluation.in_field:
        tree["field"] = lambda: {
            name: Placeholder("percent", estimate.value) for name, estimate in field.estimates.items()
        }
    if evaluation.comparison:
        tree["comparison"] = partial(_comparison_tree, evaluation)
    return tree


def _samples_tree(samples: dict[str, Measures]) -> Tree:
    return {name: partial(_sample_tree, measures) for name, measures in samples.items()}


def _sample_tree(measures: Measures) -> Tree:
    right = measures.confusion.right
    totals = {"n": measures.n, "right": right, "errors": measures.n - right}
    if counts := measures.counts:
        totals |= counts._asdict() | {
            "positives": counts.positives,
            "negatives": counts.negatives,
            "alarms": counts.alarms,
        }
    tree: dict[str, Placeholder | Callable[[], Tree]] = {
        name: Placeholder("count", total) for name, total in totals.items()
    }
    tree["majority_share"] = Placeholder("percent", majority_share(measures))
    for name, estimate in measures.estimates.items():
        metric = measures.table[name]
        tree[name] = partial(_estimate_tree, estimate, metric.unit, bool(metric.interval))
    return tree


def _estimate_tree(estimate: Estimate, kind: Kind, has_interval: bool) -> Tree:
    tree = dict.fromkeys(("", "value"), Placeholder(kind, estimate.value))
    if has_interval:
        low, high = estimate.interval or (None, None)
        tree |= {"low": Placeholder(kind, low), "high": Placeholder(kind, high)}
    return tree


def difference_kind(metric: Metric) -> Kind:
    return "points" if metric.unit == "percent" else "change"


def _comparison_tree(evaluation: Evaluation) -> Tree:
    assert evaluation.comparison
    whole, pairing = evaluation.comparison.whole, evaluation.comparison.pairing
    tree: dict[str, Placeholder | Callable[[], Tree]] = {
        name: partial(_estimate_tree, difference, difference_kind(EVERY_METRIC[name]), bool(difference.interval))
        for name, difference in whole.differences.items()
        if name in EVERY_METRIC
    }
    if pairing:
        tree |= {"fixed": Placeholder("count", pairing.fixed), "broken": Placeholder("count", pairing.broken)}
        tree["mcnemar_p"] = Placeholder("p", pairing.mcnemar_p)
    if "roc_auc" in whole.differences:
        tree["delong_p"] = Placeholder("p", whole.delong_p)
    return tree

"""Ranks the judges of one file, and tests every pair of them on the same items."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

from reportgen.evaluation.evaluation import VERDICTS, Evaluation, Verdict
from reportgen.metrics.confusion import NEGATIVE, POSITIVE
from reportgen.metrics.differences import mcnemar_p, normal_p
from reportgen.metrics.metric import Estimate
from reportgen.metrics.several_judges import cochran_q, holm
from reportgen.problems import refusal
from reportgen.sources.case.judges import Judges

if TYPE_CHECKING:
    from reportgen.dataset.dataset import Dataset
    from reportgen.dataset.selection import Selection

PairTest = Callable[[int, int], float]


class JudgeRanking(NamedTuple):
    judges: Judges
    evaluations: Mapping[str, Evaluation]  # by name, from the best down
    estimates: Mapping[str, Estimate]  # of the metric, on the items that were compared
    p: Mapping[str, Mapping[str, float]]  # for each pair, both ways round; adjusted
    beaten_by: Mapping[str, Sequence[str]]
    cochran: tuple[float, float] | None  # Q and its p-value
    items: int
    has_undecided: bool  # so the estimates are not the cases' own

    @property
    def contenders(self) -> list[str]:
        return [name for name in self.evaluations if not self.beaten_by[name]]

    @property
    def verdict(self) -> Verdict | None:
        return max(filter(None, (own.verdict for own in self.evaluations.values())), key=VERDICTS.index, default=None)

    def place(self, name: str) -> int:
        """Equal estimates share a place."""
        own = self.estimates[name].value or 0
        return 1 + sum((other.value or 0) > own for other in self.estimates.values())


class Standing(NamedTuple):
    """One judge in its ranking."""

    ranking: JudgeRanking
    name: str


def rank(judges: Judges, evaluations: Mapping[str, Evaluation], selections: Sequence["Selection"]) -> JudgeRanking:
    names, metric = list(evaluations), judges.rank_by
    options = evaluations[names[0]].case.options
    datasets = _on_the_same_items(judges, selections)
    estimates = {
        name: (evaluations[name].whole if dataset is selection.dataset else dataset.measure(options)).estimates[metric]
        for name, dataset, selection in zip(names, datasets, selections, strict=True)
    }
    if reason := next((own.undefined for own in estimates.values() if own.undefined), None):
        raise refusal(judges.position, f"the judges cannot be ranked by {metric}, as {reason.value}; change `rank_by`")
    values = [own.value or Fraction(0) for own in estimates.values()]
    test, cochran = (_auc_test(datasets, values), None) if metric == "roc_auc" else _rate_tests(datasets, metric)
    adjusted = holm({pair: test(*pair) for pair in combinations(range(len(names)), 2)})
    order = sorted(range(len(names)), key=lambda index: -values[index])
    p = {i: {j: adjusted[min(i, j), max(i, j)] for j in order if j != i} for i in order}
    return JudgeRanking(
        judges=judges,
        evaluations={names[i]: evaluations[names[i]] for i in order},
        estimates=estimates,
        p={names[i]: {names[j]: value for j, value in row.items()} for i, row in p.items()},
        beaten_by={
            names[i]: [names[j] for j, value in row.items() if values[j] > values[i] and value < 1 - options.confidence]
            for i, row in p.items()
        },
        cochran=cochran,
        items=datasets[0].count(),
        has_undecided=any(own.dataset.judges[0].left_out is not None for own in selections),
    )


def _on_the_same_items(judges: Judges, selections: Sequence["Selection"]) -> list["Dataset"]:
    """No judge may gain by not answering: such an item counts as wrong, unless the case leaves it out for all."""
    import numpy as np

    if any((own.used != selections[0].used).any() for own in selections):
        fault = "`exclude` takes other rows from one judge than from another"
        raise refusal(judges.position, f"{fault}; list what is no answer in `undecided`")
    datasets = [own.dataset for own in selections]
    unanswered = [mask for own in datasets if (mask := own.judges[0].left_out) is not None]
    if not unanswered:
        return datasets
    predictions = next(iter(judges.cases.values())).predictions
    if predictions and predictions.undecided_as == "left_out":
        return [own.take(~np.logical_or.reduce(unanswered)) for own in datasets]
    return [own.assuming("worst") for own in datasets]


def _rate_tests(datasets: Sequence["Dataset"], metric: str) -> tuple[PairTest, tuple[float, float] | None]:
    """McNemar's test for a pair, and Cochran's Q, which has no form for clusters."""
    import numpy as np

    from reportgen.dataset.by_cluster import ClusterSummer
    from reportgen.metrics.clusters import clustered_mcnemar_p

    items = datasets[0]
    right = [own.judges[0].answers == own.truth for own in datasets]
    if metric != "accuracy":
        among = items.truth == (POSITIVE if metric == "recall" else NEGATIVE)
        right = [own & among for own in right]
    if items.clusters is not None:
        sums = ClusterSummer(items)
        by_cluster = [sums(own) for own in right]
        return lambda i, j: clustered_mcnemar_p(by_cluster[i], by_cluster[j]), None
    by_item = np.sum(right, axis=0, dtype=np.int8)
    squares = sum(count**2 * items.count(by_item == count) for count in range(1, len(right) + 1))

    def test(i: int, j: int) -> float:
        return mcnemar_p(items.count(right[i] > right[j]), items.count(right[j] > right[i]))

    return test, cochran_q([items.count(own) for own in right], squares)


def _auc_test(datasets: Sequence["Dataset"], areas: Sequence[Fraction]) -> PairTest:
    """DeLong's test, or Obuchowski's with clusters. Where the difference has no variance, nothing is shown."""
    import numpy as np

    from reportgen.dataset.by_cluster import auc_terms
    from reportgen.metrics.clusters import t_test_p

    items = datasets[0]
    if items.clusters is not None:
        terms = [own for dataset in datasets if (own := auc_terms(dataset))]

        def clustered_test(i: int, j: int) -> float:
            variance = terms[i].less(terms[j]).variance()
            return t_test_p(float(areas[i] - areas[j]), variance, len(terms[i].of_positives)) if variance else 1.0

        return clustered_test
    is_positive = items.truth == POSITIVE
    positives, negatives = items.count(is_positive), items.count(~is_positive)
    if min(positives, negatives) < 2:
        return lambda i, j: 1.0
    weights = items.item_weights() * np.where(is_positive, positives / (positives - 1), negatives / (negatives - 1))
    deviations = [
        own.ranking.deviations(scores, is_positive)
        for own in datasets
        if own.ranking and (scores := own.judges[0].scores) is not None
    ]

    def test(i: int, j: int) -> float:
        variance = float(np.sum(weights * (deviations[i] - deviations[j]) ** 2))
        return normal_p(float(areas[i] - areas[j]), variance) if variance > 1e-28 else 1.0

    return test

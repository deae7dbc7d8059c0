"""What every view of a case needs for its sentences: the names of classes and subsets, and the digits of metrics."""

from functools import lru_cache

from reportgen.document.estimates import interval_text, value_text
from reportgen.document.numbers import exactly
from reportgen.document.words import Words
from reportgen.evaluation.evaluation import Evaluation
from reportgen.evaluation.subsets import Subset
from reportgen.metrics.confusion import NEGATIVE, POSITIVE

# As names of classes, these need quotes: "12 no items" does not read.
_NOT_ADJECTIVES = ("yes", "no", "true", "false", "none")


def case_words(words: Words, evaluation: Evaluation) -> Words:
    """Words that know the case's class names (`positive` in a sentence, `positive_name` alone) and its level."""
    return words.having(**_case_names(words.language, evaluation))


@lru_cache(maxsize=16)
def _case_names(language: str, evaluation: Evaluation) -> dict[str, str]:
    words = Words(language)
    case = evaluation.case
    names = {}
    for key, side, index in (("positive", case.positive, POSITIVE), ("negative", case.negative, NEGATIVE)):
        labels = evaluation.whole.confusion.members[index] or side.labels
        if labels:
            shown = [*labels[:4], "…"] if len(labels) > 5 else labels
            names[f"{key}_name"] = words("join.or").join(shown)
            names[key] = words("join.or").join(map(words.quote, shown))
        else:
            names[f"{key}_name"] = name = words.pick(side.name) or words(key)
            is_word = name.replace(" ", "").replace("-", "").isalpha() and name.lower() not in _NOT_ADJECTIVES
            names[key] = name if is_word and name.isascii() == (words.language == "en") else words.quote(name)
    return names | {"level": exactly(case.options.confidence, "percent")}


def digits_for(evaluation: Evaluation, name: str) -> int | None:
    """The digits that the case's verdicts need of a metric, so that no table seems to contradict them."""
    needs = [analysis.digits(evaluation, name) for analysis in evaluation.analyses if analysis.digits]
    return max((digits for digits in needs if digits is not None), default=None)


def metric_value(words: Words, evaluation: Evaluation, name: str) -> str:
    whole = evaluation.whole
    return value_text(words, whole.estimates[name], whole.table[name], digits_for(evaluation, name))


def metric_interval(words: Words, evaluation: Evaluation, name: str) -> str:
    whole = evaluation.whole
    return interval_text(words, whole.estimates[name], whole.table[name], digits_for(evaluation, name))


def subset_text(words: Words, subset: Subset) -> str:
    parts = []
    if subset.column:
        parts.append(words("subset.slice", column=subset.column, value=words.quote(subset.value or "")))
    if subset.label is not None:
        parts.append(words("subset.class", label=words.quote(subset.label)))
    return words("join.items").join(parts)


def name_with_subset(words: Words, name: str, subset: Subset) -> str:
    text = subset_text(words, subset)
    return words("join.aside", text=name, aside=text) if text else name

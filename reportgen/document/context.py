"""Where a page stands and which language it speaks: what every view needs for its words and links."""

import posixpath
from dataclasses import dataclass
from functools import cached_property, lru_cache

from reportgen.analysis.evaluation import Evaluation
from reportgen.document.blocks import Href
from reportgen.document.numbers import exactly
from reportgen.document.words import Words
from reportgen.metrics.confusion import NEGATIVE, POSITIVE
from reportgen.project.project import Project

# As names of classes, these need quotes: "12 no items" does not read.
_NOT_ADJECTIVES = ("yes", "no", "true", "false", "none")


def page_address(project: Project, page_id: str, language: str) -> str:
    return page_id if language == project.settings.languages[0] else f"{language}/{page_id}"


@lru_cache(maxsize=256)
def _relative(folder: str, path: str) -> str:
    own, wanted = folder.split("/") if folder else [], path.split("/")
    shared = len(posixpath.commonprefix([own, wanted[:-1]]))
    return "../" * (len(own) - shared) + "/".join(wanted[shared:])


@dataclass(frozen=True)
class PageContext:
    project: Project
    language: str
    page_id: str

    @cached_property
    def words(self) -> Words:
        return Words(self.language)

    @cached_property
    def address(self) -> str:
        return page_address(self.project, self.page_id, self.language)

    def file(self, path: str) -> Href:
        return Href(_relative(self.address.rpartition("/")[0], path))

    def page(self, page_id: str, anchor: str = "", language: str | None = None) -> Href:
        return Href(self.file(page_address(self.project, page_id, language or self.language)).path, True, anchor)

    def link(self, page_id: str, anchor: str = "") -> Href | None:
        """None in a report that stands alone."""
        return self.page(page_id, anchor) if self.project.is_site else None

    def case_link(self, evaluation: Evaluation) -> Href | None:
        """None for a baseline that is not in the site."""
        case_id = evaluation.case.id
        return self.link(case_id) if self.project.cases.get(case_id) is evaluation else None

    def title(self, evaluation: Evaluation) -> str:
        return self.words.pick(evaluation.case.title)


def case_words(words: Words, evaluation: Evaluation) -> Words:
    """Words that know the case's class names (`positive` in a sentence, `positive_name` alone) and its level."""
    return words.having(**_case_names(words.language, evaluation))


@lru_cache(maxsize=16)
def _case_names(language: str, evaluation: Evaluation) -> dict[str, str]:
    words, case, names = Words(language), evaluation.case, {}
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


def general_words(words: Words) -> Words:
    """For text about a metric that belongs to no case."""
    return words.having(positive=words("positive"), negative=words("negative"))

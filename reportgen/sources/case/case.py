"""A case, as its file describes it."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from reportgen.metrics.confusion import Confusion
from reportgen.metrics.metric import Metric, Options
from reportgen.problems import Position
from reportgen.sources.markdown.tree import Prose
from reportgen.sources.rules import Rule
from reportgen.sources.yaml.shapes import Text


@dataclass(frozen=True)
class Predictions:
    folder: Path
    positions: Mapping[str, Position]
    file: str
    actual: str
    predicted: str | None = None
    score: str | None = None
    threshold: float | None = None
    slices: tuple[str, ...] = ()
    id: str | None = None
    count: str | None = None
    rename: Mapping[str, str] | None = None
    exclude: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    encoding: str | None = None
    sheet: str | None = None


class Requirement(NamedTuple):
    rule: Rule
    position: Position
    each: str | None = None
    label: str | None = None
    estimate_only: bool = False


class Costs(NamedTuple):
    fp: Fraction
    fn: Fraction


class Side(NamedTuple):
    """The positive or the negative class of a yes/no case."""

    position: Position
    name: Text  # for readers; with counts
    labels: tuple[str, ...]  # in the data; with a matrix or predictions


@dataclass(frozen=True, eq=False)
class Case:
    id: str
    path: Path
    sha256: str
    title: Text
    evidence: Confusion | Predictions
    is_binary: bool
    has_counts: bool
    positive: Side
    negative: Side
    options: Options
    table: Mapping[str, Metric]
    shown: tuple[str, ...]
    commentary: Mapping[str, Prose]
    requirements: tuple[Requirement, ...]
    baseline: tuple[Path, Position] | None
    costs: Costs | None
    field_prevalence: Fraction | None
    record: Mapping[str, Text] | None

    @property
    def predictions(self) -> Predictions | None:
        return self.evidence if isinstance(self.evidence, Predictions) else None

    def commentary_in(self, language: str) -> Prose | None:
        return self.commentary.get(language) or next(iter(self.commentary.values()), None)

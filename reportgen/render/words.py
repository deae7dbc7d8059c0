"""The product's own words, from one catalog for each language."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from reportgen.problems import Position
from reportgen.resources import TEMPLATES
from reportgen.sources.shapes import Text, in_language
from reportgen.sources.yaml_nodes import Node, parse_yaml

# {name}, or {name|singular|plural} with # for the number
SLOT = re.compile(r"\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}")
Value = str | int


@cache
def catalog(language: str) -> dict[str, str]:
    path = TEMPLATES / "words" / f"{language}.yaml"
    return dict(_flatten(parse_yaml(path.read_bytes(), Position(str(path))), ""))


def _flatten(node: Node, prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in node.pairs():
        if value.kind == "map":
            yield from _flatten(value, f"{prefix}{key.text}.")
        else:
            yield prefix + key.text, value.text


@dataclass(frozen=True)
class Words:
    language: str
    bound: Mapping[str, Value] = field(default_factory=dict)

    def __call__(self, key: str, /, **values: Value) -> str:
        def fill(slot: re.Match[str]) -> str:
            value = values[slot[1]] if slot[1] in values else self.bound[slot[1]]
            if slot[2] is not None:
                return (slot[2] if value == 1 else slot[3]).replace("#", f"{value:,}")
            return f"{value:,}" if isinstance(value, int) else value

        phrase = catalog(self.language)[key]
        return SLOT.sub(fill, phrase) if "{" in phrase else phrase

    def having(self, **values: Value) -> "Words":
        return Words(self.language, {**self.bound, **values})

    def pick(self, text: Text) -> str:
        return in_language(text, self.language) if text else ""

    def sentences(self, *sentences: str) -> str:
        return self("join.sentences").join(filter(None, sentences))

    def series(self, items: Sequence[str], most: int = 10) -> str:
        if len(items) > most:
            return self("join.more", items=self("join.items").join(items[:most]), more=len(items) - most)
        if len(items) < 2:
            return "".join(items)
        return self("join.last", items=self("join.items").join(items[:-1]), last=items[-1])

    def quote(self, label: str) -> str:
        return self("join.quote", text=label) if label else self("empty_value")

    def metric(self, name: str) -> str:
        return self(f"metric.{name}.name")

    def metric_in_sentence(self, name: str) -> str:
        """Lower case, unless it starts with an abbreviation or a person's name."""
        title = self.metric(name)
        return title if not title[1:2].islower() or name in ("mcc", "kappa") else title[0].lower() + title[1:]

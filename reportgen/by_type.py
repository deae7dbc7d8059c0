"""A collection that holds one value of each type, so that what comes out of it is typed."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


class ByType:
    def __init__(self, values: Iterable[object] = ()) -> None:
        self._values = {type(value): value for value in values}

    def __iter__(self) -> Iterator[object]:
        return iter(self._values.values())

    def add(self, value: object) -> None:
        self._values[type(value)] = value

    def get(self, kind: type[T]) -> T | None:
        value = self._values.get(kind)
        return value if isinstance(value, kind) else None

    def __getitem__(self, kind: type[T]) -> T:
        value = self.get(kind)
        if value is None:
            raise KeyError(kind)
        return value

"""The one cache: in memory, for the preview, keyed by the content of everything that a result came from."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class PreviewCache:
    def __init__(self) -> None:
        self._current: dict[Hashable, Any] = {}
        self._previous: dict[Hashable, Any] = {}

    def start_run(self) -> None:
        """Forgets what the last run did not use."""
        self._previous = self._current
        self._current = {}

    def results(self) -> list[Any]:
        """Those that the latest run has used."""
        return list(self._current.values())

    def get(self, key: Hashable, compute: Callable[[], T]) -> T:
        if key not in self._current:
            self._current[key] = self._previous[key] if key in self._previous else compute()
        value: T = self._current[key]
        return value

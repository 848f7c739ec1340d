"""Says how far a search has come, though nothing knows how long it will be."""

from collections.abc import Callable

_HALFWAY = 150  # pieces of work, about what a usual puzzle takes


class Meter:
    def __init__(self, report: Callable[[float], None]) -> None:
        self._report, self._done = report, 0

    def tick(self) -> None:
        """A draft has been tried, or a hint found. The share grows ever more slowly, and never reaches 1."""
        self._done += 1
        self._report(self._done / (self._done + _HALFWAY))

"""Techniques that solvers know by name. Each finds reasons that work together, and words how they do.

They match on what reasons state, and not on a genre, so a twist gets them too and a lying clue does not.
"""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import Protocol

from solvers.hints.argument import Argument
from solvers.hints.knowledge import Knowledge
from solvers.hints.techniques.bookends import Bookends
from solvers.hints.techniques.candidates import Candidates
from solvers.hints.techniques.corners import Corners
from solvers.hints.techniques.counting import Counting
from solvers.hints.techniques.innies import Innies
from solvers.hints.techniques.parity import Parity
from solvers.hints.techniques.skyline import Skyline
from solvers.hints.techniques.stepping import Stepping

KINDS = (Corners, Counting, Candidates, Innies, Parity, Skyline)
BASICS = (Stepping, Bookends)
"""These are how their genres are solved, and so come before any single reason's hidden facts."""


class Technique(Protocol):
    def arguments(self) -> Iterable[Argument]:
        """Wherever it applies, as the grid stands."""


class Techniques:
    def __init__(self, knowledge: Knowledge, kinds: Sequence[Callable[[Knowledge], Technique]]) -> None:
        self._knowledge, self._makers = knowledge, kinds
        self._kinds: list[Technique] = []
        self._found: tuple[int, list[Argument]] = (-1, [])

    def arguments(self, effort: float = inf) -> list[Argument]:
        """All that apply now, up to this effort; the easiest first."""
        knowledge = self._knowledge
        if self._found[0] != len(knowledge.known):
            self._kinds = self._kinds or [kind(knowledge) for kind in self._makers]
            found = [argument for kind in self._kinds for argument in kind.arguments()]
            for argument in found:
                argument.results = list(dict.fromkeys(filter(knowledge.open.__contains__, self._meant(argument))))
            found = sorted((each for each in found if each.results), key=lambda each: each.effort(knowledge.labels))
            self._found = len(knowledge.known), found
        return [each for each in self._found[1] if each.effort(knowledge.labels) <= effort]

    def _meant(self, argument: Argument) -> list[int]:
        """A technique may count what nobody draws, such as turns."""
        if all(literal in self._knowledge.vocabulary.cells for literal in argument.results):
            return argument.results
        return self._knowledge.at_sight(argument.results)

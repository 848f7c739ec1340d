"""Marks that go together without saying, such as the cells of a one-colour region or the pieces of a bridge."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations

from puzzles.graph import components
from puzzles.grid import Cell
from puzzles.marks import Spot
from solvers.engine.formula import Group, Label
from solvers.hints.sources import word_of
from solvers.hints.vocabulary import Vocabulary
from solvers.language.stencil import Stamped
from solvers.language.terms import AllOf
from solvers.words.counting import Alike
from solvers.words.logic import Each, Same


def are_ties(group: Group) -> bool:
    return group.label is not None and group.label.obvious and not group.switches and _equates(word_of(group.label))


def _equates(word: object) -> bool:
    match word:
        case AllOf():
            return all(map(_equates, word.claims))
        case Each() | Stamped():
            return _equates(word.claim)
    return isinstance(word, Alike | Same)


class Ties:
    """Their reasons always hold in a hint's searches, so they are never a move, and a step only lists them."""

    def __init__(self, groups: Sequence[Group], vocabulary: Vocabulary) -> None:
        self._meanings = vocabulary.denials | vocabulary.marks
        self._links: defaultdict[Spot, dict[Spot, Label]] = defaultdict(dict)
        self._own: dict[Cell, Label] = {}
        for group in groups:
            assert group.label
            for clause in group.clauses:
                for first, second in permutations(self._spots(clause), 2):
                    self._links[first][second] = group.label
                    if first.cells == second.cells and not first.cells[1:]:
                        self._own[first.cells[0]] = group.label

    def spots(self, literals: Iterable[int]) -> list[Spot]:
        """Those that are tied to these literals' own."""
        own = filter(self._links.__contains__, self._spots(literals))
        return [spot for tied in components(own, self._links.__getitem__) for spot in tied]

    def behind(self, literals: Iterable[int]) -> list[Label]:
        """The reasons that tie them."""
        labels = (label for spot in self.spots(literals) for label in self._links[spot].values())
        return list({label.cells: label for label in labels}.values())

    def inside(self, cells: Iterable[Cell]) -> list[Label]:
        """The reasons that tie two marks of one of these cells."""
        return [self._own[cell] for cell in cells if cell in self._own]

    def _spots(self, literals: Iterable[int]) -> list[Spot]:
        return [self._meanings[each][0] for each in literals if each in self._meanings]

"""What a teller can see, and what it says."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from typing import NamedTuple, Self

from puzzles.grid import Cell
from solvers.engine.formula import FALSE, TRUE, Label
from solvers.hints.knowledge import Knowledge

FAILS = [FALSE]

Candidates = Mapping[Cell, Mapping[int, int]]
"""The literal of each digit that a cell may still hold."""


class Telling(NamedTuple):
    clause: str  # in the present tense, with {it} for the reason's clue or site
    forces: Sequence[int]  # or `FAILS`
    name: str = ""  # of the technique, if solvers have one
    is_whole: bool = False  # it makes the reason's own sentence needless
    cells: Sequence[Cell] = ()  # where it looks, if not just at the reason's own cells
    brief: str = ""  # what a long chain says instead, after the result: "to stay connected"
    gist: str = ""  # what it forces, in place of a long list
    cites: bool = False  # the marks that it rests on are named, if they are like its result


class Sight:
    """One reason, on a grid where some literals are true."""

    def __init__(self, knowledge: Knowledge, label: Label, true: Sequence[int]) -> None:
        self.label, self.board, self.puzzle = label, knowledge.board, knowledge.puzzle
        self.vocabulary, self.houses = knowledge.vocabulary, knowledge.houses
        self._knowledge, self._given = knowledge, list(true)
        self._true: set[int] = set()
        self._top = 0

    def of(self, label: Label) -> Self:
        """Another reason, on the same grid."""
        other = copy(self)
        other.label = label
        return other

    @property
    def true(self) -> set[int]:
        if self._top != self.board.formula.top:  # a teller may have named something new
            self._top, self._true = self.board.formula.top, self._knowledge.meaning_of(self._given)
        return self._true

    def is_true(self, literal: int) -> bool:
        return literal in self.true

    def is_false(self, literal: int) -> bool:
        return -literal in self.true

    def is_shown(self, literal: int) -> bool:
        """It is drawn or has been told, and does not merely follow."""
        return literal == TRUE or literal in self._given

    def trues(self, literals: Iterable[int]) -> list[int]:
        return [literal for literal in literals if self.is_true(literal)]

    def opens(self, literals: Iterable[int]) -> list[int]:
        return [literal for literal in literals if not (self.is_true(literal) or self.is_false(literal))]

    def candidates(self, cells: Iterable[Cell]) -> Candidates:
        digits, true = self.board.digits, self.true
        return {
            cell: {digit: each for digit, each in digits[cell].items() if digit >= 0 and -each not in true}
            for cell in cells
        }

    def after(self, literals: Iterable[int]) -> set[int]:
        """All that is true once these are."""
        return self._knowledge.meaning_of([*self._given, *literals])


def whole(tellings: Iterable[Telling]) -> Iterator[Telling]:
    return (each._replace(is_whole=True) for each in tellings)


def denied(literals: Iterable[int]) -> list[int]:
    return [-literal for literal in literals]

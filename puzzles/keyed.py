"""What a recipe can read off the answer of a puzzle whose rules we do not know."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import digits

from puzzles.grid import Cell
from puzzles.marks import Layer, Marks
from puzzles.puzzle import Puzzle

BLANK = "0"


@dataclass(frozen=True)
class Chart:
    """Marks of any sort as a grid of characters, with the legend that tells solvers how to write them."""

    name: str  # as a kind of code
    signs: Mapping[Cell, str]  # any other cell is `BLANK`
    legend: str  # completes "For row 3, ..."
    alphabet: str = digits
    outside: bool = False  # a row gives the two cells just beyond its ends, and not its own
    last_resort: bool = False  # awkward to read off, so chosen only if nothing else will do


@dataclass(frozen=True)
class KeyedAnswer:
    puzzle: Puzzle  # a stand-in, whose genre has the layers that the answer uses
    solution: Marks
    charts: tuple[Chart, ...]
    unclear: Mapping[str, frozenset[Cell]]  # by kind of code: the cells that its instructions do not account for
    notes: Mapping[Layer, str]  # what solvers must be told, besides, to read a layer as we do
    printed: frozenset[Cell]  # those that hold a clue and no part of the answer
    holes: frozenset[Cell]

"""The things that a setter puts in or around a grid."""

from enum import StrEnum
from typing import NamedTuple

from puzzles.grid import Cell

UNKNOWN = "?"

Value = int | str
"""A number, `UNKNOWN`, or a capital letter."""


class Kind(StrEnum):
    """A kind of clue. Its value is what messages call it."""

    WHITE = "white circle"
    BLACK = "black circle"
    DASHED = "dashed circle"
    SHADED = "shaded cell"  # also a wall or a blocked cell, where the answer has no shading
    UNSHADED = "empty cell"
    NUMBER = "number"  # values: one number or UNKNOWN
    LETTER = "letter"  # values: one letter
    LIST = "list of numbers"  # values: two or more of either
    POINTER = "number with an arrow"  # values: one number or UNKNOWN; directions: one
    ARROWS = "arrow"  # directions: one or more
    PIECE = "line piece"  # directions: the sides that it reaches
    SUMS = "pair of sums"  # values: down, then across; 0 for none
    GREY = "grey cell"
    START = "start"
    GOAL = "goal"
    TRIANGLE = "triangle"
    BLANK = "blank clue"  # a clue that does not say which kind it is
    OUTSIDE = "number outside the grid"  # values: one number or UNKNOWN
    BEAM = "letter outside the grid"  # values: the letter, then its number if it has one

    # The parts of a puzzle that belong to no one cell, and so are fields of `Puzzle`.
    REGIONS = "region border"
    BORDERS = "given border"
    SHAPES = "shape bank"
    BRIDGES = "bridge"


class Clue(NamedTuple):
    """One clue. A cell may hold several, of different kinds."""

    cell: Cell
    kind: Kind
    values: tuple[Value, ...] = ()
    directions: str = ""  # in the order of `grid.DIRECTIONS`

    @property
    def number(self) -> int | None:
        """The last value, if it is a number."""
        return self.values[-1] if self.values and isinstance(self.values[-1], int) else None

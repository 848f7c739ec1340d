"""What lies in each cell under whatever is drawn next, so that it can be made to stand out."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzles.grid import Cell
from renders.colours import PAPER, Colour
from renders.tones import ink_on


@dataclass(frozen=True)
class Surface:
    fills: Mapping[Cell, Colour]  # any other cell is paper
    crossed: frozenset[Cell] = frozenset()  # a line runs through these

    def colour(self, cell: Cell) -> Colour:
        return self.fills.get(cell, PAPER)

    def ink(self, cell: Cell) -> Colour:
        return ink_on(self.colour(cell))

"""Blocks that are rectangles, each with one clue."""

from collections.abc import Collection, Iterator
from itertools import product
from typing import NamedTuple

from puzzles.grid import Cell
from solvers.encodings.amounts import Amount
from solvers.encodings.partition import Partition
from solvers.engine.formula import FALSE, TRUE


class Frame(NamedTuple):
    rows: range
    cols: range


class Rectangles:
    def __init__(self, blocks: Partition, clued: Collection[Cell]) -> None:
        self._blocks = blocks
        self._rows, self._cols = (last + 1 for last in max(blocks.members))
        self._clued = [[c for r, c in clued if r == row] for row in range(self._rows)]
        self.certain: dict[Cell, tuple[Amount | None, dict[Frame, int]]] = {}
        """The cells that certainly lie in a rectangle, each with its size and the literals of those that it may be."""

    def holding(self, cell: Cell, size: Amount | None, certain: bool) -> list[int]:
        """For each rectangle that the cell could lie in, a literal that is true only if that is its block."""
        blocks, formula, options = self._blocks, self._blocks.formula, {}
        sizes = size.options() if size else None
        for frame in self._frames(cell, size):
            formula.check_limits()
            rows, cols = frame
            fits = TRUE if sizes is None else sizes.get(len(rows) * len(cols), FALSE)
            if fits != FALSE:
                chosen = options[frame] = formula.new()
                formula.definitions += [(-chosen, fits)] if fits != TRUE else []
                formula.definitions += [(-chosen, blocks.run((r, cols[0]), "e", len(cols))) for r in rows]
                formula.definitions += [(-chosen, blocks.run((rows[0], c), "s", len(rows))) for c in cols]
        if certain:
            self.certain[cell] = size, options
        return list(options.values())

    def _frames(self, cell: Cell, size: Amount | None) -> Iterator[Frame]:
        """Those that hold the cell and no other clue, and whose size is within bounds."""
        row, col = cell
        least, most = (size.low, size.high) if size else (1, self._rows * self._cols)
        for top, bottom in product(range(max(0, row - most + 1), row + 1), range(row, min(self._rows, row + most))):
            rows = range(top, bottom + 1)
            narrowest, widest = -(-least // len(rows)), most // len(rows)
            if narrowest > widest:
                continue
            taken = [c for r in rows for c in self._clued[r] if (r, c) != cell]
            first = max((c + 1 for c in taken if c <= col), default=0)
            end = min((c for c in taken if c >= col), default=self._cols)
            for left in range(first, col + 1):
                stops = range(max(col + 1, left + narrowest), min(end, left + widest) + 1)
                yield from (Frame(rows, range(left, stop)) for stop in stops)

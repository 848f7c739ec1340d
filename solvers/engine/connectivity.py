"""Lazy cuts that make a set of cells, or of lines, connected."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from operator import neg

from puzzles.grid import Cell
from solvers.engine.bitboard import Bitboard, lowest, picked, true_bits
from solvers.engine.formula import FALSE, Clause, Model
from solvers.engine.lines import Lines


class ConnectedCells:
    """Cuts for "the cells whose literal is true are connected". There may be none.

    `anchors` are cells that are best named in a cut, because clues make them members. `dense` promises that of any
    two adjacent cells one is a member, so that a wall of outsiders always has members on both sides.
    """

    def __init__(
        self, rows: int, cols: int, members: Mapping[Cell, int], anchors: Sequence[Cell] = (), dense: bool = False
    ) -> None:
        self._bits = Bitboard(rows, cols)
        self._table = self._bits.table(members)
        self._possible = self._bits.mask(members) if len(members) < rows * cols else self._bits.everything
        self._anchors, self._dense = self._bits.mask(anchors), dense

    def __call__(self, model: Model) -> Iterator[Clause]:
        areas = self._bits.areas(true_bits(self._table, model))
        if len(areas) < 2:
            return
        areas.sort(key=lambda area: (bool(area & self._anchors), area.bit_count()), reverse=True)
        yield self._cut(areas[0], areas[1])
        for area in areas[1:]:
            yield self._cut(area, areas[0])

    def _cut(self, area: int, other: int) -> Clause:
        """If both areas keep a member, then so does a smallest wall between them."""
        bits, table = self._bits, self._table
        near = bits.grown(area)
        beyond = bits.flood(other, self._possible & ~near)
        wall = list(picked(table, near & bits.grown(beyond) & self._possible))
        if self._dense and wall:
            return wall
        return [*wall, *(-table[lowest(side & self._anchors or side)] for side in (area, other))]


class ConnectedLines:
    """Cuts for "all the lines are connected". `trusting` lets them lean on `Lines.must_visit`."""

    def __init__(self, lines: Lines, trusting: bool) -> None:
        self._lines, self._trusting = lines, trusting
        self._bits = Bitboard(lines.rows, lines.cols)
        self._across = list(chain.from_iterable((*row, FALSE, FALSE) for row in lines.across))
        self._down = list(chain.from_iterable((*row, FALSE) for row in (*lines.down, [FALSE] * lines.cols)))
        self._complete: list[tuple[list[int], int]] = []  # each table, with the lines in it of a piece worth trying

    @cached_property
    def _musts(self) -> list[int]:
        return [self._bits.mask(nodes) for nodes in self._lines.must_visit] if self._trusting else []

    def __call__(self, model: Model) -> Iterator[Clause]:
        across, down = true_bits(self._across, model), true_bits(self._down, model)
        strands = self._bits.strands(across, down)
        self._complete = []
        if len(strands) < 2:
            return
        strands.sort(key=int.bit_count, reverse=True)
        for strand in strands:
            clause = self._leaving(strand)
            # The line has to leave these nodes if it is both among them and elsewhere.
            if not any(must & strand == must for must in self._musts):
                clause.append(-self._some_line(strand, across, down))
            if all(must & strand for must in self._musts):
                clause.append(-self._some_line(strands[strand == strands[0]], across, down))
                self._complete = self._complete or [(self._across, strand & across), (self._down, strand & down)]
            yield clause

    def guess(self, model: Model) -> list[int]:
        """If one piece of the last model visits all that must be visited, try it with the other pieces rubbed out."""
        if not (self._complete and self._trusting):
            return []
        kept = [literal for table, lines in self._complete for literal in picked(table, lines)]
        dropped = (picked(table, self._bits.everything & ~lines) for table, lines in self._complete)
        return [*kept, *map(neg, chain(*dropped))]

    def _leaving(self, nodes: int) -> list[int]:
        across, down = nodes ^ nodes >> 1, nodes ^ nodes >> self._bits.stride
        return [*picked(self._across, across), *picked(self._down, down)]

    def _some_line(self, strand: int, across: int, down: int) -> int:
        return self._across[lowest(strand & across)] if strand & across else self._down[lowest(strand & down)]

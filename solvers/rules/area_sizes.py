"""Numbers that count the cells of their block, or of the part of it that lies in some set of cells."""

from collections.abc import Container, Iterator
from itertools import islice

from puzzles.grid import Cell
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, TRUE, Clause, Clauses, Model
from solvers.rules.block_trees import hang_from_roots, no_ring_skipped
from solvers.rules.blocks import Blocks

# Past this many cells within reach times the number, counting is left to the cuts.
_MOST_COUNTING = 20_000
# Up to this size, the other clauses leave no room for an island.
_SMALL = 3


class SizedArea:
    """The cells of `ground` that a clue reaches without crossing an edge, which must be as many as its number.

    It may not reach any of `barred`.
    """

    def __init__(
        self, board: Board, home: Cell, size: int, ground: Container[Cell], barred: Container[Cell] = ()
    ) -> None:
        self._board, self._blocks = board, board.shared(Blocks)
        self._home, self._size, self._ground, self._barred = home, size, ground, barred
        self.member = {home: TRUE}
        """Whether each cell within reach is in the area."""

    def clauses(self) -> Clauses:
        formula, around, rings = self._board.formula, self._blocks.around, self._rings()
        within = [cell for ring in rings for cell in ring]
        if len(within) < self._size:
            return [(FALSE,)]
        if len(within) * self._size > _MOST_COUNTING:
            return []
        member = self.member
        member |= zip(within[1:], formula.news(len(within) - 1), strict=True)
        whole = self._board.relies_on("edges-part-blocks")
        out: Clauses = []
        for cell, here in member.items():
            sides = [(member.get(other, FALSE), edge) for other, edge in around[cell].items() if other in self._ground]
            out += [(-here, edge, there) for there, edge in sides]
            if whole:
                out += [(-here, -edge, -there) for there, edge in sides if there > here]
            if here != TRUE:
                out += (-here, *(there for there, _ in sides)), (-here, *(-edge for _, edge in sides))
        out += no_ring_skipped(formula, ([member[cell] for cell in ring] for ring in rings))
        if self._size > _SMALL:
            out += hang_from_roots(self._board, {cell: -here for cell, here in member.items()} | {self._home: TRUE})
        return out + formula.exactly(member.values(), self._size)

    def cuts(self, model: Model) -> Iterator[Clause]:
        around = self._blocks.around
        steps = list(islice(self._blocks.spread(self._home, model, self._ground), self._size))
        if len(steps) == self._size:
            yield [around[cell][before] for cell, before in steps]
        elif len(steps) < self._size - 1:
            area = [self._home, *(cell for cell, _ in steps)]
            yield [-edge for edge in self._blocks.outline(area, self._ground)]
            left = {cell for cell, literal in self.member.items() if literal in model}.difference(area)
            while left:
                start = left.pop()
                island = [start, *(cell for cell, _ in self._blocks.spread(start, model, self._ground))]
                left.difference_update(island)
                ways_out = [-edge for edge in self._blocks.outline(island, self._ground)]
                yield from ([-self.member[cell], *ways_out] for cell in island)

    def _rings(self) -> list[list[Cell]]:
        """The cells within reach, by their distance from the clue."""
        rings, seen = [[self._home]], {self._home}
        while rings[-1] and len(rings) < self._size:
            beside = {other for cell in rings[-1] for other in self._blocks.around[cell]} - seen
            seen |= beside
            rings.append(sorted(cell for cell in beside if cell in self._ground and cell not in self._barred))
        return rings

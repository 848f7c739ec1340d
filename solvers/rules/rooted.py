"""Areas that each grow from a given cell, such as islands and lenses."""

from collections.abc import Iterable, Iterator, Mapping

from puzzles.grid import Cell, adjacent
from solvers.engine.bitboard import Bitboard, indexes
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, Clause, Clauses, Group, Model

Members = dict[Cell, int]
"""For each cell that an area could hold, the literal that says it does."""


def steps_from(root: Cell, room: set[Cell], limit: float) -> dict[Cell, int]:
    """The cells of `room` within `limit` steps of the root, each with its distance."""
    steps, queue = {root: 0}, [root]
    for cell in queue:
        if steps[cell] < limit:
            for other in adjacent(cell):
                if other in room and other not in steps:
                    steps[other] = steps[cell] + 1
                    queue.append(other)
    return steps


def rooted_area(board: Board, root: Cell, cells: Iterable[Cell], colour: Mapping[Cell, int]) -> Members:
    """Name a set of these cells that have the colour and are connected to the root. It may be empty."""
    formula = board.formula
    members = {cell: formula.new() for cell in cells}
    for cell, member in members.items():
        formula.definitions.append((-member, colour[cell]))
        if cell != root:
            formula.definitions.append((-member, *(members[other] for other in adjacent(cell) if other in members)))
    # A group with no label is part of the definitions: it holds whichever rules are switched off.
    formula.groups.append(Group(cuts=_Strays(Bitboard(board.puzzle.rows, board.puzzle.cols), root, members)))
    return members


def whole_area(members: Members, colour: Mapping[Cell, int]) -> Clauses:
    """Says that every cell of the colour beside a member is one too."""
    return [
        (-member, -colour[other], members.get(other, FALSE))
        for cell, member in members.items()
        for other in adjacent(cell)
        if other in colour
    ]


class _Strays:
    """Cuts for members that are not connected to the root."""

    def __init__(self, bits: Bitboard, root: Cell, members: Members) -> None:
        self._bits, self._root, self._possible = bits, bits.mask([root]), bits.mask(members)
        self._literals = {bits.index(cell): member for cell, member in members.items()}

    def __call__(self, model: Model) -> Iterator[Clause]:
        bits, literals = self._bits, self._literals
        present = sum(1 << index for index, member in literals.items() if member in model)
        for stray in bits.areas(present & ~bits.flood(self._root & present, present)):
            near = bits.grown(stray) & self._possible
            wall = near & self._root or near & bits.grown(bits.flood(self._root, self._possible & ~near))
            gates = [literals[index] for index in indexes(wall)]
            yield from ([-literals[index], *gates] for index in indexes(stray))

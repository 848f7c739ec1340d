"""What every region division shares: edges that part the grid into blocks."""

from collections.abc import Collection, Container, Iterator

from puzzles.clues import Kind
from puzzles.errors import InputError
from puzzles.genre import Trait
from puzzles.grid import OPPOSITE, Cell, adjacent, cell_name, pair, step
from puzzles.marks import EDGES
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import TRUE, Clause, Model
from solvers.engine.rule import Rule


class Blocks:
    """The edges as seen from each cell, and the blocks of a model. Use it through `Board.shared`."""

    def __init__(self, board: Board) -> None:
        self._formula, self._edges = board.formula, board.edges
        self.around: dict[Cell, dict[Cell, int]] = {cell: {} for cell in board.puzzle.cells}
        """For each cell, its neighbours and the edges that would part it from them."""
        for (a, b), edge in board.edges.items():
            self.around[a][b] = self.around[b][a] = edge
        self._runs: dict[tuple[Cell, str, int], int] = {}
        self._model: Model | None = None
        self._found: list[list[Cell]] = []

    def wall(self, cell: Cell, direction: str) -> int:
        """True where an edge, or the frame, is on that side of the cell."""
        return self._edges.get(pair(cell, step(cell, direction)), TRUE)

    def walls(self, cell: Cell) -> list[int]:
        return [self.around[cell].get(other, TRUE) for other in adjacent(cell)]

    def run(self, first: Cell, forward: str, length: int) -> int:
        """True when that many cells, going east or south from `first`, reach from one border to the next."""
        key = first, forward, length
        if key not in self._runs:
            *inner, far = (self.wall(step(first, forward, distance), forward) for distance in range(length))
            near = self.wall(first, OPPOSITE[forward])
            self._runs[key] = self._formula.all_of([near, far, *(-edge for edge in inner)])
        return self._runs[key]

    def outline(self, cells: Collection[Cell], ground: Container[Cell] | None = None) -> list[int]:
        """The edges between these cells and the rest of the grid, or of `ground`."""
        inside, ground = set(cells), ground or self.around
        sides = (side for cell in cells for side in self.around[cell].items())
        return [edge for other, edge in sides if other not in inside and other in ground]

    def changed(self, block: list[Cell], model: Model) -> list[int]:
        """Literals of which one is true unless this block of the model is a block again."""
        holding = [self.around[cell][before] for cell, before in self.spread(block[0], model)]
        return holding + [-edge for edge in self.outline(block)]

    def spread(self, start: Cell, model: Model, ground: Container[Cell] | None = None) -> Iterator[tuple[Cell, Cell]]:
        """The other cells of a block, nearest first, each with the cell from which it is reached."""
        queue, seen, ground = [start], {start}, ground or self.around
        for cell in queue:
            for other, edge in self.around[cell].items():
                if edge not in model and other not in seen and other in ground:
                    seen.add(other)
                    queue.append(other)
                    yield other, cell

    def path(self, start: Cell, goal: Cell, model: Model) -> list[int]:
        """The undrawn edges that a shortest way between two cells of one block steps over."""
        source: dict[Cell, Cell] = {}
        for cell, before in self.spread(start, model):
            source[cell] = before
            if cell == goal:
                break
        edges = []
        while goal != start:
            edges.append(self.around[goal][source[goal]])
            goal = source[goal]
        return edges

    def found_in(self, model: Model) -> list[list[Cell]]:
        """The model's blocks. Every lazy rule asks for them, so the last answer is kept."""
        if model is not self._model:
            self._model, self._found = model, []
            seen: set[Cell] = set()
            for start in self.around:
                if start not in seen:
                    self._found.append([start, *(cell for cell, _ in self.spread(start, model))])
                    seen.update(self._found[-1])
        return self._found


class Division(Rule):
    """Opens every region division."""

    name = "edges-part-blocks"
    text = "Draw edges along the grid lines to divide the grid into blocks. No edge may lie inside a block."
    traits = (Trait.DIVISION,)

    def __init__(self, edges_are_answer: bool = True) -> None:
        self.layers = EDGES if edges_are_answer else ()

    def encode(self, board: Board) -> None:
        edges, blocks = board.edges, board.shared(Blocks)
        text = "An edge cannot come to a dead end in the middle of the 2x2 from {at} to {last}."
        for square in board.puzzle.squares():
            a, b, c, d = square
            n, e, s, w = edges[a, b], edges[b, d], edges[c, d], edges[a, c]
            out = board.group(text, square, effort=0.5, obvious=True)
            out += (-n, e, s, w), (n, -e, s, w), (n, e, -s, w), (n, e, s, -w)

        def cuts(model: Model) -> Iterator[Clause]:
            block_of = {cell: block for block in blocks.found_in(model) for cell in block}
            for (a, b), edge in edges.items():
                if edge in model and block_of[a] is block_of[b]:
                    yield [-edge, *blocks.path(a, b, model)]

        board.group("An edge never runs between two cells of one block.", effort=1.2, obvious=True, cuts=cuts)


def refuse_zeros(puzzle: Puzzle, what: str) -> None:
    """For numbers that measure something which is never empty."""
    for clue in puzzle.clues_of(Kind.NUMBER, Kind.LIST):
        if 0 in clue.values:
            raise InputError(f"The clue at {cell_name(clue.cell)} holds a 0, but {what} is at least 1. Change it.")

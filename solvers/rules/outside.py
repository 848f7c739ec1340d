"""Numbers outside the grid that count cells of their row or column."""

from collections.abc import Callable, Mapping
from operator import attrgetter

from puzzles.clues import Kind
from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.rule import Rule


class OutsideCounts(Rule):
    name = "outside-count"
    claims = (Kind.OUTSIDE,)

    def __init__(
        self, what: str = "shaded cells", counted: Callable[[Board], Mapping[Cell, int]] = attrgetter("shade")
    ) -> None:
        """`counted` gives each cell's literal for being one of `what`."""
        self._what, self._counted = what, counted
        self.text = f"A number outside the grid counts the {what} in its row or column."

    def describe(self, puzzle: Puzzle) -> str:
        return self.text if puzzle.clues_of(Kind.OUTSIDE) else ""

    def encode(self, board: Board) -> None:
        puzzle, counted = board.puzzle, self._counted(board)
        for clue in puzzle.clues_of(Kind.OUTSIDE):
            if clue.number is not None:
                cells = puzzle.ray(clue.cell, puzzle.inward(clue.cell))
                out = board.group(f"The {{n}} beside {{line}} counts its {self._what}.", cells, clue)
                out += board.formula.exactly(map(counted.__getitem__, cells), clue.number)

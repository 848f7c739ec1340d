"""Masyu's circles."""

from collections.abc import Callable
from typing import NamedTuple

from puzzles.clues import Kind
from puzzles.grid import Cell
from solvers.engine.board import Board
from solvers.engine.formula import Clauses
from solvers.engine.lines import Lines
from solvers.engine.rule import Rule


class Fit(NamedTuple):
    """What the loop does in a circle's cell."""

    text: str  # completes "The loop ...", with {} for the circle
    clauses: Callable[[Board, Cell], Clauses]


def _next_lines(lines: Lines, cell: Cell) -> list[int]:
    """The second line out from the cell, in each direction."""
    return [lines.toward(cell, direction, 1) for direction in "nesw"]


def _white(board: Board, cell: Cell) -> Clauses:
    n, e, s, w = board.lines.sides[cell]
    far_n, far_e, far_s, far_w = _next_lines(board.lines, cell)
    return [(-n, s), (n, -s), (-e, w), (e, -w), (n, e), (-n, -e), (-n, -far_n, -far_s), (-e, -far_e, -far_w)]


def _black(board: Board, cell: Cell) -> Clauses:
    n, e, s, w = board.lines.sides[cell]
    far_n, far_e, far_s, far_w = _next_lines(board.lines, cell)
    return [(n, s), (-n, -s), (e, w), (-e, -w), (-n, far_n), (-e, far_e), (-s, far_s), (-w, far_w)]


FITS_WHITE = Fit("goes straight through {} and turns in the cell just before or after", _white)
FITS_BLACK = Fit("turns on {} and goes straight through the next cell on both sides", _black)


class Circle(Rule):
    """The loop visits every circle of one colour, and fits it."""

    def __init__(self, kind: Kind, fit: Fit) -> None:
        self.kind, self.fit = kind, fit
        self.name, self.claims = kind.replace(" ", "-"), (kind,)
        self.text = f"The loop {fit.text.format(f'every {kind}')}."

    def encode(self, board: Board) -> None:
        text = f"The loop {self.fit.text.format(f'the {self.kind} at {{at}}')}."
        for clue in board.puzzle.clues_of(self.kind):
            board.group(text, (), clue).extend(self.fit.clauses(board, clue.cell))
            board.lines.must_visit.append((clue.cell,))

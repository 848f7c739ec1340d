"""Shakashaka's white rectangles.

An area is a rectangle exactly when all its corners are right angles, so the rule can be stated one grid point at a
time. The cells' sides and diagonals cut the space round a point into eight wedges, each all black or all white.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from puzzles.grid import Cell
from puzzles.marks import Symbol
from solvers.engine.board import Board
from solvers.engine.formula import TRUE, Clause
from solvers.engine.rule import Rule
from solvers.rules.walls import walls

_BLACKENED_BY = {
    "n": (Symbol.TOP_LEFT, Symbol.TOP_RIGHT),
    "e": (Symbol.TOP_RIGHT, Symbol.BOTTOM_RIGHT),
    "s": (Symbol.BOTTOM_LEFT, Symbol.BOTTOM_RIGHT),
    "w": (Symbol.TOP_LEFT, Symbol.BOTTOM_LEFT),
}


class WhiteRectangles(Rule):
    name = "white-rectangles"
    text = "Every white area that remains is a rectangle, either upright or tilted by 45 degrees."

    def encode(self, board: Board) -> None:
        puzzle, black = board.puzzle, _black_sides(board)
        for r, c in product(range(puzzle.rows + 1), range(puzzle.cols + 1)):
            clockwise = {(r - 1, c - 1): "se", (r - 1, c): "ws", (r, c): "nw", (r, c - 1): "en"}
            wedges = [black.get((cell, side), TRUE) for cell, sides in clockwise.items() for side in sides]
            if cells := sorted(cell for cell in clockwise if (cell, "n") in black):
                down, across = cells[0]
                corner = f"{'top' if down == r else 'bottom'} {'left' if across == c else 'right'}"
                text = f"At the {corner} corner of {{at}}, a white area can only turn by a right angle."
                out = board.group(text, cells, effort=0.4 + 0.15 * len(cells))
                out += [clause for clause in _right_angles(wedges) if TRUE not in clause]


def _black_sides(board: Board) -> dict[tuple[Cell, str], int]:
    """For each side of each white cell, true if a triangle lies along it."""
    black = walls(board.puzzle)
    return {
        (cell, side): board.formula.any_of(symbols[triangle] for triangle in triangles)
        for cell, symbols in board.symbols.items()
        if cell not in black
        for side, triangles in _BLACKENED_BY.items()
    }


def _right_angles(black: Sequence[int]) -> Iterator[Clause]:
    """White wedges come two in a row (a corner), four (a straight side), or all eight."""
    for start in range(len(black)):
        ring = [*black[start:], *black[:start]]
        for length in (1, 3):
            yield (-ring[-1], *ring[:length], -ring[length])
        for beyond in ring[5:]:
            yield (*ring[:5], -beyond)

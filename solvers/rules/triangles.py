"""Shakashaka's white rectangles.

An area is a rectangle exactly when all its corners are right angles, so the rule can be stated one grid point at a
time. The cells' sides and diagonals cut the space round a point into eight wedges, each all black or all white.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from puzzles.grid import Cell, touching
from puzzles.marks import Symbol
from solvers.engine.board import Board
from solvers.engine.formula import TRUE, Clause, Clauses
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
        black, points = _black_sides(board), dict[Cell, Clauses]()
        white = set(board.puzzle.cells) - walls(board.puzzle)
        for r, c in sorted(white):
            cells = [(r, c), *filter(white.__contains__, touching((r, c)))]
            out = board.group("White areas may have only right angles round {at}.", cells, effort=0.8)
            for point in product((r, r + 1), (c, c + 1)):
                if point not in points:
                    points[point] = [clause for clause in _right_angles(_wedges(black, point)) if TRUE not in clause]
                elif not board.explaining:
                    continue  # a proof needs each point once, but a reason needs all four of its cell's
                out += points[point]


def _black_sides(board: Board) -> dict[tuple[Cell, str], int]:
    """For each side of each white cell, true if a triangle lies along it."""
    black = walls(board.puzzle)
    return {
        (cell, side): board.formula.any_of(symbols[triangle] for triangle in triangles)
        for cell, symbols in board.symbols.items()
        if cell not in black
        for side, triangles in _BLACKENED_BY.items()
    }


def _wedges(black: Mapping[tuple[Cell, str], int], point: Cell) -> list[int]:
    """Clockwise round a grid point, true for each black wedge. Walls and the outside are black."""
    r, c = point
    around = {(r - 1, c - 1): "se", (r - 1, c): "ws", (r, c): "nw", (r, c - 1): "en"}
    return [black.get((cell, side), TRUE) for cell, sides in around.items() for side in sides]


def _right_angles(black: Sequence[int]) -> Iterator[Clause]:
    """White wedges come two in a row (a corner), four (a straight side), or all eight."""
    for start in range(len(black)):
        ring = [*black[start:], *black[:start]]
        for length in (1, 3):
            yield (-ring[-1], *ring[:length], -ring[length])
        for beyond in ring[5:]:
            yield (*ring[:5], -beyond)

"""Digits as the heights of buildings, seen from outside the grid."""

from collections.abc import Sequence

from puzzles.clues import Kind
from puzzles.errors import InputError
from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE
from solvers.engine.rule import Rule


class BuildingsSeen(Rule):
    name = "buildings-seen"
    text = (
        "Each number in the grid is a building of that height. A number outside counts the buildings seen from there "
        "along its row or column, where a building is seen if it is taller than all those before it."
    )
    claims = (Kind.OUTSIDE,)

    def check(self, puzzle: Puzzle) -> None:
        for clue in puzzle.clues_of(Kind.OUTSIDE):
            if clue.number is not None and not 1 <= clue.number <= puzzle.rows:
                raise InputError(
                    f"Nobody can see {clue.number} buildings from {puzzle.place_name(clue.cell)}. "
                    f"Use 1 to {puzzle.rows}."
                )

    def encode(self, board: Board) -> None:
        puzzle = board.puzzle
        for clue in puzzle.clues_of(Kind.OUTSIDE):
            if clue.number is None:
                continue
            cells = puzzle.ray(clue.cell, puzzle.inward(clue.cell))
            seen = "only the first building is" if clue.number == 1 else "exactly {n} buildings are"
            out = board.group(f"From {{at}}, {seen} seen.", cells, clue)
            out += board.formula.exactly(_visible(board, cells), clue.number)
            # A tall building near the front leaves too few taller ones to be seen behind it.
            for tallest, cell in enumerate(cells, puzzle.rows - clue.number + 1):
                out += [(-literal,) for height, literal in board.digits[cell].items() if height > tallest]


def _visible(board: Board, cells: Sequence[Cell]) -> list[int]:
    """For each cell, true if its building is taller than all those before it."""
    formula = board.formula
    visible = list(formula.news(len(cells)))
    reached: dict[int, int] = {}  # true if some building so far is at least that tall
    for cell, seen in zip(cells, visible, strict=True):
        heights = board.digits[cell]
        for height, literal in heights.items():
            taller = -reached.get(height, FALSE) if height > 0 else FALSE
            formula.definitions += (-literal, -taller, seen), (-literal, taller, -seen)
        for height in range(len(cells), 0, -1):
            ways = reached.get(height, FALSE), reached.get(height + 1, FALSE), heights.get(height, FALSE)
            reached[height] = formula.any_of(ways)
    return visible

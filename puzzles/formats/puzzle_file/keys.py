"""What the reader and the writer agree on."""

from puzzles.grid import PENTOMINOES, TETROMINOES, Cell
from puzzles.puzzle import Puzzle

FORMATS = ("1", "2")  # the second adds [clues] and [givens]
TEXTS = ("title", "author", "theme", "notes")
LISTED_AT_TOP = ("bridges",)  # format 1 has these clues, and no table for them
BANKS = {"pentominoes": PENTOMINOES, "tetrominoes": TETROMINOES}


def outside_places(puzzle: Puzzle) -> dict[str, list[Cell]]:
    rows, cols = range(puzzle.rows), range(puzzle.cols)
    return {
        "top": [(-1, c) for c in cols],
        "bottom": [(puzzle.rows, c) for c in cols],
        "left": [(r, -1) for r in rows],
        "right": [(r, puzzle.cols) for r in rows],
    }

"""Digests that tell a puzzle when it turns up again, even lightly disguised."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from bot.jobs.stored import digest
from puzzles.clue_types import BRIDGE
from puzzles.grid import Cell
from puzzles.marks import Layer, Marks, drawn
from puzzles.puzzle import Puzzle

_FEWEST_CLUES = 8
_FEWEST_CELLS, _FEWEST_MARKS = 40, 24  # with fewer, unrelated puzzles share a solution by chance

_Part = tuple[Sequence[Cell], str]


def clue_prints(puzzle: Puzzle) -> list[str]:
    """The clues, and the clues less each quarter of the cells, so that changing one does not disguise the puzzle."""
    if puzzle.genre.twists and not (puzzle.clues or puzzle.borders or puzzle.given_marks):  # its rules are all it has
        return [digest((puzzle.signature(), puzzle.genre.id, puzzle.genre.twists.split()))]
    bridges = [clue for clue in puzzle.clues if clue.type.id == BRIDGE.id]  # every stored print holds them all
    others = [clue for clue in puzzle.clues if clue not in bridges]
    rests = ([clue for clue in others if (2 * clue.cell[0] + clue.cell[1]) % 4 != quarter] for quarter in range(4))
    telling = [replace(puzzle, clues=(*rest, *bridges)) for rest in rests if len(rest) >= _FEWEST_CLUES]
    return [digest(each.signature()) for each in (puzzle, *telling)]


def solution_print(puzzle: Puzzle, solution: Marks) -> str:
    """The same for a copy that is turned or flipped and, unless it is small, for one with clues added or dropped."""
    # A symbol's value is left out, since a mirror or a triangle turns with the grid.
    parts: list[_Part] = [
        (spot.cells, "symbol" if spot.layer is Layer.MARK else str(value)) for spot, value in drawn(solution).items()
    ]
    if len(puzzle.cells) < _FEWEST_CELLS or len(parts) < _FEWEST_MARKS:
        parts += [([clue.cell], clue.type.id) for clue in puzzle.clues if len(clue.cells) == 1]
        parts += [(border, "border") for border in puzzle.borders]
    return min(_seen_from(puzzle, parts, *view) for view in product((False, True), repeat=3))


def _seen_from(puzzle: Puzzle, parts: list[_Part], upside_down: bool, mirrored: bool, transposed: bool) -> str:
    def moved(row: int, col: int) -> Cell:
        row, col = puzzle.rows - 1 - row if upside_down else row, puzzle.cols - 1 - col if mirrored else col
        return (col, row) if transposed else (row, col)

    size = (puzzle.cols, puzzle.rows) if transposed else (puzzle.rows, puzzle.cols)
    return digest((size, sorted((sorted(moved(*cell) for cell in cells), what) for cells, what in parts)))

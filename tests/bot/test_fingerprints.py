from dataclasses import replace

import pytest

from bot.jobs.fingerprints import solution_print
from puzzles.marks import Layer, Spot
from tests.bot.world import sample


def turned(puzzle, solution):
    """A quarter turn of a shading puzzle."""

    def move(row, col):
        return col, puzzle.rows - 1 - row

    clues = tuple(clue._replace(cells=(move(*clue.cell),)) for clue in puzzle.clues)
    borders = frozenset(tuple(sorted(move(*cell) for cell in border)) for border in puzzle.borders)
    marks = {Spot(spot.layer, *move(spot.row, spot.col)): value for spot, value in solution.items()}
    return replace(puzzle, rows=puzzle.cols, cols=puzzle.rows, clues=clues, borders=borders), marks


@pytest.mark.parametrize("genre", ["heyawake", "lits"])
def test_a_turned_copy_is_told(genre):
    assert solution_print(*turned(*sample(genre))) == solution_print(*sample(genre))


def test_other_clues_with_the_same_few_marks_are_another_puzzle():
    puzzle, _ = sample("heyawake")
    marks = {Spot(Layer.SHADE, row, row): 1 for row in range(6)}
    assert solution_print(puzzle, marks) != solution_print(replace(puzzle, borders=frozenset()), marks)

import random
from itertools import islice

import pytest

from puzzles.formats.penpa import open_link, write_penpa
from puzzles.formats.penpa import unfinished as keyed
from puzzles.grid import adjacent
from puzzles.marks import LINES, Layer, drawn, line_between
from puzzles.unfinished import why_unfinished
from puzzles.verdicts import Verdict, judge, missing
from solvers.catalog import RULESETS
from tests.bot.world import sample


@pytest.mark.parametrize("genre", RULESETS)
def test_no_right_drawing_is_called_unfinished_so_a_free_guess_teaches_nothing(genre):
    puzzle, solution = sample(genre)
    dice, marks = random.Random(genre), drawn(solution)
    layers = [set(), {Layer.SHADE}, {Layer.DIGIT}, set(LINES), {Layer.EDGE_H, Layer.EDGE_V}]
    drawings = [
        {spot: value for spot, value in marks.items() if spot.layer not in thinned or dice.random() < share}
        for thinned in layers
        for share in (0, 0.5, 0.95)
    ]
    right = [each for each in (solution, *drawings) if judge(puzzle, solution, each) is Verdict.CORRECT]
    assert right
    assert not any(why_unfinished(puzzle, solution, each) for each in right)
    link = open_link(write_penpa(puzzle, solution))
    assert keyed.why_unfinished(link.key().scheme, link.sheet.answer) is None


@pytest.mark.parametrize("genre", ["masyu", "yajilin", "slitherlink", "simple-loop", "sudoku", "skyscrapers", "kakuro"])
def test_any_one_mark_left_out_of_a_loop_or_a_grid_of_digits_shows(genre):
    puzzle, solution = sample(genre)
    for spot in islice(missing(puzzle, solution, {}), 0, None, 3):
        assert why_unfinished(puzzle, solution, drawn(solution | {spot: 0}))


@pytest.mark.parametrize("genre", ["shikaku", "fillomino", "firefly"])
def test_a_border_or_a_line_that_stops_in_the_open_shows(genre):
    puzzle, solution = sample(genre)
    lacks = [
        why_unfinished(puzzle, solution, dict.fromkeys(missing(puzzle, solution, {})[:count], 1)) for count in (3, 9)
    ]
    assert all("loose end" in lack for lack in lacks)


def test_a_closed_wrong_loop_may_be_finished_and_shading_alone_is_not():
    puzzle, solution = sample("yajilin")
    square = [(0, 0), (0, 1), (1, 0), (1, 1)]
    ring = {line_between(a, b): 1 for a in square for b in adjacent(a) if b in square}
    assert why_unfinished(puzzle, solution, ring) is None
    shading = {spot: value for spot, value in solution.items() if spot.layer is Layer.SHADE}
    assert why_unfinished(puzzle, solution, shading) == "It has no lines yet."

"""Killer Sudoku, against its referee."""

from itertools import permutations, product
from random import Random

import pytest

from puzzles.clue_types import CAGE, NUMBER
from puzzles.clues import Clue
from puzzles.errors import InputError
from solvers.loading import load
from tests.agreement import assert_agrees, make, scatter
from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.referees import killer_sudoku
from tests.referees.common import Grid

EMPTY, RIGHT = "..../..../..../....", {"digit": "1234/3412/2143/4321"}
BREACHES = [
    Breach("killer-sudoku", "given-digits", "2.../..../..../....", RIGHT),
    Breach("killer-sudoku", "lines-differ", EMPTY, {"digit": "1234/3412/1234/3412"}),
    Breach("killer-sudoku", "boxes-differ", EMPTY, {"digit": "1234/2341/3412/4123"}),
    Breach("killer-sudoku", "cages", EMPTY, RIGHT, more='[clues]\ncage = ["4 r1c1 r1c2"]'),
    Breach("killer-sudoku", "cages", EMPTY, RIGHT, more='[clues]\ncage = ["r2c2 r2c3 r3c3"]'),
]


def latin_squares():
    squares = [[]]
    for _ in range(4):
        squares = [
            [*above, row]
            for above in squares
            for row in permutations((1, 2, 3, 4))
            if not any(map(clash, above, [row] * 4))
        ]
    return [Grid(digits=frozenset(((r, c), rows[r][c]) for r, c in product(range(4), repeat=2))) for rows in squares]


def clash(first, second):
    return any(a == b for a, b in zip(first, second, strict=True))


def test_every_latin_square_is_judged_alike():
    rng, candidates, accepted = Random(4), latin_squares(), set()
    for size, values in (1, (3,)), (2, (0,)), (2, (5,)), (3, (7,)), (3, (10,)), (3, ()), (4, ("?",)):
        cages = [Clue(CAGE, tuple(scatter(rng, 4, 4, size)), values), Clue(CAGE, ((2, 3), (3, 2), (3, 3)), (8,))]
        puzzle = make("killer-sudoku", 4, 4, [*cages, ((0, 0), NUMBER, (rng.choice([2, "?"]),))])
        if assert_agrees(puzzle, killer_sudoku.killer_sudoku, candidates):
            accepted.add(values)
    assert accepted == {(3,), (5,), (7,), (), ("?",)}


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, killer_sudoku)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('grid = [". .", ". ."]\n[clues]\ncage = ["r1c1 r1c2 r2c1"]', "more cells than there are numbers"),
    ],
)
def test_a_senseless_clue_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        load(text, "killer-sudoku")

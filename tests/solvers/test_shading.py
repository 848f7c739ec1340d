"""The shading genres against their referees, on every grid that a small random puzzle allows."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from puzzles.clue_types import BLACK, BRIDGE, GOAL, LIST, NUMBER, OUTSIDE, SHADED, START, TRIANGLE, UNSHADED, WHITE
from puzzles.clues import Clue
from puzzles.errors import InputError
from puzzles.grid import parse_shape
from tests.agreement import assert_agrees, make, random_borders, scatter
from tests.referees import shading, shading_classics
from tests.referees.common import Grid, all_shadings, subsets

SIZES = [(3, 4), (4, 3), (2, 5), (1, 5)]


def numbers(rng, rows, cols, values, most=2, least=0):
    cells = scatter(rng, rows, cols, rng.randint(least, most))
    return [(cell, NUMBER, (rng.choice(values),)) for cell in cells]


def some(rng, rows, cols, *kinds, most=1):
    return [(cell, rng.choice(kinds)) for cell in scatter(rng, rows, cols, rng.randint(0, most))]


def outside(rng, rows, cols):
    places = [(rng.choice([-1, rows]), rng.randrange(cols)), (rng.randrange(rows), rng.choice([-1, cols]))]
    return [(place, OUTSIDE, (rng.choice([0, 1, 2, 2, 3, "?"]),)) for place in places if rng.random() < 0.4]


def bridge(rng, rows, cols):
    while True:
        (r, c), (y, x) = scatter(rng, rows, cols, 2)
        if abs(r - y) + abs(c - x) > 1 and (r == y or c == x or abs(r - y) == abs(c - x)):
            upright = [(row, c) for row in range(r, y, 1 if y > r else -1)]
            return Clue(BRIDGE, (*upright, *((y, col) for col in range(c, x, 1 if x > c else -1)), (y, x)))


def bank(rng, most):
    return tuple(map(parse_shape, rng.choices(["#", "#", "##", "##/#.", "###", "###/.#."], k=rng.randint(1, most))))


def kurodoko(rng, rows, cols):
    return make("kurodoko", rows, cols, numbers(rng, rows, cols, [1, 2, 3, 4, 5, 6, "?"]))


def sundoko(rng, rows, cols):
    bridges = [bridge(rng, rows, cols) for _ in range(rng.choice([1, 1, 2]))]
    return make("sundoko", rows, cols, numbers(rng, rows, cols, [2, 3, 4], 1) + bridges)


def snake(rng, rows, cols):
    return make("snake", rows, cols, some(rng, rows, cols, BLACK, WHITE, most=2) + outside(rng, rows, cols))


def shape(rng, rows, cols):
    clues = some(rng, rows, cols, SHADED, UNSHADED) + outside(rng, rows, cols)
    return make("shape", rows, cols, clues, shapes=bank(rng, 3))


def sss(rng, rows, cols):
    clues = some(rng, rows, cols, BLACK, WHITE) + outside(rng, rows, cols)
    bridges = [bridge(rng, rows, cols)] if rng.random() < 0.8 else []
    return make("sss", rows, cols, clues + numbers(rng, rows, cols, [1, 2], 1) + bridges, shapes=bank(rng, 2)[1:])


def nurikabe(rng, rows, cols):
    return make("nurikabe", rows, cols, numbers(rng, rows, cols, [1, 2, 3, 4, 5, 7, "?", "?"], 3, 1))


def cave(rng, rows, cols):
    return make("cave", rows, cols, numbers(rng, rows, cols, [1, 2, 3, 4, 5, "?"]))


def tapa(rng, rows, cols):
    choices = [(0,), (2,), (3,), (5,), (8,), ("?",), (1, 1), (2, 1), ("?", 1), ("?", "?"), (1, 1, "?")]
    clues = zip(scatter(rng, rows, cols, rng.randint(1, 2)), rng.sample(choices, 2), strict=False)
    return make("tapa", rows, cols, [(cell, LIST if each[1:] else NUMBER, each) for cell, each in clues])


def hitori(rng, rows, cols):
    return make("hitori", rows, cols, numbers(rng, rows, cols, [0, 1, 2, "?"], rows * cols, 4))


def norinori(rng, rows, cols):
    return make("norinori", rows, cols, borders=random_borders(rng, rows, cols, rng.randint(1, 3)))


def nurimisaki(rng, rows, cols):
    return make("nurimisaki", rows, cols, numbers(rng, rows, cols, [2, 3, 4, "?", "?"], 3))


def nurimaze(rng, rows, cols):
    kinds = [START, GOAL, *rng.choices([WHITE, TRIANGLE], k=rng.randint(0, 2))]
    clues = zip(scatter(rng, rows, cols, len(kinds)), kinds, strict=True)
    return make("nurimaze", rows, cols, clues, borders=random_borders(rng, rows, cols, rows * cols - 2))


DRAWS = {shading: [kurodoko, sundoko, snake, shape, sss]}
DRAWS[shading_classics] = [nurikabe, cave, tapa, hitori, norinori, nurimisaki, nurimaze]
CASES = [
    pytest.param(draw, getattr(family, draw.__name__), id=draw.__name__) for family in DRAWS for draw in DRAWS[family]
]


@pytest.mark.parametrize(("draw", "referee"), CASES)
def test_encoding_agrees_with_referee(draw, referee):
    rng = Random(3)
    counts = (assert_agrees(draw(rng, *size), referee, all_shadings(*size)) for size in SIZES * 10)
    assert sum(islice(counts, 6)) or any(counts), "no puzzle had a solution, so the test shows little"


def test_a_shape_may_touch_its_own_corner():
    puzzle = make("shape", 3, 4, shapes=(parse_shape("###/#.#/##."),))
    assert assert_agrees(puzzle, shading.shape, all_shadings(3, 4)) == 8


@cache
def matching_shadings(rows, width):
    """Every shading of two subgrids side by side that matches at their seam."""
    return [
        Grid(shade | {(r, width) for r, c in shade if c == width - 1})
        for shade in subsets((r, c) for r in range(rows) for c in range(2 * width) if c != width)
    ]


def shady_combination(rng, rows, width):
    while True:
        options = {
            "subgrids": (1, 2),
            "each_once": tuple(rng.choices(list(shading.SUBGRID_REFEREES), k=2)),
            "loop_apart": rng.random() < 0.5,
        }
        clues = numbers(rng, rows, 2 * width, [1, 2, 4], 1) + some(rng, rows, 2 * width, WHITE, SHADED)
        borders = random_borders(rng, rows, 2 * width, rng.randint(1, 2))
        try:
            return make("shady-combination", rows, 2 * width, clues, borders=borders, options=options)
        except InputError:
            continue


def test_shady_combination_agrees_with_referee():
    rng = Random(2)
    puzzles = [shady_combination(rng, 2, 3) for _ in range(8)]
    assert sum(assert_agrees(each, shading.shady_combination, matching_shadings(2, 3)) for each in puzzles)

"""The six basic genres against their referees, on every grid that a small random puzzle allows."""

from random import Random

import pytest

from puzzles.clue_types import BLACK, NUMBER, POINTER, WHITE
from tests.agreement import assert_agrees, make, random_borders, scatter
from tests.referees import basics
from tests.referees.common import Grid, all_cells, all_loops, all_shadings, on_line, subsets


def numbers(rng, rows, cols, values):
    return [(cell, NUMBER, (rng.choice(values),)) for cell in scatter(rng, rows, cols, rng.randint(0, 2))]


def circles(rng, rows, cols, most):
    return [(cell, rng.choice([WHITE, BLACK])) for cell in scatter(rng, rows, cols, rng.randint(0, most))]


def with_dangling_border(rng, rows, cols, regions):
    r, c = rng.randrange(rows - 1), rng.randrange(cols)
    return random_borders(rng, rows, cols, regions) | {((r, c), (r + 1, c))}


def masyu(rng):
    clues = circles(rng, 4, 5, 3) or [((0, 1), WHITE)]
    return make("masyu", 4, 5, clues, options={"full": rng.random() < 0.2}), all_loops(4, 5)


def yajilin(rng):
    cells = scatter(rng, 4, 5, rng.randint(0, 2))
    clues = [(cell, POINTER, (rng.choice([0, 1, 1, "?"]),), rng.choice("nesw")) for cell in cells]
    puzzle = make("yajilin", 4, 5, clues, options={"outside": rng.random() < 0.3})
    free = all_cells(puzzle) - set(cells)
    return puzzle, [loop._replace(shade=frozenset(free - on_line(loop))) for loop in all_loops(4, 5)]


def country_road(rng):
    borders = with_dangling_border(rng, 4, 5, rng.randint(2, 6))
    clues, options = numbers(rng, 4, 5, [1, 2, 3, 4]), {"skip_regions": rng.random() < 0.3}
    return make("country-road", 4, 5, clues, borders=borders, options=options), all_loops(4, 5)


def heyawake(rng):
    rows, cols = rng.choice([(3, 4), (2, 5), (1, 6)])
    borders = random_borders(rng, rows, cols, rng.randint(1, 5))
    return make("heyawake", rows, cols, numbers(rng, rows, cols, [0, 1, 2]), borders=borders), all_shadings(rows, cols)


def lits(rng):
    puzzle = make("lits", 3, 5, numbers(rng, 3, 5, [1, 1, 1, 0]), borders=with_dangling_border(rng, 3, 5, 2))
    first, second, *_ = [[cells for cells in subsets(region) if len(cells) == 4] for region in puzzle.regions]
    return puzzle, [Grid(shade=a | b) for a in first for b in second]


def yin_yang(rng):
    rows, cols = rng.choice([(3, 4), (2, 5), (1, 5)])
    clues = circles(rng, rows, cols, 2) + numbers(rng, rows, cols, [1, 2, 3])
    return make("yin-yang", rows, cols, clues, borders=random_borders(rng, rows, cols, 3)), all_shadings(rows, cols)


@pytest.mark.parametrize("draw", [masyu, yajilin, country_road, heyawake, lits, yin_yang])
def test_encoding_agrees_with_referee(draw):
    rng, referee = Random(1), getattr(basics, draw.__name__)
    counts = [assert_agrees(puzzle, referee, candidates) for puzzle, candidates in (draw(rng) for _ in range(12))]
    assert any(counts), "no puzzle had a solution, so the test shows little"

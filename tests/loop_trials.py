"""Tiny random puzzles of loop genres, each held against a referee on every answer."""

from functools import cache
from itertools import product
from random import Random

from solvers.catalog import find_ruleset
from tests.agreement import assert_agrees, make, random_borders, scatter
from tests.referees.common import Grid, all_cells, all_loops, link, on_line, subsets


def loops(puzzle):
    return all_loops(puzzle.rows, puzzle.cols)


def loops_with_the_rest_shaded(puzzle, spared=()):
    return [grid._replace(shade=frozenset(all_cells(puzzle) - on_line(grid) - set(spared))) for grid in loops(puzzle)]


def edge_loops(puzzle):
    def side(a, b):
        return link(a, (a[0] - 1, a[1]) if a[0] == b[0] else (a[0], a[1] - 1))

    on_corners = all_loops(puzzle.rows + 1, puzzle.cols + 1)
    return [Grid(edges=frozenset(side(a, b) for a, b in grid.lines)) for grid in on_corners]


@cache
def all_lines(rows, cols):
    cells = set(product(range(rows), range(cols)))
    sides = [((r, c), other) for r, c in cells for other in ((r + 1, c), (r, c + 1)) if other in cells]
    return [Grid(lines=lines) for lines in subsets(sides)]


@cache
def closed_lines(rows, cols):
    """Every drawing in which no line stops or branches: the outline of some of the squares between cell centres."""
    drawings = []
    for squares in subsets(product(range(rows - 1), range(cols - 1))):
        lines = set()
        for r, c in squares:
            corners = (r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)
            lines ^= set(map(link, corners, corners[1:] + corners[:1]))
        drawings.append(Grid(lines=frozenset(lines)))
    return drawings


def crossing_loops(puzzle):
    return closed_lines(puzzle.rows, puzzle.cols)


def assert_trials_agree(
    referee, faces, *, counts=(1, 2), regions=(), options=(), answers=loops, sizes=((3, 4), (4, 3))
):
    """Every face, a clue type's id with its values and directions, is tried at each size, among others at random."""
    rules, rng, solvable = referee.__name__.replace("_", "-"), Random(0), 0
    types = find_ruleset(rules).genre.clue_types
    for (rows, cols), count, face in product(sizes, counts, faces):
        placed = zip(scatter(rng, rows, cols, count), [face, *rng.choices(faces, k=count)], strict=False)
        clues = [(cell, types[kind], *rest) for cell, (kind, *rest) in placed]
        borders = random_borders(rng, rows, cols, rng.choice(regions)) if regions else frozenset()
        chosen = {option: rng.random() < 0.3 for option in options}
        puzzle = make(rules, rows, cols, clues, borders=borders, options=chosen)
        solvable += bool(assert_agrees(puzzle, referee, answers(puzzle)))
    assert solvable > 1


def numbers(*values, kind="NUMBER"):
    return [(kind, (value,)) for value in values]

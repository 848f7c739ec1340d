"""The genres answered in digits or symbols: against their referees, and with clues that make no sense."""

from functools import cache
from itertools import islice, permutations, product
from random import Random

import pytest

from puzzles.clue_types import NUMBER, OUTSIDE, SHADED, SUMS
from puzzles.errors import InputError
from solvers.catalog import find_ruleset
from tests.agreement import as_grid, assert_agrees, make, random_borders, scatter, solutions
from tests.referees import placement
from tests.referees.common import Grid, all_cells, clues, subsets


def digit_grid(rows):
    return Grid(digits=frozenset(((r, c), x) for r, row in enumerate(rows) for c, x in enumerate(row) if x))


def star_grid(cells):
    return Grid(marks=frozenset((cell, "*") for cell in cells))


@cache
def latin_squares(size):
    squares = [[]]
    for _ in range(size):
        rows = list(permutations(range(1, size + 1)))
        squares = [[*top, row] for top in squares for row in rows if all(all(map(int.__ne__, row, x)) for x in top)]
    return list(map(digit_grid, squares))


def givens(rng, values):
    return [(cell, NUMBER, (rng.choice(values),)) for cell in scatter(rng, 4, 4, rng.randint(0, 2))]


def walls(rng, rows, cols, count):
    return [(cell, NUMBER, (rng.choice([0, 1, 2, *"????"]),)) for cell in scatter(rng, rows, cols, count)]


def white_cells(puzzle):
    return sorted(all_cells(puzzle) - set(clues(puzzle, "SHADED", "NUMBER", "SUMS")))


def sudoku(rng):
    labels = rng.choice([None, ["aaab", "cabb", "ccdb", "cddd"], ["aabb", "aabb", "cccc", "dddd"]])
    sides = make("sudoku", 4, 4).pairs if labels else ()
    borders = frozenset((a, b) for a, b in sides if labels[a[0]][a[1]] != labels[b[0]][b[1]])
    return make("sudoku", 4, 4, givens(rng, [1, 2, 3, 4]), borders=borders), latin_squares(4)


def skyscrapers(rng):
    places = rng.sample([place for i in range(4) for place in ((-1, i), (4, i), (i, -1), (i, 4))], 3)
    outside = [(place, OUTSIDE, (rng.choice([1, 2, 2, 3, 3, 4, "?"]),)) for place in places]
    return make("skyscrapers", 4, 4, outside + givens(rng, [1, 2, 3, 4, "?"])), latin_squares(4)


def kakuro(rng):
    def total(most):
        return rng.choice([0, rng.randint(1, most)])

    if rng.random() < 0.5:
        found = [((0, 0), SUMS, (total(10), total(10))), ((0, 2), SHADED), ((1, 2), SHADED)]
    else:
        found = [((0, 0), SUMS, (total(10), 0)), ((0, 1), SHADED), ((0, 2), SUMS, (total(10), 0))]
    puzzle = make("kakuro", 2, 3, [*found, ((1, -1), OUTSIDE, (rng.randint(2, 20),))])
    cells = white_cells(puzzle)
    fillings = product(range(1, 10), repeat=len(cells))
    return puzzle, [Grid(digits=frozenset(zip(cells, digits, strict=True))) for digits in fillings]


def akari(rng):
    puzzle = make("akari", 3, 4, walls(rng, 3, 4, rng.randint(2, 4)))
    return puzzle, map(star_grid, subsets(white_cells(puzzle)))


def star_battle(rng):
    puzzle = make("star-battle", 6, 6, borders=random_borders(rng, 6, 6, rng.choice([1, 6, 6, 6])))
    return puzzle, [star_grid(enumerate(columns)) for columns in permutations(range(6))]


def shakashaka(rng):
    puzzle = make("shakashaka", 2, 3, walls(rng, 2, 3, rng.randint(1, 2)))
    cells = white_cells(puzzle)
    fillings = (zip(cells, marks, strict=True) for marks in product(".1234", repeat=len(cells)))
    return puzzle, [Grid(marks=frozenset(item for item in filling if item[1] != ".")) for filling in fillings]


@pytest.mark.parametrize("draw", [sudoku, skyscrapers, kakuro, akari, star_battle, shakashaka])
def test_encoding_agrees_with_referee(draw):
    rng, referee = Random(1), getattr(placement, draw.__name__)
    counts = [assert_agrees(puzzle, referee, candidates) for puzzle, candidates in (draw(rng) for _ in range(10))]
    assert any(counts), "no puzzle had a solution, so the test shows little"


def test_sudoku_leaves_a_question_mark_empty():
    gaps = [((r, 3), NUMBER, ("?",)) for r in range(4)]
    top = [((r, c), NUMBER, (x,)) for r, row in enumerate([(1, 2, 3), (3, 4, 1)]) for c, x in enumerate(row)]
    puzzle, bottoms = make("sudoku", 4, 4, gaps + top), product(permutations(range(1, 5), 3), repeat=2)
    assert assert_agrees(puzzle, placement.sudoku, [digit_grid([(1, 2, 3), (3, 4, 1), *rows]) for rows in bottoms])
    assert "? stays empty" in find_ruleset("sudoku").describe(puzzle)


def test_akari_agrees_in_open_space(monkeypatch):
    monkeypatch.setattr("solvers.lemmas.lighting._MAX_SHORT_RUN", 1)
    rng = Random(2)
    assert sum(assert_agrees(puzzle, placement.akari, grids) for puzzle, grids in (akari(rng) for _ in range(10)))


@pytest.mark.parametrize(
    ("puzzle", "referee"),
    [
        (make("shakashaka", 6, 7, [((0, 0), SHADED), ((3, 4), SHADED)]), placement.shakashaka),
        (make("star-battle", 9, 9, options={"stars": 2}), placement.star_battle),
        (make("akari", 18, 19, [((4, 5), NUMBER, (2,))]), placement.akari),
        (make("sudoku", 6, 6), placement.sudoku),
    ],
)
def test_solutions_of_larger_grids_pass_the_referee(puzzle, referee):
    grids = [as_grid(puzzle, marks) for marks in islice(solutions(puzzle), 60)]
    assert len(grids) > 1
    assert not [fault for grid in grids for fault in referee(puzzle, grid)]


@pytest.mark.parametrize(
    ("rules", "size", "found", "parts", "complaint"),
    [
        ("sudoku", (4, 6), [], {}, "square grid"),
        ("sudoku", (49, 49), [], {}, "at most 36"),
        ("sudoku", (4, 4), [((0, 1), NUMBER, (5,))], {}, "5 at r1c2"),
        ("sudoku", (4, 4), [], {"borders": frozenset({((0, 0), (0, 1))})}, "16 cells"),
        ("skyscrapers", (4, 4), [((-1, 1), OUTSIDE, (0,))], {}, "top of column 2"),
        ("kakuro", (2, 10), [], {}, "r1c1 to r1c10"),
        ("kakuro", (2, 3), [((0, 3), OUTSIDE, (7,))], {}, "after its run"),
        ("kakuro", (2, 3), [((1, 0), SUMS, (7, 0))], {}, "no white cell"),
        ("akari", (2, 3), [((0, 0), NUMBER, (5,))], {}, "0 to 4"),
        ("star-battle", (6, 6), [], {"options": {"stars": 2}}, "at most 1"),
        ("star-battle", (6, 6), [], {"borders": random_borders(Random(1), 6, 6, 5)}, "it has 5"),
    ],
)
def test_senseless_clues_are_refused(rules, size, found, parts, complaint):
    with pytest.raises(InputError, match=complaint):
        make(rules, *size, found, **parts)

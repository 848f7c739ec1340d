"""Add-ons that fit any genre: what each rules out, and that a modifier loses no stock puzzle's solution."""

from dataclasses import replace
from random import Random

import pytest

from puzzles.clue_types import NUMBER, OUTSIDE, WHITE
from puzzles.errors import InputError
from puzzles.samples import sample_text
from puzzles.tidy import tidy
from solvers.catalog import RULESETS, find_ruleset
from solvers.engine.rule import ruleset_of
from solvers.engine.search import Search
from solvers.loading import load
from solvers.proof import Status, encode, prove
from tests.referees.common import beside, link
from tests.sweeps import one_in
from tests.twists.brute_force import twisted_puzzle
from tests.twists.test_cookbook import WIDE, areas, blocks, can_pair, grid_cells, inside, sides, squares, stars
from tests.words.evaluator import form
from tests.words.every_grid import found
from tests.words.making import regions


def touch_at_a_corner(cells):
    of = {cell: min(area) for area in areas(cells) for cell in area}
    return any(of.get((r + 1, c + across), of[r, c]) != of[r, c] for r, c in cells for across in (-1, 1))


def across_edges(grid):
    of = {cell: block for block in blocks(grid) for cell in block}
    return [(of[a], of[b]) for a, b in grid.edges]


def is_rectangle(block):
    return len(block) == len({r for r, _ in block}) * len({c for _, c in block})


def visited(grid):
    return {cell for line in grid.lines for cell in line}


def counts(cells, axis, length):
    return {sum(cell[axis] == index for cell in cells) for index in range(length)}


KEEPS = {
    "shading + domino-tiling": (WIDE, lambda grid: can_pair(set(grid.shade))),
    "shading + no-ring": ((3, 3), lambda grid: not grid.shade >= grid_cells((3, 3)) - {(1, 1)}),
    "shading + short-runs": (WIDE, lambda grid: 4 not in counts(grid.shade, 0, 2)),
    "shading + areas-apart": ((3, 3), lambda grid: not touch_at_a_corner(grid_cells((3, 3)) - grid.shade)),
    "shading + shaded-areas-apart": ((3, 3), lambda grid: not touch_at_a_corner(grid.shade)),
    "objects + per-line": ((3, 3), lambda grid: counts(stars(grid), 0, 3) == counts(stars(grid), 1, 3) == {2}),
    "shading + per-region": (WIDE, lambda grid: sum(c < 2 for _, c in grid.shade) == 2 == len(grid.shade) - 2),
    "slitherlink + no-2x2": ((2, 3), lambda grid: not any(each <= inside(grid, (2, 3)) for each in squares((2, 3)))),
    "edge-loop + short-straights": ((1, 4), lambda grid: len(inside(grid, (1, 4))) <= 2),
    "loop + no-touch": (
        (3, 4),
        lambda grid: all(link(a, b) in grid.lines for a in visited(grid) for b in visited(grid) & set(beside(a))),
    ),
    "division + shapes-differ": (WIDE, lambda grid: all(form(a) != form(b) for a, b in across_edges(grid))),
    "division + non-consecutive-sizes": (
        WIDE,
        lambda grid: all(abs(len(a) - len(b)) != 1 for a, b in across_edges(grid)),
    ),
    "division + no-four-corners": (
        WIDE,
        lambda grid: all(sum(set(edge) <= square for edge in grid.edges) < 4 for square in squares(WIDE)),
    ),
    "division + no-rectangles": (WIDE, lambda grid: not any(map(is_rectangle, blocks(grid)))),
    "division + all-rectangles": (WIDE, lambda grid: all(map(is_rectangle, blocks(grid)))),
}


@pytest.mark.parametrize("rules", KEEPS)
def test_an_add_on_keeps_just_the_answers_that_it_describes(rules):
    (size, is_right), parts = KEEPS[rules], regions("aabb/aabb") if "region" in rules else {}
    every = found(twisted_puzzle(rules.partition(" + ")[0], "", size))
    assert set() < found(twisted_puzzle(rules, "", size, **parts)) == set(filter(is_right, every)) < every


def test_sheep_are_inside_and_wolves_outside():
    sheep, wolf = (each for each in find_ruleset("edge-loop + inside-outside").genre.clues)
    puzzle = twisted_puzzle("edge-loop + inside-outside", "", (1, 3), [sheep.at((0, 0)), wolf.at((0, 1))])
    assert [inside(grid, (1, 3)) for grid in found(puzzle)] == [{(0, 0)}]


def test_wrong_clues_are_counted_in_each_row_and_column():
    clues = {(0, 0): 3, (0, 1): 2, (1, 0): 2, (1, 1): 1}
    puzzle = twisted_puzzle("slitherlink + wrong-clues", "", (2, 2), [NUMBER.at(*each) for each in clues.items()])
    liars = [{cell for cell, number in clues.items() if sides(grid, cell) != number} for grid in found(puzzle)]
    assert liars
    assert all(each in ({(0, 0), (1, 1)}, {(0, 1), (1, 0)}) for each in liars)


def test_wrong_clues_outside_are_counted_by_side():
    clues = [OUTSIDE.at(cell, 1) for cell in ((-1, 0), (0, -1), (2, 0), (0, 2))]
    assert (
        prove(twisted_puzzle("skyscrapers + wrong-clues", "", (2, 2), clues, options={"liars": 0})).status
        is Status.NONE
    )
    clues = [OUTSIDE.at(cell, 1) for cell in ((-1, 0), (0, -1), (2, 1), (1, 2))]
    assert [
        dict(grid.digits)[0, 0] for grid in found(twisted_puzzle("skyscrapers + wrong-clues", "", (2, 2), clues))
    ] == [1]


def test_with_all_circles_given_no_other_cell_would_take_one():
    clues = [WHITE.at((0, 1)), WHITE.at((1, 1))]
    plain, all_given = (found(twisted_puzzle(rules, "", (2, 4), clues)) for rules in ("masyu", "masyu + all-given"))
    assert (len(plain), [len(grid.lines) for grid in all_given]) == (2, [6])


def test_a_star_battle_may_have_no_regions():
    assert len(found(twisted_puzzle("star-battle + regionless", "", (4, 4)))) == 2


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ("masyu + cipher", "it needs clues with numbers"),
        ("hitori + cipher + off-by-one", "altered already"),
        ("nurikabe + all-given", "bears on more than its own place"),
        ("nurikabe + no-rectangles", "has no blocks"),
        ("sudoku + domino-tiling", "it needs shading"),
    ],
)
def test_a_pair_that_makes_no_sense_is_refused(rules, reason):
    with pytest.raises(InputError, match=reason):
        find_ruleset(rules)


def takes(rules):
    try:
        return find_ruleset(rules)
    except InputError:
        return None


def has_solution(puzzle, solution):
    ruleset_of(puzzle).check(puzzle)
    board = encode(puzzle)
    with Search(board.formula, float("inf")) as search:
        return search.solve(board.literals(solution)) is not None


@pytest.mark.parametrize("genre", one_in(12, {id_: id_ for id_ in RULESETS}))
def test_a_sample_keeps_its_solution_when_its_numbers_are_disguised(genre):
    if not takes(f"{genre} + off-by-one"):
        pytest.skip("it has no numbers to disguise")
    stock, rng = load(sample_text(genre)).puzzle, Random(genre)
    solution = prove(stock).solution

    def disguised(add_on, disguise, **options):
        def written(clue):
            is_number = [isinstance(each, int) and each != clue.type.values.blank for each in clue.values]
            return tuple(disguise(each) if true else each for each, true in zip(clue.values, is_number, strict=True))

        clues = tuple(clue._replace(values=written(clue)) for clue in stock.clues)
        genre_ = find_ruleset(f"{genre} + {add_on}").genre
        return tidy(replace(stock, genre=genre_, clues=clues, options={**stock.options, **options}))

    assert has_solution(
        disguised("off-by-one", lambda number: number + (rng.choice((1, -1)) if number > 1 else 1)), solution
    )
    if takes(f"{genre} + cipher"):
        assert has_solution(
            disguised("cipher", lambda number: chr(ord("A") + number) if number < 9 else number), solution
        )
    if takes(f"{genre} + wrong-in-grid"):  # a lying product could stand for too much
        honest = prove(disguised("wrong-in-grid", int, liars=0), 60)
        assert (honest.status, honest.solution) == (Status.UNIQUE, solution)

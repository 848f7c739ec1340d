"""Each example in the manual means what its words say, by plain Python that shares no code with the language."""

from dataclasses import replace
from itertools import groupby, pairwise, product

import pytest

from puzzles.clue_types import CAGE, NUMBER, OUTSIDE
from puzzles.clues import Clue
from puzzles.samples import sample_text
from puzzles.tidy import tidy
from solvers.catalog import find_ruleset
from solvers.loading import load
from solvers.proof import Status, prove
from tests.corpus import needs_corpus, records
from tests.referees.common import beside, link, pieces
from tests.twists.brute_force import twisted_puzzle
from tests.twists.cookbook import BLOCKS, CLASSICS, TWISTS
from tests.words.evaluator import form
from tests.words.every_grid import found
from tests.words.making import regions

TOO_SLOW = ("Shikaku", 50, 40)  # as the manual says
WIDE, LONG, SQUARE = (2, 4), (3, 4), (4, 4)


def grid_cells(size):
    return set(product(*map(range, size)))


def areas(cells):
    return pieces(cells, lambda a, b: True)


def inside(grid, size):
    return {
        (r, c) for r, c in grid_cells(size) if sum(link((r, x - 1), (r, x)) in grid.edges for x in range(c + 1)) % 2
    }


def blocks(grid):
    return pieces(grid_cells(WIDE), lambda a, b: link(a, b) not in grid.edges)


def around(cell):
    return {(cell[0] + r, cell[1] + c) for r, c in product((-1, 0, 1), repeat=2)} - {cell}


def squares(size):
    return [{(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)} for r, c in grid_cells((size[0] - 1, size[1] - 1))]


def sides(grid, cell):
    return sum(link(cell, other) in grid.edges for other in beside(cell))


def turns(grid, cell):
    used = [link(cell, other) in grid.lines for other in beside(cell)]
    return sum(used) == 2 and used[0] != used[2]


def stars(grid):
    return {cell for cell, _ in grid.marks}


def in_row(cells, row):
    return sorted(c for r, c in cells if r == row)


def rows(grid, size):
    return [[dict(grid.digits).get((r, c), 0) for c in range(size[1])] for r in range(size[0])]


def can_pair(cells):
    return not cells or any(can_pair(cells - {min(cells), other}) for other in beside(min(cells)) if other in cells)


def two_numbers_each(grid):
    clues = {(0, 0): 1, (0, 3): 4}
    islands = areas(grid_cells(WIDE) - grid.shade)
    return len(islands) == 1 and set(clues) <= set(islands[0]) and len(islands[0]) == sum(clues.values())


def hidden_mines(grid):
    every = sorted(grid_cells((2, 3)))
    choices = ({cell for cell, mine in zip(every, flags, strict=True) if mine} for flags in product((0, 1), repeat=6))
    return any(
        len(mines & around((0, 0))) == 1 and grid.shade == {cell for cell in every if mines & set(beside(cell))}
        for mines in choices
    )


def knights(grid):
    def moves(a):
        return sum({abs(a[0] - b[0]), abs(a[1] - b[1])} == {1, 2} for b in grid.shade)

    return all(moves(cell) == 1 for cell in grid.shade)


def first_seen(grid):
    lines = rows(grid, (3, 3))
    return (
        all(sorted(line) == [0, 1, 2] for line in [*lines, *zip(*lines, strict=True)])
        and next(filter(None, lines[0])) == 2
    )


def unlike_neighbours(grid):
    of = {cell: block for block in blocks(grid) for cell in block}
    return all(len(block) <= 3 for block in of.values()) and all(form(of[a]) != form(of[b]) for a, b in grid.edges)


def number(cell, value):
    return cell, NUMBER, (value,)


def drawn(noun, *cells):
    return noun, cells


SNAKE = ((0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (1, 2), (1, 1))
ROOMS = regions("aabb/aabb")

# A size, clues, other parts, the twists that leave just the base, and which of the base's answers are right.
CASES = {
    "Sheep and wolves": (
        (2, 3),
        [drawn('"S"', (0, 0)), drawn('"W"', (0, 1))],
        lambda grid: inside(grid, (2, 3)) & {(0, 0), (0, 1)} == {(0, 0)},
    ),
    "A thin inside": ((2, 3), [], lambda grid: not any(each <= inside(grid, (2, 3)) for each in squares((2, 3)))),
    "Liars": (
        (2, 3),
        [number((0, 0), 3), number((0, 2), 1), number((1, 1), 2)],
        lambda grid: (sides(grid, (0, 0)) == 3) != (sides(grid, (0, 2)) == 1) and sides(grid, (1, 1)) != 2,
        ("edge-loop", ""),
    ),
    "Stars in the loop": (
        (2, 2),
        [number((0, 0), "?")],
        lambda grid: stars(grid) <= inside(grid, (2, 2)) - {(0, 0)} and sorted(r for r, _ in stars(grid)) == [0, 1],
        ("edge-loop", "also place stars"),
    ),
    "Two numbers to an island": (
        WIDE,
        [number((0, 0), 1), number((0, 3), 4)],
        lambda grid: two_numbers_each(grid) and len(areas(grid.shade)) == 1,
        ("shading", ""),
    ),
    "A sea of dominoes": (
        LONG,
        [number((1, 1), 4)],
        lambda grid: can_pair(set(grid.shade)),
        ("nurikabe", "drop shaded-connected"),
    ),
    "Even rooms": (
        WIDE,
        [],
        lambda grid: (
            (left := sum(c < 2 for _, c in grid.shade)) % 2 == len(grid.shade) % 2 == 0 and 2 * left != len(grid.shade)
        ),
    ),
    "Abacus lines": (
        WIDE,
        [drawn("grey line", *SNAKE)],
        lambda grid: all(
            a < b for a, b in pairwise(len(list(run)) for true, run in groupby(SNAKE, grid.shade.__contains__) if true)
        ),
    ),
    "Bent pieces": (
        (2, 5),
        [],
        lambda grid: list(map(form, areas(grid.shade))) == [form([(0, 0), (0, 1), (1, 0)])] * 2,
    ),
    "Knights": (WIDE, [], knights),
    "Hidden mines": ((2, 3), [number((0, 0), 1)], hidden_mines),
    "Short straights": (
        LONG,
        [number((1, 0), 2)],
        lambda grid: (
            sum(turns(grid, (1, c)) for c in range(4)) == 2
            and not any(all(((r, c), (r, c + 1)) in grid.lines for c in range(3)) for r in range(3))
        ),
    ),
    "Two visits": (SQUARE, [], lambda grid: sum(a[1] == 1 and b[1] == 2 for a, b in grid.lines) == 4),
    "Gaps between stars": (
        (1, 6),
        [((0, -1), OUTSIDE, (2,))],
        lambda grid: len(at := in_row(stars(grid), 0)) == 2 and at[1] - at[0] == 3,
    ),
    "Kropki dots": (
        SQUARE,
        [drawn("white dot", (0, 0), (0, 1)), drawn("black dot", (0, 1), (1, 1))],
        lambda grid: abs((at := rows(grid, SQUARE))[0][0] - at[0][1]) == 1 and {at[0][1], at[1][1]} in ({1, 2}, {2, 4}),
    ),
    "Cages and thermometers": (
        SQUARE,
        [Clue(CAGE, ((0, 0), (0, 1)), (5,)), drawn("thermometer", (2, 1), (1, 1), (0, 0))],
        lambda grid: (at := rows(grid, SQUARE))[0][0] + at[0][1] == 5 and at[2][1] < at[1][1] < at[0][0],
    ),
    "The first digit seen": ((3, 3), [((0, -1), OUTSIDE, (2,))], first_seen, ("latin", "digits are 1 to 2, or blank")),
    "Odd and even": (
        (2, 3),
        [],
        lambda grid: (
            len(areas({cell for cell, digit in grid.digits if digit == 2})) <= 1
            and not any((other, digit) in grid.digits for cell, digit in grid.digits for other in beside(cell))
        ),
        ("numbers", "digits are 1 to 3"),
    ),
    "Unlike neighbours": (WIDE, [], unlike_neighbours),
    "Sums in blocks": (
        WIDE,
        [number((0, 0), 1), number((1, 1), 2), number((0, 3), 3)],
        lambda grid: (
            sorted(sorted(set(each) & {(0, 0), (1, 1), (0, 3)}) for each in blocks(grid))
            == [[(0, 0), (1, 1)], [(0, 3)]]
            and not any(len(each) == 1 or set(each) in squares(WIDE) for each in blocks(grid))
        ),
    ),
}
PARTS = {"Even rooms": ROOMS, "Two visits": regions("aabb/aabb/aabb/aabb")}


def test_every_example_is_tried():
    assert (set(CASES), len(TWISTS) + len(CLASSICS)) == (set(TWISTS), BLOCKS)


@pytest.mark.parametrize("title", CASES)
def test_an_example_keeps_just_the_answers_that_it_describes(title):
    (base, lines), (size, clues, is_right, *plain) = TWISTS[title], CASES[title]
    types = {each.noun: each for each in find_ruleset(base, lines).genre.clues}
    clues = [Clue(types[clue[0]], clue[1]) if isinstance(clue[0], str) else clue for clue in clues]
    rules, twists = plain[0] if plain else (base, "")
    every = found(twisted_puzzle(rules, twists, size, clues if rules == "nurikabe" else ()))
    right = set(filter(is_right, every))
    puzzle = twisted_puzzle(base, lines, size, clues, **PARTS.get(title, {}))
    assert set() < right < every
    assert found(puzzle) == right == found(puzzle, explaining=True)


def assert_same_verdict(title, stock):
    typed = tidy(replace(stock, genre=find_ruleset(*CLASSICS[title]).genre, options={}))
    wanted, proof = prove(stock), prove(typed, 60)
    assert proof.status is wanted.status
    assert proof.status is not Status.UNIQUE or proof.solution == wanted.solution


@pytest.mark.parametrize("title", CLASSICS)
def test_a_classic_typed_out_solves_its_sample(title):
    assert_same_verdict(title, load(sample_text(title.lower())).puzzle)


@needs_corpus
@pytest.mark.sweep
@pytest.mark.parametrize("title", CLASSICS)
def test_a_classic_typed_out_agrees_on_published_puzzles(title):
    puzzles = [load(record["url"], title).puzzle for record in records(f"published/{title.lower()}.jsonl")]
    assert puzzles
    for puzzle in (each for each in puzzles if (title, each.rows, each.cols) != TOO_SLOW):
        assert_same_verdict(title, puzzle)

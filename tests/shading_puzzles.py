"""Tiny random puzzles of the shading genres, with `?`, zeros and clues on the rim."""

from itertools import product
from random import Random

from puzzles.clues import Clue, Where
from puzzles.errors import InputError
from puzzles.genre import Part
from solvers.catalog import find_ruleset
from tests.agreement import assert_agrees, make, random_borders
from tests.referees.common import all_shadings

_NUMBERS = (0, 1, 1, 2, 2, 3, 4, "?")
_ATTEMPTS = 500


def places(where, rows, cols):
    """The cells of every clue that could lie so."""
    if where is Where.OUTSIDE:
        return [((r, c),) for r, c in [*product([-1, rows], range(cols)), *product(range(rows), [-1, cols])]]
    if where is Where.CORNER:
        return [tuple(product((r - 1, r), (c - 1, c))) for r, c in product(range(rows + 1), range(cols + 1))]
    return [(cell,) for cell in product(range(rows), range(cols))]


def _random_clue(rng, clue_type, rows, cols):
    written = rng.choices(_NUMBERS, k=rng.randint(clue_type.values.fewest, min(clue_type.values.most, 2)))
    way = rng.choice("nesw") * clue_type.directions.fewest
    return Clue(clue_type, rng.choice(places(clue_type.where, rows, cols)), tuple(written), way)


def random_puzzle(rng, rules, rows, cols, options):
    """The first that the ruleset does not refuse."""
    genre = find_ruleset(rules).genre
    own = [each for each in genre.clues if each.id not in ("SHADED", "UNSHADED")]
    for _ in range(_ATTEMPTS):
        types = rng.choices(own or genre.clues, k=rng.randint(1, 3) if own else 0) + rng.choices(
            genre.clues, k=rng.random() < 0.3
        )
        clues = {(clue := _random_clue(rng, each, rows, cols)).cells: clue for each in types}
        borders = random_borders(rng, rows, cols, rng.randint(1, 4)) if Part.REGIONS in genre.parts else frozenset()
        try:
            return make(rules, rows, cols, clues.values(), borders=borders, options=options)
        except InputError:
            continue
    raise AssertionError(f"{rules} refuses every puzzle")


def assert_seeded_puzzle_agrees(referees, rules, rows, cols, seed, options=None):
    puzzle = random_puzzle(Random(seed), rules, rows, cols, options or {})
    assert assert_agrees(puzzle, getattr(referees, rules.replace("-", "_")), all_shadings(rows, cols))

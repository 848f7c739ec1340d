"""Every answer to a tiny puzzle, by the plain evaluator, which knows no lemma, cut or pruning."""

from functools import cache
from itertools import permutations, product

from puzzles.puzzle import Puzzle
from puzzles.tidy import tidy
from solvers.catalog import find_ruleset
from solvers.engine.rule import ruleset_of
from solvers.language.terms import AllOf
from solvers.twists.rewriting import claims_of
from solvers.words.checks import Checked, Require
from tests.agreement import as_clue
from tests.referees.common import Grid
from tests.words import test_words  # noqa: F401 - it loads every word's evaluator
from tests.words.evaluator import holds
from tests.words.every_grid import every_grid


def twisted_puzzle(rules, twists, size, clues=(), **parts):
    ruleset = find_ruleset(rules, twists)
    puzzle = tidy(Puzzle(ruleset.genre, *size, tuple(map(as_clue, clues)), **parts))
    ruleset.check(puzzle)
    return puzzle


def _claims(puzzle):
    rules = [rule for rule in ruleset_of(puzzle).own_rules if rule.holds_in(puzzle)]
    return [claim for rule in rules for claim in claims_of(rule) if not isinstance(claim, Checked | Require)]


@cache
def blank_answers(base, size):
    """Those of a blank base."""
    if base == "latin":
        squares = product(permutations(range(1, size[0] + 1)), repeat=size[0])
        latin = (rows for rows in squares if all(len(set(column)) == size[0] for column in zip(*rows, strict=True)))
        cells = list(product(range(size[0]), repeat=2))
        return [Grid(digits=frozenset(((r, c), rows[r][c]) for r, c in cells)) for rows in latin]
    puzzle = twisted_puzzle(base, "", size)
    return answers(puzzle, every_grid(puzzle.genre.pens, *size))


def answers(puzzle, candidates):
    whole = AllOf(tuple(_claims(puzzle)))
    return {grid for grid in candidates if holds(whole, puzzle, grid)}

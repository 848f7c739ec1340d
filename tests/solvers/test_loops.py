"""The Masyu variants and the other line genres against their referees."""

from random import Random

import pytest

from puzzles.clue_types import ARROWS, NUMBER, OUTSIDE, PIECE, POINTER, SHADED, WHITE
from puzzles.errors import InputError
from puzzles.marks import Layer, Spot, edge_between, line_between
from solvers.catalog import find_ruleset
from solvers.diagnosis import find_broken
from solvers.engine.rule import Lemma
from solvers.proof import Status, prove
from tests import loop_puzzles
from tests.agreement import assert_agrees, make
from tests.referees import loops

RULESETS = [
    *("deformable-masyu", "regional-masyu", "syuma", "reverse-masyu", "full-masyu", "myopia-masyu", "liar-masyu"),
    *("masyu-pentominoes", "yajilin-shade-myopia", "roman-loop", "slitherlink", "simple-loop", "firefly"),
]


def cases(ruleset, count, seed=1):
    rng, name = Random(seed), ruleset.replace("-", "_")
    for _ in range(count):
        puzzle, grids = getattr(loop_puzzles, name)(rng)
        yield puzzle, getattr(loops, name), grids


def as_marks(grid):
    spots = [Spot(Layer.SHADE, *cell) for cell in grid.shade]
    spots += [line_between(*line) for line in grid.lines] + [edge_between(*edge) for edge in grid.edges]
    return dict.fromkeys(spots, 1)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_encoding_agrees_with_referee(ruleset):
    counts = [assert_agrees(*case) for case in cases(ruleset, 1 if ruleset == "masyu-pentominoes" else 3)]
    assert any(counts), "no puzzle had a solution, so the test shows little"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_grid_that_breaks_one_rule_is_told_which(ruleset):
    own = {rule.name for rule in find_ruleset(ruleset).rules if not isinstance(rule, Lemma)}
    unseen = own - find_ruleset("masyu").names - find_ruleset("yajilin").names
    for puzzle, referee, grids in cases(ruleset, 40):
        solution = prove(puzzle).solution
        for grid in grids if solution else ():
            faults = set(referee(puzzle, grid))
            if len(faults) == 1 and faults <= unseen:
                drawing = dict.fromkeys(solution, 0) | as_marks(grid)
                assert faults <= {reason.rule for reason in find_broken(puzzle, solution, drawing)}, (puzzle, grid)
                unseen -= faults
            if not unseen:
                return
    pytest.fail(f"no grid broke only {unseen}")


@pytest.mark.parametrize(
    ("ruleset", "clue", "complaint"),
    [
        ("roman-loop", ((1, 1), PIECE, (), "nes"), "stops or branches"),
        ("roman-loop", ((0, 1), PIECE, (), "ns"), "runs off the grid"),
        ("slitherlink", ((1, 1), NUMBER, (5,)), "Use 0 to 4"),
        ("firefly", ((1, 1), NUMBER, (2,)), "no dot"),
        ("firefly", ((0, 1), POINTER, (2,), "n"), "off the grid"),
        ("yajilin-shade-myopia", ((1, 1), NUMBER, (2,)), "no arrow"),
    ],
)
def test_senseless_clues_are_refused(ruleset, clue, complaint):
    with pytest.raises(InputError, match=complaint):
        make(ruleset, 3, 4, [clue])


@pytest.mark.parametrize(
    ("ruleset", "clues", "options"),
    [
        ("roman-loop", [((-1, 1), OUTSIDE, (99_999,))], {}),
        ("firefly", [((1, 1), POINTER, (99_999,), "e")], {}),
        ("regional-masyu", [], {"turns": 99_999}),
        ("myopia-masyu", [((0, 1), ARROWS, (), "n")], {}),
        ("simple-loop", [((0, 0), SHADED), ((1, 9), SHADED)], {}),
    ],
)
def test_impossible_puzzles_have_no_solution(ruleset, clues, options):
    assert prove(make(ruleset, 14, 16, clues, options=options), 20).status is Status.NONE


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_single_cell_holds_no_loop(ruleset):
    clues = [((0, 0), WHITE)] if WHITE in find_ruleset(ruleset).genre.clues else []
    needs_none = ruleset in ("slitherlink", "firefly", "yajilin-shade-myopia")
    assert prove(make(ruleset, 1, 1, clues)).status is (Status.UNIQUE if needs_none else Status.NONE)

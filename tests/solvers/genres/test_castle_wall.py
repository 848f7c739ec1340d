"""Castle Wall, against its referee and puzz.link."""

from itertools import product
from random import Random

import pytest

from puzzles.errors import InputError
from solvers.catalog import find_ruleset
from solvers.loading import load
from tests.agreement import assert_agrees, make, scatter
from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.referees import castle_wall
from tests.referees.common import all_loops
from tests.site_verdicts import assert_boards_agree, assert_links_agree

BREACHES = [
    Breach("castle-wall", "loop-path", ".../...", {"lines": "11 13 23 21 11, 12 22"}),
    Breach("castle-wall", "one-loop", "..../....", {"lines": "11 12 22 21 11, 13 14 24 23 13"}),
    Breach("castle-wall", "clues-off-loop", "g../...", {"lines": "11 13 23 21 11"}),
    Breach("castle-wall", "wall-sides", "..../.o../....", {"lines": "13 14 24 23 13"}),
    Breach("castle-wall", "wall-sides", "..../.*../....", {"lines": "11 13 33 31 11"}),
    Breach("castle-wall", "arrow-length", "*2> . . ./. . . .", {"lines": "13 14 24 23 13"}),
]


@pytest.mark.parametrize(("rows", "cols"), [(3, 4), (4, 3), (3, 5)])
def test_every_loop_is_judged_alike(rows, cols):
    rng, accepted = Random(rows * cols + rows), set()
    for wall, values in product(find_ruleset("castle-wall").genre.clues, [(), ("?",), (0,), (1,), (2,)]):
        for cell in (1, 1), *scatter(rng, rows, cols, 1):
            puzzle = make("castle-wall", rows, cols, [(cell, wall, values, rng.choice("nesw") if values else "")])
            if assert_agrees(puzzle, castle_wall.castle_wall, all_loops(rows, cols)):
                accepted |= {wall.id, values}
    assert accepted >= {"WHITE_WALL", "BLACK_WALL", "GREY_WALL", (), ("?",), (0,), (1,)}


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, castle_wall)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('grid = "o2 . ."', "The 2 at r1c1 has no arrow"),
    ],
)
def test_a_senseless_clue_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        load(text, "castle-wall")


@needs_corpus
def test_published_verdicts_agree():
    assert_links_agree("castle")
    assert_boards_agree("castle", castle_wall.castle_wall, refused={"anNoArrow"})

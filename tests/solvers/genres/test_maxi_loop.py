"""Maxi Loop, against its referee and puzz.link."""

import pytest

from puzzles.errors import InputError
from solvers.loading import load
from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.loop_trials import (
    assert_trials_agree,
    numbers,
)
from tests.referees import loop_regions
from tests.site_verdicts import assert_boards_agree

BREACHES = [
    Breach("maxi-loop", "loop-path", ".../...", {"lines": "11 13 23 21 11, 12 22"}),
    Breach("maxi-loop", "one-loop", "..../....", {"lines": "11 12 22 21 11, 13 14 24 23 13"}),
    Breach("maxi-loop", "visit-all", ".../...", {"lines": "11 12 22 21 11"}),
    Breach(
        "maxi-loop",
        "longest-stay",
        "3.../..../..../....",
        {"lines": "11 14 44 41 31 33 23 21 11"},
        "aabb/aabb/bbbb/bbbb",
    ),
]


def test_every_answer_is_judged_alike():
    assert_trials_agree(loop_regions.maxi_loop, numbers(1, 2, 3, 4, 5, "?"), counts=[1], regions=[2, 3, 4])


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_regions)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


def test_a_senseless_clue_is_refused():
    with pytest.raises(InputError, match="1 or more"):
        load('grid = "0 . ."', "maxi-loop")


@needs_corpus
def test_the_sites_boards_are_judged_alike():
    assert_boards_agree("maxi", loop_regions.maxi_loop)

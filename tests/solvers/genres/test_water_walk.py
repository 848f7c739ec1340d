"""Water Walk, against its referee and puzz.link."""

import pytest

from puzzles.errors import InputError
from solvers.loading import load
from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.loop_trials import (
    assert_trials_agree,
    numbers,
)
from tests.referees import loop_crossings
from tests.site_verdicts import assert_boards_agree

BREACHES = [
    Breach("water-walk", "loop-path", ".../...", {"lines": "11 13 23 21 11, 12 22"}),
    Breach("water-walk", "one-loop", "..../....", {"lines": "11 12 22 21 11, 13 14 24 23 13"}),
    Breach("water-walk", "full-option", ".../...", {"lines": "11 12 22 21 11"}, "", "[options]\nfull = true"),
    Breach("water-walk", "short-wades", ".~~/..~", {"lines": "11 13 23 21 11"}),
    Breach("water-walk", "clues-on-loop", "..?/...", {"lines": "11 12 22 21 11"}),
    Breach("water-walk", "walk-length", "3~./...", {"lines": "11 13 23 21 11"}),
]


def test_every_answer_is_judged_alike():
    assert_trials_agree(
        loop_crossings.water_walk, [("WATER",)] * 4 + numbers(1, 2, 3, "?"), counts=[2, 4], options=["full"]
    )


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_crossings)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


def test_a_senseless_clue_is_refused():
    with pytest.raises(InputError, match="is on water"):
        load('grid = "~&2 . ."', "water-walk")


@needs_corpus
def test_the_sites_boards_are_judged_alike():
    assert_boards_agree("waterwalk", loop_crossings.water_walk)

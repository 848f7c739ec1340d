"""Shingoki, against its referee."""

import pytest

from puzzles.errors import InputError
from solvers.loading import load
from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.loop_trials import (
    assert_trials_agree,
    numbers,
)
from tests.referees import loop_clues

BREACHES = [
    Breach("shingoki", "loop-path", ".../...", {"lines": "11 13 23 21 11, 12 22"}),
    Breach("shingoki", "one-loop", "..../....", {"lines": "11 12 22 21 11, 13 14 24 23 13"}),
    Breach("shingoki", "clues-on-loop", "..*/...", {"lines": "11 12 22 21 11"}),
    Breach("shingoki", "white-straight", ".o./...", {"lines": "11 12 22 21 11"}),
    Breach("shingoki", "black-turns", ".*./...", {"lines": "11 13 23 21 11"}),
    Breach("shingoki", "arm-total", "*2 . ./. . .", {"lines": "11 13 23 21 11"}),
]


def test_every_answer_is_judged_alike():
    assert_trials_agree(
        loop_clues.shingoki,
        [
            ("WHITE_CIRCLE",),
            ("BLACK_CIRCLE",),
            *numbers(2, 3, "?", kind="WHITE_CIRCLE"),
            *numbers(2, 3, 4, kind="BLACK_CIRCLE"),
        ],
    )


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_clues)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


def test_a_senseless_clue_is_refused():
    with pytest.raises(InputError, match="2 or more"):
        load('grid = "*0 . ."', "shingoki")

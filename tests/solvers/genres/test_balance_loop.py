"""Balance Loop, against its referee and puzz.link."""

import pytest

from puzzles.errors import InputError
from solvers.loading import load
from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.loop_trials import (
    assert_trials_agree,
    numbers,
)
from tests.referees import loop_clues
from tests.site_verdicts import assert_boards_agree

BREACHES = [
    Breach("balance-loop", "loop-path", ".../...", {"lines": "11 13 23 21 11, 12 22"}),
    Breach("balance-loop", "one-loop", "..../....", {"lines": "11 12 22 21 11, 13 14 24 23 13"}),
    Breach("balance-loop", "full-option", ".../...", {"lines": "11 12 22 21 11"}, "", "[options]\nfull = true"),
    Breach("balance-loop", "clues-on-loop", "..o/...", {"lines": "11 12 22 21 11"}),
    Breach("balance-loop", "white-balanced", "o../...", {"lines": "11 13 23 21 11"}),
    Breach("balance-loop", "black-unbalanced", ".*../....", {"lines": "11 13 23 21 11"}),
    Breach("balance-loop", "arm-total", "*4 . . ./. . . .", {"lines": "11 13 23 21 11"}),
]


def test_every_answer_is_judged_alike():
    assert_trials_agree(
        loop_clues.balance_loop,
        [
            ("WHITE_CIRCLE",),
            ("BLACK_CIRCLE",),
            *numbers(2, 3, "?", kind="WHITE_CIRCLE"),
            *numbers(2, 3, 4, kind="BLACK_CIRCLE"),
        ],
        options=["full"],
    )


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_clues)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


def test_a_senseless_clue_is_refused():
    with pytest.raises(InputError, match="2 or more"):
        load('grid = "o1 . ."', "balance-loop")


@needs_corpus
def test_the_sites_boards_are_judged_alike():
    assert_boards_agree("balance", loop_clues.balance_loop)

"""Tapa-Like Loop, against its referee and puzz.link."""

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
    Breach("tapa-like-loop", "loop-path", ".../...", {"lines": "11 13 23 21 11, 12 22"}),
    Breach("tapa-like-loop", "one-loop", "..../....", {"lines": "11 12 22 21 11, 13 14 24 23 13"}),
    Breach("tapa-like-loop", "clues-off-loop", "?../.../...", {"lines": "11 12 22 21 11"}),
    Breach("tapa-like-loop", "ring-passes", "0.../....", {"lines": "12 13 23 22 12"}),
]


def test_every_answer_is_judged_alike():
    assert_trials_agree(
        loop_clues.tapa_like_loop,
        [*numbers(0, 1, 2, 3, 5, 8, "?"), ("LIST", (2, 2)), ("LIST", (1, "?")), ("LIST", ("?", "?"))],
    )


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_clues)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


def test_a_senseless_clue_is_refused():
    with pytest.raises(InputError, match="Use 0 only alone"):
        load('grid = "0,2 . ."', "tapa-like-loop")


@needs_corpus
def test_the_sites_boards_are_judged_alike():
    assert_boards_agree("tapaloop", loop_clues.tapa_like_loop)

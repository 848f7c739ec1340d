"""Nagenawa, against its referee and puzz.link."""

import pytest

from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.loop_trials import (
    assert_trials_agree,
    crossing_loops,
    numbers,
)
from tests.referees import loop_crossings
from tests.site_verdicts import assert_boards_agree

BREACHES = [
    Breach("nagenawa", "loop-paths", ".../...", {"lines": "11 13 23 21 11, 12 22"}),
    Breach("nagenawa", "rectangles", ".../.../...", {"lines": "11 12 32 33 23 21 11"}),
    Breach("nagenawa", "region-loop-count", "4../...", {"lines": "11 13 23 21 11"}),
]


def test_every_answer_is_judged_alike():
    assert_trials_agree(
        loop_crossings.nagenawa,
        numbers(0, 1, 2, 4, "?"),
        counts=[1],
        regions=[2, 3],
        sizes=[(3, 4), (4, 3)],
        answers=crossing_loops,
    )


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_crossings)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


@needs_corpus
def test_the_sites_boards_are_judged_alike():
    assert_boards_agree("nagenawa", loop_crossings.nagenawa)

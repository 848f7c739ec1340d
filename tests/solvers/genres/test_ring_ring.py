"""Ring-Ring, against its referee and puzz.link."""

import pytest

from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.loop_trials import (
    assert_trials_agree,
    crossing_loops,
)
from tests.referees import loop_crossings
from tests.site_verdicts import assert_boards_agree

BREACHES = [
    Breach("ring-ring", "loop-paths", ".../...", {"lines": "11 13 23 21 11, 12 22"}),
    Breach("ring-ring", "rectangles", "..../..../..../....", {"lines": "11 14 44 41 31 33 23 21 11"}),
    Breach("ring-ring", "visit-all", ".../...", {"lines": "11 12 22 21 11"}),
    Breach("ring-ring", "clues-off-loop", "..#/..#", {"lines": "11 13 23 21 11"}),
]


def test_every_answer_is_judged_alike():
    assert_trials_agree(loop_crossings.ring_ring, [("SHADED",)] * 2, counts=[0, 2, 4], answers=crossing_loops)


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_crossings)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


@needs_corpus
def test_the_sites_boards_are_judged_alike():
    assert_boards_agree("ringring", loop_crossings.ring_ring)

"""Barns, against its referee and puzz.link."""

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
    Breach("barns", "crossing-path", ".../...", {"lines": "11 13 23 21 11, 12 22"}),
    Breach("barns", "one-crossing-loop", "..../....", {"lines": "11 12 22 21 11, 13 14 24 23 13"}),
    Breach("barns", "visit-all", ".../...", {"lines": "11 12 22 21 11"}),
    Breach("barns", "straight-on-ice", ".~../..../....", {"lines": "11 12 22 23 13 14 34 31 11"}),
    Breach("barns", "cross-on-ice", "..../..../..../....", {"lines": "11 12 42 41 31 33 43 44 14 13 23 21 11"}),
    Breach("barns", "walls", "..../..../....", {"lines": "11 12 22 23 13 14 34 31 11"}, "", 'borders = ["r1c2 r2c2"]'),
]


def test_every_answer_is_judged_alike():
    assert_trials_agree(
        loop_crossings.barns,
        [("ICE",)] * 3,
        counts=[1, 2],
        regions=[1, 1, 1, 2],
        answers=crossing_loops,
    )


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_crossings)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


@needs_corpus
def test_the_sites_boards_are_judged_alike():
    assert_boards_agree("barns", loop_crossings.barns)

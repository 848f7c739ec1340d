"""Dotchi-Loop, against its referee and puzz.link."""

import pytest

from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.loop_trials import (
    assert_trials_agree,
)
from tests.referees import loop_regions
from tests.site_verdicts import assert_boards_agree

BREACHES = [
    Breach("dotchi-loop", "loop-path", ".../...", {"lines": "11 13 23 21 11, 12 22"}),
    Breach("dotchi-loop", "one-loop", "..../....", {"lines": "11 12 22 21 11, 13 14 24 23 13"}),
    Breach("dotchi-loop", "clues-on-loop", "..o/...", {"lines": "11 12 22 21 11"}),
    Breach("dotchi-loop", "clues-off-loop", "..*/...", {"lines": "11 13 23 21 11"}),
    Breach("dotchi-loop", "circles-alike", "oo./...", {"lines": "11 13 23 21 11"}),
]


def test_every_answer_is_judged_alike():
    assert_trials_agree(
        loop_regions.dotchi_loop, [("WHITE",), ("WHITE",), ("BLACK",)], counts=[2, 4], regions=[1, 2, 3]
    )


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_regions)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


@needs_corpus
def test_the_sites_boards_are_judged_alike():
    assert_boards_agree("dotchi", loop_regions.dotchi_loop)

"""Moon or Sun, against its referee and puzz.link."""

import pytest

from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.loop_trials import (
    assert_trials_agree,
)
from tests.referees import loop_regions
from tests.site_verdicts import assert_boards_agree

BREACHES = [
    Breach("moon-or-sun", "loop-path", "o../...", {"lines": "11 13 23 21 11, 12 22"}),
    Breach("moon-or-sun", "one-loop", "o.../....", {"lines": "11 12 22 21 11, 13 14 24 23 13"}),
    Breach("moon-or-sun", "one-pass", "o.../.*../....", {"lines": "11 12 22 23 13 14 34 31 11"}, "abba/abaa/aaaa"),
    Breach("moon-or-sun", "moons-or-suns", "o.*/...", {"lines": "11 13 23 21 11"}),
    Breach("moon-or-sun", "moons-or-suns", "o.o/...", {"lines": "11 12 22 21 11"}),
    Breach("moon-or-sun", "take-turns", "o.o/.*./...", {"lines": "11 13 33 31 11"}, "aab/aab/aab"),
]


def test_every_answer_is_judged_alike():
    assert_trials_agree(loop_regions.moon_or_sun, [("WHITE",), ("BLACK",)] * 3, counts=[3, 5], regions=[1, 2, 2, 4])


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_regions)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


@needs_corpus
def test_the_sites_boards_are_judged_alike():
    assert_boards_agree("moonsun", loop_regions.moon_or_sun)

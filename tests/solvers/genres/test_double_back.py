"""Double Back, against its referee and puzz.link."""

import pytest

from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.loop_trials import (
    assert_trials_agree,
)
from tests.referees import loop_regions
from tests.site_verdicts import assert_boards_agree

BREACHES = [
    Breach(
        "double-back",
        "loop-path",
        "..../..../..../....",
        {"lines": "11 14 44 41 31 33 23 21 11, 13 23"},
        "aabb/aabb/aabb/aabb",
    ),
    Breach(
        "double-back",
        "one-loop",
        "..../..../..../....",
        {"lines": "11 14 24 21 11, 31 34 44 41 31"},
        "aabb/aabb/aabb/aabb",
    ),
    Breach(
        "double-back",
        "visit-all",
        "..../..../..../....",
        {"lines": "11 14 44 42 32 33 23 21 11"},
        "aabb/aabb/aabb/aabb",
    ),
    Breach(
        "double-back",
        "clues-off-loop",
        "..../..../..../##..",
        {"lines": "11 41 42 22 23 43 44 14 11"},
        "aaaa/aaaa/bbbb/bbbb",
    ),
    Breach(
        "double-back",
        "two-passes",
        "..../..../..../....",
        {"lines": "11 41 44 14 13 33 32 12 11"},
        "aabb/aabb/aabb/aabb",
    ),
]


def test_every_answer_is_judged_alike():
    assert_trials_agree(
        loop_regions.double_back, [("SHADED",)] * 15, counts=[0, 2], regions=[2, 3], sizes=[(3, 4), (4, 3)]
    )


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_regions)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


@needs_corpus
def test_the_sites_boards_are_judged_alike():
    assert_boards_agree("doubleback", loop_regions.double_back)

"""Regional Yajilin, against its referee and puzz.link."""

import pytest

from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.loop_trials import (
    assert_trials_agree,
    loops_with_the_rest_shaded,
    numbers,
)
from tests.referees import loop_regions
from tests.site_verdicts import assert_boards_agree

BREACHES = [
    Breach("regional-yajilin", "loop-path", ".../...", {"lines": "11 13 23 21 11, 12 22"}),
    Breach("regional-yajilin", "one-loop", "..../....", {"lines": "11 12 22 21 11, 13 14 24 23 13"}),
    Breach("regional-yajilin", "shade-or-loop", ".../...", {"lines": "11 12 22 21 11"}),
    Breach("regional-yajilin", "shaded-apart", ".../...", {"lines": "11 12 22 21 11", "shade": "..#/..#"}),
    Breach(
        "regional-yajilin",
        "region-shaded-count",
        "0.../..../....",
        {"lines": "11 13 23 24 34 31 11", "shade": "...#/.#../...."},
    ),
    Breach(
        "regional-yajilin",
        "shade-outside",
        "..../..../....",
        {"lines": "11 13 23 24 34 31 11", "shade": "...#/.#../...."},
        "",
        "[options]\noutside = true",
    ),
]


def test_every_answer_is_judged_alike():
    assert_trials_agree(
        loop_regions.regional_yajilin,
        numbers(0, 1, 2, "?"),
        counts=[1],
        regions=[2, 3],
        options=["outside"],
        answers=loops_with_the_rest_shaded,
    )


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_regions)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


@needs_corpus
def test_the_sites_boards_are_judged_alike():
    assert_boards_agree("yajilin-regions", loop_regions.regional_yajilin)

"""Myopia, against its referee and puzz.link."""

import pytest

from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.loop_trials import (
    assert_trials_agree,
    edge_loops,
)
from tests.referees import loop_clues
from tests.site_verdicts import assert_boards_agree

BREACHES = [
    Breach("myopia", "loop-path", "..", {"edge_h": "11/11", "edge_v": "111"}),
    Breach("myopia", "one-loop", "...", {"edge_h": "101/101", "edge_v": "1111"}),
    Breach("myopia", "nearest-edge", ">.", {"edge_h": "11/11", "edge_v": "101"}),
    Breach("myopia", "full-option", "..", {"edge_h": "10/10", "edge_v": "110"}, "", "[options]\nfull = true"),
]


def test_every_answer_is_judged_alike():
    assert_trials_agree(
        loop_clues.myopia,
        [("BLANK",), *(("ARROWS", (), ways) for ways in ("n", "e", "sw", "ns", "new", "nesw"))],
        options=["full"],
        answers=edge_loops,
        sizes=[(2, 3), (3, 2)],
    )


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_clues)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


@needs_corpus
def test_the_sites_boards_are_judged_alike():
    assert_boards_agree("myopia", loop_clues.myopia)

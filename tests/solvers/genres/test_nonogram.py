"""Nonogram, against its referee and puzz.link."""

from random import Random

import pytest

from puzzles.clue_types import OUTSIDE_LIST
from puzzles.errors import InputError
from solvers.loading import load
from tests.agreement import assert_agrees, make
from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.referees import nonogram
from tests.referees.common import all_shadings
from tests.site_verdicts import assert_boards_agree, assert_links_agree

BREACHES = [
    Breach("nonogram", "given-shading", "x.../....", {"shade": "#.../...."}),
    Breach("nonogram", "line-runs", "..../....", {"shade": "##.#/...."}, more='left = "1,2 ."'),
]
PLACES = [(1, 6, (0, 6), (-1, 5)), (6, 1, (6, 0), (0, -1)), (2, 4, (1, -1), (2, 3)), (4, 2, (-1, 1), (0, 2))]
LISTS = [(0,), (1,), (2,), (3,), (6,), ("?",), (1, 1), (2, 1), ("?", 1), ("?", "?"), (1, "?", 1)]


@pytest.mark.parametrize("values", LISTS, ids=str)
def test_every_shading_is_judged_alike(values):
    rng, accepted = Random(str(values)), 0
    for rows, cols, place, crossing in PLACES:
        clues = [(place, OUTSIDE_LIST, values), (crossing, OUTSIDE_LIST, rng.choice([(0,), (1,), ("?",)]))]
        for some in clues[:1], clues:
            accepted += assert_agrees(make("nonogram", rows, cols, some), nonogram.nonogram, all_shadings(rows, cols))
    assert accepted


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, nonogram)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


def test_a_zero_in_a_list_is_refused():
    with pytest.raises(InputError, match="0 only alone"):
        load('grid = ". . ."\nleft = "1,0"', "nonogram")


@needs_corpus
def test_published_verdicts_agree():
    assert_links_agree("nonogram")
    assert_boards_agree("nonogram", nonogram.nonogram)

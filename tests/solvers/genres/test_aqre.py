"""Aqre, against its referee and puzz.link."""

from random import Random

import pytest

from puzzles.clue_types import NUMBER
from tests.agreement import assert_agrees, make, random_borders, scatter
from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.referees import aqre
from tests.referees.common import all_shadings
from tests.site_verdicts import assert_boards_agree, assert_links_agree

BREACHES = [
    Breach("aqre", "given-shading", "x../...", {"shade": "#../..."}),
    Breach("aqre", "shaded-connected", ".../...", {"shade": "#.#/..."}),
    Breach("aqre", "no-four-shaded", "..../....", {"shade": "####/#..."}),
    Breach("aqre", "no-four-unshaded", "../../../..", {"shade": "#./../../.."}),
    Breach("aqre", "region-shaded-count", "0../...", {"shade": ".../##."}, "abb/abb"),
    Breach("aqre", "contrast-option", ".../...", {"shade": "##./#.."}, "abb/abb", "[options]\ncontrast = true"),
]


@pytest.mark.parametrize(("rows", "cols"), [(2, 5), (5, 2), (3, 4)])
def test_every_shading_is_judged_alike(rows, cols):
    rng, accepted = Random(rows), 0
    for contrast in (False, False, False, True):
        clues = [(cell, NUMBER, (rng.choice([0, 1, 2, 3, "?"]),)) for cell in scatter(rng, rows, cols, 2)]
        borders = random_borders(rng, rows, cols, 2 if contrast else 4)
        puzzle = make("aqre", rows, cols, clues, borders=borders, options={"contrast": contrast})
        accepted += assert_agrees(puzzle, aqre.aqre, all_shadings(rows, cols))
    assert accepted


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, aqre)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


@needs_corpus
def test_published_verdicts_agree():
    assert_links_agree("aqre")
    assert_boards_agree("aqre", aqre.aqre)

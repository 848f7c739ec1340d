"""Pipelink, against its referee and puzz.link."""

import pytest

from puzzles.clue_types import BLANK, PIECE
from puzzles.errors import InputError
from solvers.loading import load
from tests.agreement import assert_agrees, make
from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.loop_trials import (
    crossing_loops,
)
from tests.referees import loop_crossings
from tests.site_verdicts import assert_boards_agree

BREACHES = [
    Breach("pipelink", "crossing-path", ".../...", {"lines": "11 13 23 21 11, 12 22"}),
    Breach("pipelink", "one-crossing-loop", "..../....", {"lines": "11 12 22 21 11, 13 14 24 23 13"}),
    Breach("pipelink", "visit-all", ".../...", {"lines": "11 12 22 21 11"}),
    Breach(
        "pipelink",
        "given-pieces",
        ". . . ./. (ew) . ./. . . ./. . . .",
        {"lines": "11 12 42 41 31 33 43 44 14 13 23 21 11"},
    ),
]


@pytest.mark.parametrize(("rows", "cols"), [(3, 4), (4, 3)])
def test_every_answer_is_judged_alike(rows, cols):
    clues = [((1, 1), PIECE, (), sides) for sides in ("nesw", "ns", "ew", "ne", "nw", "sw", "es")]
    clues += [((0, 1), PIECE, (), "ew"), ((0, 1), PIECE, (), "es"), ((0, 0), BLANK)]
    puzzles = [make("pipelink", rows, cols, [clue]) for clue in clues]
    assert sum(assert_agrees(puzzle, loop_crossings.pipelink, crossing_loops(puzzle)) for puzzle in puzzles)


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_crossings)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


def test_a_senseless_clue_is_refused():
    with pytest.raises(InputError, match="runs off the grid"):
        load('grid = "(ns) . ."', "pipelink")


@needs_corpus
def test_the_sites_boards_are_judged_alike():
    assert_boards_agree("pipelink", loop_crossings.pipelink)

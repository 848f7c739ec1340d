"""Koburin, against its referee and puzz.link."""

import pytest

from puzzles.errors import InputError
from solvers.loading import load
from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.loop_trials import (
    assert_trials_agree,
    loops_with_the_rest_shaded,
    numbers,
)
from tests.referees import loop_clues
from tests.site_verdicts import assert_boards_agree

BREACHES = [
    Breach("koburin", "loop-path", ".../...", {"lines": "11 13 23 21 11, 12 22"}),
    Breach("koburin", "one-loop", "..../....", {"lines": "11 12 22 21 11, 13 14 24 23 13"}),
    Breach("koburin", "shade-or-loop", "..?/...", {"lines": "11 12 22 21 11"}),
    Breach("koburin", "shaded-apart", ".../...", {"lines": "11 12 22 21 11", "shade": "..#/..#"}),
    Breach(
        "koburin",
        "neighbour-count",
        "1.../..../....",
        {"lines": "12 14 24 23 33 31 21 22 12", "shade": "..../..../...#"},
    ),
    Breach(
        "koburin",
        "shade-outside",
        "..../..../....",
        {"lines": "11 13 23 24 34 31 11", "shade": "...#/.#../...."},
        "",
        "[options]\noutside = true",
    ),
]


def test_every_answer_is_judged_alike():
    assert_trials_agree(
        loop_clues.koburin,
        numbers(0, 1, 2, "?"),
        options=["minesweeper", "outside"],
        answers=lambda puzzle: loops_with_the_rest_shaded(puzzle, [clue.cell for clue in puzzle.clues]),
    )


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, loop_clues)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


def test_a_senseless_clue_is_refused():
    with pytest.raises(InputError, match="Use 0 to 4"):
        load('grid = "5 . ."', "koburin")


@needs_corpus
def test_the_sites_boards_are_judged_alike():
    assert_boards_agree("koburin", loop_clues.koburin)


def test_a_saved_board_has_a_line_for_each_flag():
    puzzle = load("pzprv3\nkoburin\n2\n3\no\nm\nb\n. . 1\n. . .\n").puzzle
    assert puzzle.option("outside")
    assert puzzle.option("minesweeper")

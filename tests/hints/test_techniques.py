"""Each named technique is proved wherever it is found: its reasons and premises leave no other way."""

from random import Random

import pytest

from solvers.hints import Depth
from solvers.hints.techniques import BASICS, KINDS
from solvers.hints.techniques.blocks import Blocks
from solvers.hints.ties import are_ties
from tests.hints.positions import all_follow, position

CASES = {
    "slitherlink": (
        0.3,
        0,
        {"Corner 1", "Corner 3", "Line into a 3", "Line into a 1", "Line through a 2", "Inside and outside"},
    ),
    "masyu": (0.6, 0, {"Inside and outside"}),
    "star-battle": (0.4, 0, {"Shared count", "Counting"}),
    "minesweeper": (0.3, 0, {"Shared count"}),
    "sudoku": (0, 0.15, {"Pointing", "Naked pair", "Naked triple", "Hidden pair", "X-Wing"}),
    "skyscrapers": (0, 0, {"Tallest first"}),
    "killer-sudoku": (0.1, 0.2, {"Rule of 21", "Pointing"}),
}
DIVISIONS = (
    *("spiral-galaxies", "compass", "tetrominous", "four-cells", "heteromino", "fillmat"),
    *("tatamibari", "square-jam", "sashigane", "araf", "double-choco", "pencils", "uso-tatami", "nikoji"),
)
FINDINGS_TRIED = 4


def found_in(knowledge):
    return [argument for kind in KINDS for argument in kind(knowledge).arguments()]


def assert_proved(knowledge, arguments):
    for argument in arguments:
        premises = knowledge.known if argument.idea.premises is None else argument.idea.premises
        assert knowledge.evident.issuperset(premises)
        assert all_follow(knowledge, [(argument.reasons, premises, argument.results)]), argument.idea.text


@pytest.mark.parametrize("rules", CASES)
def test_techniques_hold_on_half_solved_grids(rules):
    marks, facts, expected = CASES[rules]
    names = set()
    for seed in range(40):
        with position(rules, Random(seed), marks, facts) as knowledge:
            by_name = {argument.idea.name: argument for argument in found_in(knowledge) if argument.results}
            assert_proved(knowledge, by_name.values())
        if (names := names | by_name.keys()) >= expected and seed > 2:
            break
    assert names >= expected


@pytest.mark.parametrize("rules", ["hidoku", "doppelblock", "gaps"])
def test_the_basics_of_a_genre_hold_on_half_solved_grids(rules):
    count = 0
    for seed in range(8):
        with position(rules, Random(seed), seed / 16, 0.1) as knowledge:
            ties = [group.selector for group in knowledge.board.formula.groups if are_ties(group)]
            for argument in (each for kind in BASICS for each in kind(knowledge).arguments()):
                idea, count = argument.idea, count + 1
                premises = knowledge.known if idea.premises is None else idea.premises
                claim = [*argument.reasons, *idea.unspoken, *ties], premises, argument.results
                assert all_follow(knowledge, [claim]), idea.text
    assert count > 8


@pytest.mark.parametrize("rules", DIVISIONS)
def test_what_is_found_of_blocks_holds_on_half_solved_grids(rules):
    rng, count = Random(0), 0
    for marks in (0, 0.15, 0.4):
        with position(rules, rng, marks, marks / 2) as knowledge:
            blocks = Blocks(knowledge)
            for found in map(blocks.findings, (Depth.DIRECT, Depth.TRIAL, Depth.LOOK_AHEAD)):
                for argument in map(blocks.argument, rng.sample(found, min(len(found), FINDINGS_TRIED))):
                    idea, count = argument.idea, count + 1
                    claim = [*argument.reasons, *idea.unspoken], idea.premises, argument.results
                    assert all_follow(knowledge, [claim]), idea.text
    assert count > FINDINGS_TRIED

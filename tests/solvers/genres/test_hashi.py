"""Hashi, against its referee and puzz.link."""

from itertools import product
from random import Random

import pytest

from puzzles.clue_types import NUMBER
from puzzles.errors import InputError
from solvers.loading import load
from tests.agreement import assert_agrees, make, scatter
from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.corpus import needs_corpus
from tests.referees import hashi
from tests.referees.common import Grid, link, move
from tests.site_verdicts import assert_boards_agree, assert_links_agree

BREACHES = [
    Breach("hashi", "straight-bridges", "1.1/...", {"lines": "11 21 23 13"}),
    Breach("hashi", "straight-bridges", "?.?/...", {"line_h": "21/00"}),
    Breach("hashi", "bridges-apart", "??../?..?/.?.?", {"lines": "32 12 11 21 24 34"}),
    Breach("hashi", "island-bridges", "2.?/...", {"lines": "11 13"}),
    Breach("hashi", "islands-connected", "?.?/?.?", {"lines": "11 13, 21 23"}),
    Breach("hashi", "islands-connected", "?.?/?..", {"lines": "11 13"}),
]


def all_drawings(rows, cols):
    cells = set(product(range(rows), range(cols)))
    steps = [link(cell, move(cell, side)) for cell in sorted(cells) for side in "es" if move(cell, side) in cells]
    return drawings([[step] for step in steps])


def drawings(spans):
    """Each span, which is a list of steps, drawn no times, once or twice."""
    for counts in product(range(3), repeat=len(spans)):
        drawn = [(step, count) for span, count in zip(spans, counts, strict=True) for step in span if count]
        yield Grid(lines=frozenset(step for step, _ in drawn), doubles=frozenset(step for step, n in drawn if n == 2))


@pytest.mark.parametrize(("rows", "cols"), [(2, 3), (3, 2), (1, 5)])
def test_every_drawing_is_judged_alike(rows, cols):
    rng, accepted, candidates = Random(rows), 0, list(all_drawings(rows, cols))
    for count in 0, 1, 2, 3, 3, 4, 4, 5:
        clues = [(cell, NUMBER, (rng.choice([1, 2, 3, "?", "?"]),)) for cell in scatter(rng, rows, cols, count)]
        accepted += assert_agrees(make("hashi", rows, cols, clues), hashi.hashi, candidates)
    assert accepted


def test_bridges_that_could_cross_are_judged_alike():
    puzzle = load('grid = ["? ? . .", "? . . ?", ". ? . ?"]', "hashi").puzzle
    across = [[((r, c), (r, c + 1)) for c in span] for r, span in ((0, [0]), (1, [0, 1, 2]), (2, [1, 2]))]
    down = [[((r, c), (r + 1, c)) for r in span] for c, span in ((0, [0]), (1, [0, 1]), (3, [1]))]
    assert assert_agrees(puzzle, hashi.hashi, drawings(across + down)) == 2 * 2**5


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, hashi)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('grid = "0 . 1"', "every island has a bridge"),
    ],
)
def test_a_senseless_clue_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        load(text, "hashi")


@needs_corpus
def test_published_verdicts_agree():
    assert_links_agree("hashikake")
    assert_boards_agree("hashikake", hashi.hashi)

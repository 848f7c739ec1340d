"""Encodings look at the clock often enough to give up on a giant in good time."""

from itertools import pairwise

import pytest

from puzzles.clue_types import BEAM, NUMBER, OUTSIDE, POINTER
from puzzles.grid import PENTOMINOES
from solvers.engine.formula import Formula
from solvers.proof import encode
from tests.agreement import make

ROWS, COLS = 14, 16
# A step of this size on the largest grid takes about a second.
MOST_CLAUSES_PER_CELL = 100
BEAMS = [((row, col), BEAM, (letter,)) for row, letter in enumerate("ABCDEFGHIJKL") for col in (-1, COLS)]
SUMS = [((row, col), OUTSIDE, (70,)) for row in range(ROWS) for col in (-1, COLS)]


@pytest.mark.parametrize(
    ("rules", "clues", "shapes"),
    [
        ("firefly", [((5, 5), POINTER, (60,), "e")], ()),
        ("shikaku", [((7, 7), NUMBER, ("?",))], ()),
        ("shape", [], PENTOMINOES[:1]),
        ("roman-loop", SUMS, ()),
        ("kin-kon-kan", BEAMS, ()),
        ("kin-kon-kan-shivers", BEAMS, ()),
    ],
)
def test_little_is_defined_between_two_looks_at_the_clock(monkeypatch, rules, clues, shapes):
    sizes = [0]
    monkeypatch.setattr(Formula, "check_limits", lambda formula: sizes.append(len(formula.definitions)))
    encode(make(rules, ROWS, COLS, clues, shapes=shapes)).formula.check_limits()
    assert max(after - before for before, after in pairwise(sizes)) <= MOST_CLAUSES_PER_CELL * ROWS * COLS

"""Pipelink: a loop through every cell, which may cross itself, from some given pieces."""

from puzzles.clue_types import BLANK, PIECE
from solvers.engine.rule import Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.crossing_loops import CROSSING_LOOP, ONE_CROSSING_LOOP
from solvers.rules.crossings import GivenPieces
from solvers.rules.loops import VisitsRest


class _Pipes(GivenPieces):
    text = "A given piece of line is all that its cell holds. A ? says nothing."
    reads = (PIECE, BLANK)


PIPELINK = Ruleset(
    "pipelink", "Pipelink", (CROSSING_LOOP,), (*ONE_CROSSING_LOOP, VisitsRest(), _Pipes()), credit=NIKOLI
)

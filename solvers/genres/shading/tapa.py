"""Tapa: clues describe the ring of eight cells round them."""

from puzzles.clue_types import LIST, NUMBER
from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.shading import GIVEN_SHADING, NO_SHADED_2X2, SHADED_CONNECTED, clues_unshaded
from solvers.words.checks import checked_by, no_zero_in_a_list
from solvers.words.clues import values
from solvers.words.logic import each
from solvers.words.marks import shaded
from solvers.words.runs import ring_runs

_RINGS = Rule(
    "ring-runs",
    "A clue lists, in any order, the lengths of the runs of shaded cells in the ring of eight cells round it. "
    "Each ? is one run of any length, except that a ? alone may also be 0.",
    checked_by(no_zero_in_a_list),
    each((NUMBER, LIST), ring_runs(shaded, values), "The {n} at {at} gives the runs of shaded cells round it."),
)

TAPA = Ruleset(
    "tapa",
    "Tapa",
    (SHADING,),
    (GIVEN_SHADING, SHADED_CONNECTED, NO_SHADED_2X2, clues_unshaded(NUMBER, LIST), _RINGS),
    credit="Invented by Serkan Yürekli.",
)

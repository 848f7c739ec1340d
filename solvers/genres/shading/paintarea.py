"""Paintarea: whole regions are shaded, to make one wall."""

from puzzles.clue_types import NUMBER
from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shaded_regions import REGIONS_ONE_COLOUR
from solvers.rules.shading import GIVEN_SHADING, NO_SHADED_2X2, NO_UNSHADED_2X2, SHADED_CONNECTED
from solvers.words.around import neighbours
from solvers.words.clues import value
from solvers.words.counting import count
from solvers.words.logic import each
from solvers.words.marks import shaded

_BESIDE = Rule(
    "shaded-beside",
    "A number counts the shaded cells that share a side with its own, which may be shaded too.",
    each(NUMBER, count(shaded[neighbours]) == value, "The {n} at {at} counts the shaded cells beside it."),
)

PAINTAREA = Ruleset(
    "paintarea",
    "Paintarea",
    (SHADING,),
    (GIVEN_SHADING, REGIONS_ONE_COLOUR, SHADED_CONNECTED, NO_SHADED_2X2, NO_UNSHADED_2X2, _BESIDE),
    credit=NIKOLI,
)

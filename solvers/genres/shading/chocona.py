"""Chocona: shaded rectangles, counted by region."""

from puzzles.pens import SHADING
from solvers.engine.rule import Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shaded_areas import SOME_SHADING, all_rectangles
from solvers.rules.shading import GIVEN_SHADING, REGION_COUNTS
from solvers.words.marks import shaded

CHOCONA = Ruleset(
    "chocona",
    "Chocona",
    (SHADING,),
    (GIVEN_SHADING, all_rectangles(shaded), REGION_COUNTS, SOME_SHADING),
    credit=NIKOLI,
)

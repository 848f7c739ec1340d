"""Cocktail Lamp: pieces in regions, linked by their corners."""

from puzzles.pens import SHADING
from solvers.engine.rule import Ruleset
from solvers.rules.shaded_areas import all_linked
from solvers.rules.shaded_regions import APART_AT_BORDERS, ONE_PIECE_AT_MOST
from solvers.rules.shading import GIVEN_SHADING, NO_SHADED_2X2, REGION_COUNTS
from solvers.words.marks import shaded

COCKTAIL_LAMP = Ruleset(
    "cocktail-lamp",
    "Cocktail Lamp",
    (SHADING,),
    (GIVEN_SHADING, ONE_PIECE_AT_MOST, APART_AT_BORDERS, NO_SHADED_2X2, all_linked(shaded), REGION_COUNTS),
    aliases=("cocktail",),
)

"""Tile Paint: whole regions are shaded, to suit the counts of rows and columns."""

from puzzles.pens import SHADING
from solvers.engine.rule import Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shaded_areas import SOME_SHADING
from solvers.rules.shaded_regions import REGIONS_ONE_COLOUR
from solvers.rules.shading import GIVEN_SHADING, outside_counts

TILE_PAINT = Ruleset(
    "tile-paint",
    "Tile Paint",
    (SHADING,),
    (GIVEN_SHADING, REGIONS_ONE_COLOUR, outside_counts(), SOME_SHADING),
    credit=NIKOLI,
)

"""Regional Yajilin: a loop round shaded cells that regions count."""

from puzzles.pens import IMPLIED_SHADING, LOOP
from solvers.engine.rule import Ruleset
from solvers.genres.loops.yajilin import SHADE_OUTSIDE
from solvers.rules.loops import ShadeOrLoop, one_loop
from solvers.rules.shading import REGION_COUNTS, SHADED_APART

_SHADE_THE_REST = ShadeOrLoop(text="Shade every cell that is off the loop. A number's cell is like any other.")

REGIONAL_YAJILIN = Ruleset(
    "regional-yajilin",
    "Regional Yajilin",
    (LOOP, IMPLIED_SHADING),
    (*one_loop(), _SHADE_THE_REST, SHADED_APART, REGION_COUNTS, SHADE_OUTSIDE),
    aliases=("yajilin-regions",),
    credit="Invented by Naoki Inaba.",
)

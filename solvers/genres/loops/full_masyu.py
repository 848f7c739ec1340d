"""Masyu with every cell that is off the loop shaded."""

from dataclasses import replace

from puzzles.pens import IMPLIED_SHADING, LOOP
from solvers.genres.loops.masyu import MASYU, PLAIN_CIRCLES
from solvers.rules.circles import BLACK_CIRCLE, SHADE_CIRCLES, WHITE_CIRCLE
from solvers.rules.loops import ShadeOrLoop

FULL_MASYU = replace(MASYU, pens=(LOOP, IMPLIED_SHADING)).extend(
    "full-masyu",
    "Full Masyu",
    ShadeOrLoop(text="Shade every cell that is off the loop. Shaded cells may be adjacent."),
    replace(WHITE_CIRCLE, skippable=SHADE_CIRCLES),
    replace(BLACK_CIRCLE, skippable=SHADE_CIRCLES),
    without=(*PLAIN_CIRCLES, "full-option"),
)

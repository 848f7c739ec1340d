"""Masyu in which every circle is one cell out of place."""

from dataclasses import replace

from solvers.genres.loops.masyu import MASYU, PLAIN_CIRCLES
from solvers.rules.circles import BLACK_CIRCLE, CIRCLES_MOVE, WHITE_CIRCLE

LIAR_MASYU = MASYU.extend(
    "liar-masyu",
    "Liar Masyu",
    replace(WHITE_CIRCLE, lies=True),
    replace(BLACK_CIRCLE, lies=True),
    CIRCLES_MOVE,
    without=PLAIN_CIRCLES,
)

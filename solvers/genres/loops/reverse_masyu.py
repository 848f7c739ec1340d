"""Masyu in which only the circles may be missed."""

from dataclasses import replace

from solvers.genres.loops.masyu import MASYU, PLAIN_CIRCLES
from solvers.rules.circles import BLACK_CIRCLE, CIRCLES, WHITE_CIRCLE
from solvers.rules.loops import VisitsRest

REVERSE_MASYU = MASYU.extend(
    "reverse-masyu",
    "Reverse Masyu",
    VisitsRest(*CIRCLES),
    replace(WHITE_CIRCLE, skippable=True),
    replace(BLACK_CIRCLE, skippable=True),
    without=(*PLAIN_CIRCLES, "full-option"),
)

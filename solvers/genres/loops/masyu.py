"""Masyu: a loop through white and black circles."""

from puzzles.pens import LOOP
from solvers.engine.rule import Ruleset
from solvers.rules.circles import BLACK_CIRCLE, WHITE_CIRCLE
from solvers.rules.credits import NIKOLI
from solvers.rules.loops import full_option, one_loop

MASYU = Ruleset(
    "masyu",
    "Masyu",
    (LOOP,),
    (*one_loop(), WHITE_CIRCLE, BLACK_CIRCLE, full_option()),
    aliases=("mashu", "pearl", "pearls"),
    credit=NIKOLI,
)
PLAIN_CIRCLES = (WHITE_CIRCLE.name, BLACK_CIRCLE.name)

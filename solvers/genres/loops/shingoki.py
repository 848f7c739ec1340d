"""Shingoki: a loop that goes straight through white circles and turns on black ones."""

from puzzles.genre import Paper, Ruling
from puzzles.pens import LOOP
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.arms import ARM_TOTAL, BLACK_CIRCLE, CIRCLES, WHITE_CIRCLE, on_loop
from solvers.rules.loops import one_loop
from solvers.words.around import axes, back, right, ways
from solvers.words.logic import each
from solvers.words.marks import line

_STRAIGHT = Rule(
    "white-straight",
    "It goes straight through white circles.",
    each(WHITE_CIRCLE, each(ways, ~(line & line[right])), "The loop goes straight through the {clue} at {at}."),
)
_TURNS = Rule(
    "black-turns",
    "It turns on black circles.",
    each(BLACK_CIRCLE, each(axes, ~(line & line[back])), "The loop turns on the {clue} at {at}."),
)

SHINGOKI = Ruleset(
    "shingoki",
    "Shingoki",
    (LOOP,),
    (*one_loop("along the grid lines"), on_loop(*CIRCLES, noun="circle"), _STRAIGHT, _TURNS, ARM_TOTAL),
    Paper(Ruling.POINTS),
    aliases=("semaphores",),
)

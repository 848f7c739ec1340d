"""Dotchi-Loop: a loop that treats all the white circles of a region alike."""

from puzzles.clue_types import BLACK, WHITE
from puzzles.pens import LOOP
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.arms import on_loop
from solvers.rules.credits import NIKOLI
from solvers.rules.loops import CluesOffLoop, one_loop
from solvers.words.around import cells
from solvers.words.counting import alike
from solvers.words.logic import each
from solvers.words.marks import turn
from solvers.words.sites import REGIONS, clues_among

_ALIKE = Rule(
    "circles-alike",
    "In each region it either turns on all the white circles, or goes straight through them all.",
    each(
        REGIONS,
        alike(turn[clues_among(cells, WHITE)]),
        "In {site}, the loop turns on all the white circles or on none.",
    ),
)

DOTCHI_LOOP = Ruleset(
    "dotchi-loop",
    "Dotchi-Loop",
    (LOOP,),
    (*one_loop(), on_loop(WHITE, noun="white circle"), CluesOffLoop(BLACK, text="It avoids the black ones."), _ALIKE),
    aliases=("dotchi",),
    credit=NIKOLI,
)

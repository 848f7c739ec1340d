"""Simple Loop: a loop through every white cell."""

from puzzles.clue_types import WALL
from puzzles.pens import LOOP
from solvers.engine.rule import Ruleset
from solvers.rules.loops import CluesOffLoop, VisitsRest, one_loop

SIMPLE_LOOP = Ruleset(
    "simple-loop",
    "Simple Loop",
    (LOOP,),
    (*one_loop(), VisitsRest(WALL), CluesOffLoop(WALL, text="It stays out of the blocks.")),
    aliases=("pure loop",),
)

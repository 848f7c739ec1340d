"""Ice Walk: a loop that slides over ice, with numbers for its stretches on land."""

from puzzles.clue_types import NUMBER
from solvers.engine.rule import Ruleset
from solvers.rules.arms import on_loop
from solvers.rules.crossing_loops import CROSSING_LOOP, ICE, ON_ICE, ONE_CROSSING_LOOP, walk_lengths
from solvers.rules.loops import full_option

ICE_WALK = Ruleset(
    "ice-walk",
    "Ice Walk",
    (CROSSING_LOOP,),
    (*ONE_CROSSING_LOOP, *ON_ICE, on_loop(NUMBER, noun="number"), walk_lengths(ICE, "ice"), full_option()),
)

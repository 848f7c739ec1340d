"""Water Walk: a loop that never wades far, with numbers for its stretches on land."""

from dataclasses import replace

from puzzles.clue_types import NUMBER
from puzzles.pens import LOOP
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.arms import on_loop
from solvers.rules.crossing_loops import ICE, walk_lengths
from solvers.rules.loops import full_option, one_loop
from solvers.words.around import ahead, ways
from solvers.words.clues import has
from solvers.words.counting import count
from solvers.words.logic import each
from solvers.words.marks import line

_WATER = replace(ICE, id="WATER", noun="water cell")
_WADING = Rule(
    "short-wades",
    "It never passes through three water cells in a row.",
    each(_WATER, count((line & has(_WATER)[ahead])[ways]) <= 1, "The loop cannot join {at} to two more water cells."),
)

WATER_WALK = Ruleset(
    "water-walk",
    "Water Walk",
    (LOOP,),
    (*one_loop(), _WADING, on_loop(NUMBER, noun="number"), walk_lengths(_WATER, "water"), full_option()),
    credit="Invented by Martin Ender.",
)

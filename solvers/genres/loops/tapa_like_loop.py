"""Tapa-Like Loop: clues describe the loop's passes through the eight cells round them."""

from puzzles.clue_types import LIST, NUMBER
from puzzles.pens import LOOP
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.loops import CluesOffLoop, one_loop
from solvers.words.checks import checked_by, no_zero_in_a_list
from solvers.words.clues import values
from solvers.words.logic import each
from solvers.words.strands import ring_passes

_PASSES = Rule(
    "ring-passes",
    "A clue lists, in any order, how many cells the loop visits on each pass through the eight cells round it. "
    "Each ? is one pass of any length, except that a ? alone may also be 0. The loop is never just those eight cells.",
    checked_by(no_zero_in_a_list),
    each((NUMBER, LIST), ring_passes(values), "The {n} at {at} gives the lengths of the loop's passes round it."),
)

TAPA_LIKE_LOOP = Ruleset(
    "tapa-like-loop",
    "Tapa-Like Loop",
    (LOOP,),
    (*one_loop(), CluesOffLoop(NUMBER, LIST, text="It stays out of cells with clues."), _PASSES),
    aliases=("tapaloop",),
)

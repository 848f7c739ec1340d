"""Double Choco: blocks made of a white half and a grey half of one shape."""

from puzzles.clue_types import GREY, NUMBER
from puzzles.pens import DIVISION
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.division import DIVIDE
from solvers.words.areas import size
from solvers.words.blocks import half, matching_halves
from solvers.words.checks import numbers_from
from solvers.words.clues import value
from solvers.words.logic import each

_HALVES = Rule(
    "matching-halves",
    "Each block is one connected white area and one connected grey area of the same shape. "
    "Either may be turned or flipped.",
    matching_halves(GREY),
)
_SIZES = Rule(
    "half-size",
    "A number counts the cells of each half of its block. A block may hold any number of clues, or none.",
    numbers_from(1, NUMBER, "the size of a half is at least 1"),
    each(NUMBER, size(half(GREY)) == value, "Each half of the block at {at} has size {n}."),
)

DOUBLE_CHOCO = Ruleset(
    "double-choco",
    "Double Choco",
    (DIVISION,),
    (DIVIDE, _HALVES, _SIZES),
    aliases=("dbchoco", "double chocolate"),
    credit=NIKOLI,
)

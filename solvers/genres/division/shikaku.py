"""Shikaku: rectangles, each with one clue that gives its area."""

from puzzles.clue_types import NUMBER
from puzzles.pens import DIVISION
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.division import DIVIDE, no_block_without
from solvers.words.blocks import rectangle
from solvers.words.checks import numbers_from
from solvers.words.clues import has, value
from solvers.words.logic import each

_RECTANGLES = Rule(
    "rectangle-area",
    "Every block is a rectangle with exactly one clue. A number is its area, and a ? may be any area.",
    numbers_from(1, NUMBER, "an area is at least 1"),
    each(
        NUMBER, rectangle(value, NUMBER), "The {n} at {at} lies in a rectangle [of area {n} ]that holds no other clue."
    ),
)

SHIKAKU = Ruleset(
    "shikaku",
    "Shikaku",
    (DIVISION,),
    (DIVIDE, _RECTANGLES, no_block_without(has(NUMBER))),
    aliases=("rectangles", "divide by box", "divide by squares", "shikaku ni kire"),
    credit=NIKOLI,
)

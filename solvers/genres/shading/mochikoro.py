"""Mochikoro: unshaded rectangles that link at their corners."""

from puzzles.clue_types import NUMBER
from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shaded_areas import SOME_SHADING, all_linked, all_rectangles
from solvers.rules.shading import GIVEN_SHADING, NO_SHADED_2X2, numbers_unshaded
from solvers.words.areas import area, count_in, size
from solvers.words.checks import numbers_from
from solvers.words.clues import has, value
from solvers.words.logic import each
from solvers.words.marks import unshaded

_ISLAND = area(unshaded)

_SIZES = Rule(
    "island-numbers",
    "An unshaded area holds at most one number, which is its size.",
    numbers_from(1, NUMBER, "its area holds at least that cell"),
    each(NUMBER, size(_ISLAND) == value, "The unshaded area at {at} has size {n}."),
    each(NUMBER, count_in(_ISLAND, has(NUMBER)) <= 1, "The unshaded area at {at} holds no other number."),
)

MOCHIKORO = Ruleset(
    "mochikoro",
    "Mochikoro",
    (SHADING,),
    (
        GIVEN_SHADING,
        NO_SHADED_2X2,
        all_rectangles(unshaded),
        all_linked(unshaded),
        numbers_unshaded(),
        _SIZES,
        SOME_SHADING,
    ),
    credit=NIKOLI,
)

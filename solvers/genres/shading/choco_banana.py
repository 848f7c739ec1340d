"""Choco Banana: shaded areas are rectangles, and unshaded ones are not."""

from puzzles.clue_types import NUMBER
from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.language.terms import all_of
from solvers.rules.credits import NIKOLI
from solvers.rules.shaded_areas import all_rectangles, no_rectangles
from solvers.rules.shading import GIVEN_SHADING
from solvers.words.areas import area, size
from solvers.words.checks import numbers_from
from solvers.words.clues import value
from solvers.words.logic import each, when
from solvers.words.marks import shaded, unshaded

_SIZES = Rule(
    "area-sizes",
    "A number is the size of the area that it lies in, shaded or unshaded.",
    numbers_from(1, NUMBER, "its area holds at least that cell"),
    each(
        NUMBER,
        all_of(when(colour, size(area(colour)) == value) for colour in (shaded, unshaded)),
        "The {n} at {at} lies in a one-colour area of that size.",
    ),
)

CHOCO_BANANA = Ruleset(
    "choco-banana",
    "Choco Banana",
    (SHADING,),
    (GIVEN_SHADING, all_rectangles(shaded), no_rectangles(unshaded), _SIZES),
    aliases=("cbanana",),
    credit=NIKOLI,
)

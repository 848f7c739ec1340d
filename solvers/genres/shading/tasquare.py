"""Tasquare: numbers add up the shaded squares beside them."""

from dataclasses import replace

from puzzles.clue_types import NUMBER, WRITTEN
from puzzles.looks import Figure, Form
from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shaded_areas import SOME_SHADING, all_squares, numbers_adjoin
from solvers.rules.shading import GIVEN_SHADING, UNSHADED_CONNECTED, clues_unshaded
from solvers.words.around import neighbours
from solvers.words.counting import some
from solvers.words.logic import each
from solvers.words.marks import shaded

_BOXED_NUMBER = replace(NUMBER, look=replace(WRITTEN, figure=Figure(Form.SQUARE)))
_TOUCHED = Rule(
    "clues-touched",
    "Every clue, with a number or without, shares a side with a shaded cell.",
    each(_BOXED_NUMBER, some(shaded[neighbours]), "The clue at {at} has a shaded cell beside it.", effort=0.7),
)

TASQUARE = Ruleset(
    "tasquare",
    "Tasquare",
    (SHADING,),
    (
        GIVEN_SHADING,
        all_squares(shaded),
        UNSHADED_CONNECTED,
        clues_unshaded(_BOXED_NUMBER),
        numbers_adjoin(_BOXED_NUMBER),
        _TOUCHED,
        SOME_SHADING,
    ),
    credit=NIKOLI,
)

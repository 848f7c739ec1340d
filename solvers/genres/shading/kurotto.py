"""Kurotto: numbers add up the shaded areas beside them."""

from puzzles.clue_types import CIRCLED_NUMBER
from puzzles.pens import SHADING
from solvers.engine.rule import Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shaded_areas import SOME_SHADING, numbers_adjoin
from solvers.rules.shading import GIVEN_SHADING, clues_unshaded

KUROTTO = Ruleset(
    "kurotto",
    "Kurotto",
    (SHADING,),
    (
        GIVEN_SHADING,
        clues_unshaded(CIRCLED_NUMBER, text="Circles stay unshaded."),
        numbers_adjoin(CIRCLED_NUMBER),
        SOME_SHADING,
    ),
    credit=NIKOLI,
)

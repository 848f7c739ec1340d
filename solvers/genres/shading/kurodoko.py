"""Kurodoko: numbers count the cells that they see."""

from puzzles.clue_types import CIRCLED_NUMBER
from puzzles.pens import SPARSE_SHADING
from solvers.engine.rule import Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shading import GIVEN_SHADING, SHADED_APART, UNSHADED_CONNECTED, numbers_see, numbers_unshaded

KURODOKO = Ruleset(
    "kurodoko",
    "Kurodoko",
    (SPARSE_SHADING,),
    (GIVEN_SHADING, SHADED_APART, UNSHADED_CONNECTED, numbers_unshaded(CIRCLED_NUMBER), numbers_see(CIRCLED_NUMBER)),
    aliases=("kuromasu", "where is black cells"),
    credit=NIKOLI,
)

"""Sundoko: mirrored lenses at the ends of bridges."""

from puzzles.pens import SHADING
from solvers.engine.rule import Ruleset
from solvers.hybrids.lenses import Bridges, Lenses
from solvers.rules.shading import GIVEN_SHADING, numbers_see, numbers_unshaded

SUNDOKO = Ruleset(
    "sundoko",
    "Sundoko",
    (SHADING,),
    (
        GIVEN_SHADING,
        Bridges(),
        Lenses("Every shaded cell is in a lens. The unshaded cells need not be connected."),
        numbers_unshaded(),
        numbers_see(),
    ),
)

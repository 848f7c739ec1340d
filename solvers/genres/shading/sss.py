"""SSS: Sundoko, Snake and Shape in one grid."""

from dataclasses import replace

from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.genres.shading.snake import snake_rules
from solvers.hybrids.kinds import KindsOfShading
from solvers.hybrids.lenses import Bridges, Lenses
from solvers.rules.shading import GIVEN_SHADING, numbers_see, numbers_unshaded, outside_counts
from solvers.rules.shapes import SHAPES_APART
from solvers.words.marks import shaded
from solvers.words.shapes import bank_placed

_BANK = Rule("shape-bank", "Each shape of the bank is placed once, turned or flipped at will.", bank_placed(shaded))

SSS = Ruleset(
    "sss",
    "SSS",
    (replace(SHADING, any_colour=True),),
    (
        GIVEN_SHADING,
        KindsOfShading(
            Ruleset("snake", "the snake", (SHADING,), snake_rules("There is one snake")),
            Ruleset("shape", "a shape", (SHADING,), (_BANK, SHAPES_APART)),
            Ruleset("lens", "a lens", (SHADING,), (Lenses(),)),
            opening="Each shaded cell is of one kind: part of the snake, of a shape or of a lens. "
            "All three count as shaded for the numbers, the bridges and any given shading.",
        ),
        Bridges(),
        numbers_unshaded(),
        numbers_see(),
        outside_counts(),
    ),
    aliases=("sundoko snake shape",),
)

"""Shape: a bank of shapes, placed apart."""

from puzzles.pens import SHADING
from solvers.engine.rule import Ruleset
from solvers.rules.shading import GIVEN_SHADING, outside_counts
from solvers.rules.shapes import SHAPE_BANK, SHAPES_APART

SHAPE = Ruleset(
    "shape",
    "Shape",
    (SHADING,),
    (GIVEN_SHADING, SHAPE_BANK, SHAPES_APART, outside_counts()),
    aliases=("shapes", "shape placement"),
)

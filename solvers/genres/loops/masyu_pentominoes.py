"""Masyu with shapes in the cells that the loop leaves."""

from puzzles.genre import Paper
from puzzles.grid import PENTOMINOES
from puzzles.pens import LOOP, SHADING
from solvers.engine.rule import Ruleset
from solvers.rules.circles import BLACK_CIRCLE, WHITE_CIRCLE
from solvers.rules.loops import one_loop
from solvers.rules.shading import outside_counts
from solvers.rules.shapes import SHAPES_BESIDE_LOOP

MASYU_PENTOMINOES = Ruleset(
    "masyu-pentominoes",
    "Masyu Pentominoes",
    (LOOP, SHADING),
    (*one_loop(), WHITE_CIRCLE, BLACK_CIRCLE, *SHAPES_BESIDE_LOOP, outside_counts()),
    Paper(bank=PENTOMINOES),
    aliases=("pentomino masyu", "masyu pentomino"),
)

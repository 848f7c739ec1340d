"""Nawabari: rectangles, each with one number that counts edges."""

from puzzles.clue_types import NUMBER
from puzzles.pens import DIVISION
from solvers.engine.rule import Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.division import DIVIDE
from solvers.rules.polyominoes import EDGE_COUNTS
from solvers.rules.rectangles import RECTANGLES, one_clue_each

NAWABARI = Ruleset(
    "nawabari",
    "Nawabari",
    (DIVISION,),
    (DIVIDE, RECTANGLES, one_clue_each(NUMBER), EDGE_COUNTS),
    aliases=("territory",),
    credit=NIKOLI,
)

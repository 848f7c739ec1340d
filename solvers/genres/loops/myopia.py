"""Myopia: a loop along cell edges, with arrows that point to where it is nearest."""

from puzzles.clue_types import ARROWS, BLANK
from puzzles.pens import EDGE_LOOP
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.loops import full_option, one_loop
from solvers.words.around import onward
from solvers.words.logic import each
from solvers.words.marks import edge
from solvers.words.nearest import points_to_nearest

_NEAREST = Rule(
    "nearest-edge",
    "A cell's arrows show all the ways in which the loop is nearest, looking up, down, left and right. "
    "A ? says nothing.",
    each(
        ARROWS,
        points_to_nearest(edge, onward),
        "From {at}, the loop is nearest looking {way}, and not as near any other way.",
        effort=1.2,
    ),
    reads=(BLANK,),
)

MYOPIA = Ruleset(
    "myopia", "Myopia", (EDGE_LOOP,), (*one_loop("along the cell edges"), _NEAREST, full_option("grid point"))
)

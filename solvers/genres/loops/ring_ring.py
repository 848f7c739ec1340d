"""Ring-Ring: rectangular loops through every white cell."""

from puzzles.clue_types import WALL
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.crossing_loops import CROSSING_LOOPS, RECTANGLES
from solvers.rules.loops import CluesOffLoop
from solvers.words.logic import each
from solvers.words.marks import visited
from solvers.words.sites import CELLS

_FILLED = Rule(
    "visit-all",
    "Every white cell is on a loop.",
    each(CELLS.without(WALL), visited, "Some loop must visit {at}.", effort=0.5),
)

RING_RING = Ruleset(
    "ring-ring",
    "Ring-Ring",
    (CROSSING_LOOPS,),
    (*RECTANGLES, _FILLED, CluesOffLoop(WALL, text="No loop enters a block.")),
    credit=NIKOLI,
)

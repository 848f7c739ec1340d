"""Cave: numbers count the cells that they see, inside rock that reaches the edge."""

from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shading import GIVEN_SHADING, UNSHADED_CONNECTED, numbers_see, numbers_unshaded
from solvers.words.graphs import reach_rim
from solvers.words.marks import shaded

_ROCK = Rule(
    "shaded-reach-edge", "Every connected area of shaded cells reaches the edge of the grid.", reach_rim(shaded)
)

CAVE = Ruleset(
    "cave",
    "Cave",
    (SHADING,),
    (GIVEN_SHADING, UNSHADED_CONNECTED, _ROCK, numbers_unshaded(), numbers_see()),
    aliases=("corral", "bag"),
    credit=NIKOLI,
)

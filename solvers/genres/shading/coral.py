"""Coral: one branching wall, from its runs in any order."""

from puzzles.clue_types import OUTSIDE_LIST
from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.shading import GIVEN_SHADING, NO_SHADED_2X2, SHADED_CONNECTED
from solvers.words.around import row_or_column
from solvers.words.checks import checked_by, no_zero_in_a_list
from solvers.words.clues import values
from solvers.words.graphs import reach_rim
from solvers.words.logic import each
from solvers.words.marks import shaded, unshaded
from solvers.words.unordered_runs import unordered_runs

_WATER = Rule(
    "unshaded-reach-edge", "Every connected area of unshaded cells reaches the edge of the grid.", reach_rim(unshaded)
)
_RUNS = Rule(
    "line-runs",
    "The numbers beside a row or column are the lengths of its runs of shaded cells, in any order. "
    "A ? is a run of any length, and 0 means that there is none. A line with no numbers may hold anything.",
    checked_by(no_zero_in_a_list),
    each(
        OUTSIDE_LIST,
        unordered_runs(shaded[row_or_column], values),
        "The list {n} gives the shaded runs of {line}, in any order.",
        effort=1.2,
    ),
)

CORAL = Ruleset("coral", "Coral", (SHADING,), (GIVEN_SHADING, SHADED_CONNECTED, NO_SHADED_2X2, _WATER, _RUNS))

"""Nonogram: a picture, from the runs in its rows and columns."""

from puzzles.clue_types import OUTSIDE_LIST
from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.shading import GIVEN_SHADING
from solvers.words.around import row_or_column
from solvers.words.checks import checked_by, no_zero_in_a_list
from solvers.words.clues import values
from solvers.words.logic import each
from solvers.words.marks import shaded
from solvers.words.runs import runs

_RUNS = Rule(
    "line-runs",
    "The numbers beside a row or column are the lengths of its runs of shaded cells, in order. "
    "A ? is a run of any length, and 0 means that there is none. A line with no numbers may hold anything.",
    checked_by(no_zero_in_a_list),
    each(OUTSIDE_LIST, runs(shaded[row_or_column], values), "The shaded runs of {line} are {n}."),
)

NONOGRAM = Ruleset(
    "nonogram",
    "Nonogram",
    (SHADING,),
    (GIVEN_SHADING, _RUNS),
    aliases=("paint by numbers", "griddler", "hanjie", "picross"),
)

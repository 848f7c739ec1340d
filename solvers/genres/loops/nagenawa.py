"""Nagenawa: rectangular loops, whose cells the regions count."""

from puzzles.clue_types import REGION_NUMBER
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.crossing_loops import CROSSING_LOOPS, RECTANGLES
from solvers.words.around import region
from solvers.words.clues import value
from solvers.words.counting import count
from solvers.words.hidden import told
from solvers.words.logic import each
from solvers.words.marks import visited

_COUNTS = Rule(
    "region-loop-count",
    "A number counts the cells of its region that any loop visits.",
    each(REGION_NUMBER, count(visited[region]) == value, "The {n} at {at} counts the visited cells of its region."),
    told(visited, "on", "a loop visits {at}"),
)

NAGENAWA = Ruleset("nagenawa", "Nagenawa", (CROSSING_LOOPS,), (*RECTANGLES, _COUNTS), credit=NIKOLI)

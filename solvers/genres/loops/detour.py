"""Detour: a loop through every cell, whose turns the regions count."""

from puzzles.clue_types import REGION_NUMBER
from puzzles.pens import LOOP
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.loops import VisitsRest, one_loop
from solvers.words.around import region
from solvers.words.clues import value
from solvers.words.counting import count
from solvers.words.logic import each
from solvers.words.marks import turn

_TURNS = Rule(
    "region-turns",
    "A number counts the loop's turns in its region.",
    each(REGION_NUMBER, count(turn[region]) == value, "The loop makes {n} turn{s} in the region of the {n} at {at}."),
)

DETOUR = Ruleset("detour", "Detour", (LOOP,), (*one_loop(), VisitsRest(), _TURNS))

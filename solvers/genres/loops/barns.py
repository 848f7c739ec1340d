"""Barns: a loop through every cell, which slides over ice and keeps clear of walls."""

from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.crossing_loops import CROSSING_LOOP, ON_ICE, ONE_CROSSING_LOOP
from solvers.rules.loops import VisitsRest
from solvers.words.logic import given
from solvers.words.marks import line
from solvers.words.sites import GIVEN_BORDERS

_WALLS = Rule("walls", "It never passes through a wall.", given(GIVEN_BORDERS, ~line, "A wall parts {at} from {last}."))

BARNS = Ruleset("barns", "Barns", (CROSSING_LOOP,), (*ONE_CROSSING_LOOP, VisitsRest(), *ON_ICE, _WALLS), credit=NIKOLI)

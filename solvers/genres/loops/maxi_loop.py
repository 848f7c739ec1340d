"""Maxi Loop: a loop through every cell, whose longest stay in a region is given."""

from puzzles.clue_types import REGION_NUMBER
from puzzles.pens import LOOP
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.loops import VisitsRest, one_loop
from solvers.words.areas import area, size
from solvers.words.around import region
from solvers.words.checks import numbers_from
from solvers.words.clues import border, value
from solvers.words.counting import some
from solvers.words.logic import each
from solvers.words.marks import line

_STAY = size(area(joined=line & ~border))
_LONGEST = Rule(
    "longest-stay",
    "A number is the most cells that the loop passes through in its region without crossing a border.",
    numbers_from(1, REGION_NUMBER, "the loop visits every region"),
    each(
        REGION_NUMBER,
        each(region, value >= _STAY),
        "The loop never stays in the region at {at} for more than {n} cell{s}.",
    ),
    each(
        REGION_NUMBER,
        some((value <= _STAY)[region]),
        "At least once, the loop stays in the region at {at} for {n} cell{s}.",
        effort=1.2,
    ),
)

MAXI_LOOP = Ruleset(
    "maxi-loop",
    "Maxi Loop",
    (LOOP,),
    (*one_loop(), VisitsRest(), _LONGEST),
    aliases=("maxi",),
    credit="Invented by Naoki Inaba.",
)

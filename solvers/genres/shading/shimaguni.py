"""Shimaguni: an island in each region, unlike its neighbours in size."""

from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shaded_regions import APART_AT_BORDERS, ONE_PIECE_EACH
from solvers.rules.shading import GIVEN_SHADING, REGION_COUNTS
from solvers.words.around import ahead, region
from solvers.words.counting import count
from solvers.words.logic import each
from solvers.words.marks import shaded
from solvers.words.sites import REGION_PAIRS

_SIZE = count(shaded[region])
_SIZES_DIFFER = Rule(
    "neighbours-differ",
    "Two regions that share a border have different numbers of shaded cells.",
    each(
        REGION_PAIRS,
        _SIZE != _SIZE[ahead],
        "The regions at {at} and {last} are neighbours, so their islands differ in size.",
    ),
)

SHIMAGUNI = Ruleset(
    "shimaguni",
    "Shimaguni",
    (SHADING,),
    (GIVEN_SHADING, ONE_PIECE_EACH, APART_AT_BORDERS, REGION_COUNTS, _SIZES_DIFFER),
    credit=NIKOLI,
)

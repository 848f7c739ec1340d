"""Heyawake: no white corridor runs through three rooms."""

from puzzles.pens import SPARSE_SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shading import GIVEN_SHADING, REGION_COUNTS, SHADED_APART, UNSHADED_CONNECTED
from solvers.words.around import cells
from solvers.words.counting import some
from solvers.words.logic import each
from solvers.words.marks import shaded
from solvers.words.sites import crossings

_TWO_BORDERS = Rule(
    "two-borders",
    "No straight run of unshaded cells crosses two region borders.",
    each(
        crossings(2), some(shaded[cells]), "The cells from {at} to {last} cross two borders, so one of them is shaded."
    ),
)

HEYAWAKE = Ruleset(
    "heyawake",
    "Heyawake",
    (SPARSE_SHADING,),
    (GIVEN_SHADING, SHADED_APART, UNSHADED_CONNECTED, _TWO_BORDERS, REGION_COUNTS),
    aliases=("heyawacky",),
    credit=NIKOLI,
)

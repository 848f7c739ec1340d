"""Uso-one: one number in each region lies."""

from puzzles.clue_types import NUMBER
from puzzles.pens import SPARSE_SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shading import GIVEN_SHADING, SHADED_APART, UNSHADED_CONNECTED, numbers_unshaded
from solvers.words.around import cells, neighbours
from solvers.words.checks import require
from solvers.words.clues import has, value
from solvers.words.counting import count
from solvers.words.logic import each
from solvers.words.marks import shaded
from solvers.words.sites import REGIONLESS, REGIONS, clues_among

_IS_WRONG = ~(count(shaded[neighbours]) == value)

_ONE_LIAR = Rule(
    "one-liar",
    "A number counts the shaded cells that share a side with it, but exactly one number in each region is wrong. "
    "A ? is never the wrong one.",
    each(
        REGIONS,
        count(_IS_WRONG[clues_among(cells, NUMBER)]) == 1,
        "Exactly one number in the region at {at} miscounts the shaded cells beside it.",
        effort=1.2,
    ),
    require(REGIONLESS, ~has(NUMBER), "The number at {at} is in no region. Move it into one."),
)

USO_ONE = Ruleset(
    "uso-one",
    "Uso-one",
    (SPARSE_SHADING,),
    (GIVEN_SHADING, SHADED_APART, UNSHADED_CONNECTED, numbers_unshaded(), _ONE_LIAR),
    credit=NIKOLI,
)

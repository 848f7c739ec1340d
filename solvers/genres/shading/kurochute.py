"""Kurochute: each number has one shaded cell at that distance."""

from puzzles.clue_types import NUMBER
from puzzles.pens import SPARSE_SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.language.places import Place
from solvers.language.terms import Claim
from solvers.rules.credits import NIKOLI
from solvers.rules.shaded_areas import SOME_SHADING
from solvers.rules.shading import GIVEN_SHADING, SHADED_APART, UNSHADED_CONNECTED, numbers_unshaded
from solvers.words.around import ray, ways
from solvers.words.checks import numbers_from
from solvers.words.clues import is_known, value
from solvers.words.counting import count, some
from solvers.words.logic import each, let, when
from solvers.words.marks import shaded
from solvers.words.numbers import column_number, gap, row_number


def _one_at_distance(home: Place) -> Claim:
    distance = gap(row_number, row_number[home]) + gap(column_number, column_number[home])
    return count(some((shaded & (distance == value))[ray])[ways]) == 1


_SHOTS = Rule(
    "one-at-distance",
    "Of the cells that lie exactly a number's distance from it, in its row or column, just one is shaded.",
    numbers_from(1, NUMBER, "it is the distance to another cell"),
    each(
        NUMBER,
        when(is_known(value), let(_one_at_distance)),
        "Just one of the cells {n} step{s} from {at}, in its row or column, is shaded.",
    ),
)

KUROCHUTE = Ruleset(
    "kurochute",
    "Kurochute",
    (SPARSE_SHADING,),
    (GIVEN_SHADING, SHADED_APART, UNSHADED_CONNECTED, numbers_unshaded(), _SHOTS, SOME_SHADING),
    aliases=("kuroshuto",),
    credit=NIKOLI,
)

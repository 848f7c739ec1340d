"""Ripple Effect: numbered regions, where equal numbers keep their distance."""

from solvers.engine.rule import Rule, Ruleset
from solvers.language.places import Place
from solvers.language.terms import Claim
from solvers.rules.credits import NIKOLI
from solvers.rules.numbering import LARGE_DIGITS, NUMBERED_REGIONS
from solvers.words.around import axes, ray
from solvers.words.digits import digit
from solvers.words.logic import each, let
from solvers.words.numbers import column_number, row_number
from solvers.words.sites import CELLS


def _kept_away(home: Place) -> Claim:
    distance = row_number + column_number - (row_number + column_number)[home]
    return each(axes, each(ray, (digit[home] < distance) | (digit != digit[home])))


_RIPPLES = Rule(
    "ripples",
    "Two equal numbers in a row or column have at least that many cells between them.",
    each(CELLS, let(_kept_away), "The number at {at} does not come again within that many cells, across or down."),
)

RIPPLE_EFFECT = Ruleset(
    "ripple-effect",
    "Ripple Effect",
    (LARGE_DIGITS,),
    (*NUMBERED_REGIONS, _RIPPLES),
    aliases=("ripple", "hakyuu", "hakyukoka"),
    credit=NIKOLI,
)

"""Aqre: connected shading, with no four cells in a line alike."""

from puzzles.options import Option, OptionType
from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.language.terms import Claim
from solvers.rules.shading import GIVEN_SHADING, REGION_COUNTS, SHADED_CONNECTED
from solvers.words.around import ahead
from solvers.words.logic import each
from solvers.words.marks import shaded, unshaded
from solvers.words.patterns import forbid
from solvers.words.sites import REGION_BORDERS

_CONTRAST = Option("contrast", OptionType.FLAG, "Every region border has a shaded cell on just one side.", False)


def _no_four(colour: Claim) -> Rule:
    say = f"The four cells from {{at}} to {{last}} cannot all be {colour.adjective}."
    text = f"No four cells in a line, across or down, are all {colour.adjective}."
    return Rule(f"no-four-{colour.adjective}", text, forbid(colour, "####", say=say, effort=0.7))


_SIDES_DIFFER = Rule(
    "contrast-option",
    "",
    each(REGION_BORDERS, shaded ^ shaded[ahead], "A border parts {at} from {last}, so just one of them is shaded."),
    option=_CONTRAST,
)

AQRE = Ruleset(
    "aqre",
    "Aqre",
    (SHADING,),
    (GIVEN_SHADING, SHADED_CONNECTED, _no_four(shaded), _no_four(unshaded), REGION_COUNTS, _SIDES_DIFFER),
    credit="Invented by Eric Fox.",
)

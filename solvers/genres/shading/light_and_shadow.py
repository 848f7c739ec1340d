"""Light and Shadow: areas of both colours, each with its size."""

from dataclasses import replace

from puzzles.clue_types import BLACK_DISC, NUMBER, WALL_NUMBER, WRITTEN, gives_shade
from puzzles.clues import ClueType
from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.language.terms import Claim
from solvers.rules.shading import GIVEN_SHADING
from solvers.words.areas import area, one_per_area, size
from solvers.words.checks import numbers_from
from solvers.words.clues import value
from solvers.words.logic import each, given
from solvers.words.marks import shaded, unshaded

_BLACK_NUMBER = replace(
    NUMBER,
    id="BLACK_NUMBER",
    noun="number in a black circle",
    look=replace(WRITTEN, figure=BLACK_DISC),
    other_looks=(WALL_NUMBER.look,),
    token="*{values}",
    gives=gives_shade(1),
)


def _areas(colour: Claim, number: ClueType, which: str) -> Rule:
    noun = f"{colour.adjective} area"
    return Rule(
        f"{colour.adjective}-areas",
        f"A number {which} is {colour.adjective}. Each {noun} holds exactly one such number, which is its size.",
        numbers_from(1, number, "its area holds at least that cell"),
        given(number, colour, f"The clue cell {{at}} is {colour.adjective}."),
        each(number, size(area(colour)) == value, f"The {noun} at {{at}} has size {{n}}."),
        one_per_area(colour, number, noun=noun),
    )


LIGHT_AND_SHADOW = Ruleset(
    "light-and-shadow",
    "Light and Shadow",
    (SHADING,),
    (GIVEN_SHADING, _areas(shaded, _BLACK_NUMBER, "on black"), _areas(unshaded, NUMBER, "on white")),
    aliases=("lightshadow",),
)

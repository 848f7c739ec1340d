"""Yin-Yang: two colours, each connected, with no 2x2 of either."""

from puzzles.clue_types import BLACK_STONE, REGION_NUMBER, WHITE_STONE
from puzzles.pens import STONES
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.shading import GIVEN_SHADING, NO_SHADED_2X2, NO_UNSHADED_2X2, SHADED_CONNECTED, UNSHADED_CONNECTED
from solvers.words.areas import area, count_areas
from solvers.words.around import ahead, region
from solvers.words.clues import border, value
from solvers.words.logic import each, given, same
from solvers.words.marks import shaded, unshaded

_PIECE = area(joined=~border & same(shaded, shaded[ahead]))

_STONES = Rule(
    "given-circles",
    "A black circle is a shaded cell, and a white circle an unshaded one.",
    given(BLACK_STONE, shaded, "The black circle at {at} is shaded."),
    given(WHITE_STONE, unshaded, "The white circle at {at} is unshaded."),
)
_PIECES = Rule(
    "region-piece-count",
    "A number counts the one-colour pieces of its region, both colours together, "
    "where cells connect only within the region.",
    each(
        REGION_NUMBER,
        count_areas(_PIECE, region) == value,
        "The {n} at {at} counts the one-colour pieces of its region.",
    ),
    optional=True,
)

YIN_YANG = Ruleset(
    "yin-yang",
    "Yin-Yang",
    (STONES,),
    (GIVEN_SHADING, _STONES, SHADED_CONNECTED, UNSHADED_CONNECTED, NO_SHADED_2X2, NO_UNSHADED_2X2, _PIECES),
    aliases=("shiromaru kuromaru",),
)

"""Nurikabe: numbered islands in one sea."""

from puzzles.clue_types import NUMBER
from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shading import GIVEN_SHADING, NO_SHADED_2X2, SHADED_CONNECTED, numbers_unshaded
from solvers.words.areas import area, one_per_area, size
from solvers.words.checks import numbers_from
from solvers.words.clues import value
from solvers.words.logic import each
from solvers.words.marks import unshaded

_ISLANDS = Rule(
    "islands",
    "Each connected area of unshaded cells is an island. It holds exactly one number, which is its size.",
    numbers_from(1, NUMBER, "its island holds at least that cell"),
    each(
        NUMBER,
        size(area(unshaded)) == value,
        "The island at {at} has size {n}, and shares no side with another island.",
    ),
    one_per_area(unshaded, NUMBER, noun="island"),
)

NURIKABE = Ruleset(
    "nurikabe",
    "Nurikabe",
    (SHADING,),
    (GIVEN_SHADING, SHADED_CONNECTED, NO_SHADED_2X2, numbers_unshaded(), _ISLANDS),
    aliases=("islands in the stream", "cell structure"),
    credit=NIKOLI,
)

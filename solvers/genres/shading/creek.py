"""Creek: numbers on corners count the shaded cells round them."""

from puzzles.pens import SHADING
from solvers.engine.rule import Lemma, Rule, Ruleset
from solvers.rules.corners import CORNER_NUMBER, say_corner_counts
from solvers.rules.credits import NIKOLI
from solvers.rules.shaded_areas import SOME_SHADING
from solvers.rules.shading import GIVEN_SHADING, UNSHADED_CONNECTED
from solvers.words.around import cells, near
from solvers.words.clues import value
from solvers.words.counting import count
from solvers.words.logic import each
from solvers.words.marks import shaded

_COUNTS = Rule(
    "corner-count",
    "A number on a corner counts the shaded cells that meet there.",
    each(CORNER_NUMBER, count(shaded[cells]) == value, say_corner_counts("the shaded cells round it")),
)

_STAMPED = Lemma(
    "counts-stamped",
    each(CORNER_NUMBER, count(shaded[near((0, 0), (0, 1), (1, 0), (1, 1))]) == value),
    instead_of=_COUNTS.statements[0],
)

CREEK = Ruleset(
    "creek", "Creek", (SHADING,), (GIVEN_SHADING, UNSHADED_CONNECTED, _COUNTS, SOME_SHADING, _STAMPED), credit=NIKOLI
)

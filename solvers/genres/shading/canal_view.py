"""Canal View: numbers count the shaded cells that run straight out from them."""

from puzzles.clue_types import NUMBER
from puzzles.pens import SHADING
from solvers.engine.rule import Lemma, Rule, Ruleset
from solvers.rules.shading import GIVEN_SHADING, NO_SHADED_2X2, SHADED_CONNECTED, numbers_unshaded
from solvers.words.around import ray, ray_until, ways
from solvers.words.clues import value
from solvers.words.counting import run, total
from solvers.words.logic import each
from solvers.words.marks import shaded

_VIEW = Rule(
    "shaded-seen",
    "A number counts the shaded cells in the unbroken straight lines that start beside it, in all four directions.",
    each(
        NUMBER,
        total(run(shaded, ray)[ways]) == value,
        "The {n} at {at} sees exactly {n} shaded cell{s}.",
        effort=1.2,
    ),
)


class _UpToNumbers(Lemma):
    name = "up-to-numbers"
    supersedes = _VIEW.statements
    premises = (*supersedes, *numbers_unshaded().statements)
    statements = (each(NUMBER, total(run(shaded, ray_until(NUMBER))[ways]) == value),)


CANAL_VIEW = Ruleset(
    "canal-view",
    "Canal View",
    (SHADING,),
    (GIVEN_SHADING, SHADED_CONNECTED, NO_SHADED_2X2, numbers_unshaded(), _VIEW, _UpToNumbers()),
    aliases=("canal",),
    credit="Invented by Prasanna Seshadri.",
)

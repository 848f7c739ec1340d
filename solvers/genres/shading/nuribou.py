"""Nuribou: numbered islands, parted by straight bars."""

from dataclasses import replace

from solvers.engine.rule import Rule
from solvers.genres.shading.nurikabe import NURIKABE
from solvers.language.terms import Claim
from solvers.rules.credits import NIKOLI
from solvers.words.around import offset, ray, ways
from solvers.words.counting import run, total
from solvers.words.logic import each, when
from solvers.words.marks import shaded, unshaded
from solvers.words.patterns import forbid
from solvers.words.sites import CELLS

_LENGTH = total(run(shaded, ray)[ways])


def _unlike(across: int) -> Claim:
    corner = offset(1, across)
    only_corners_touch = shaded & shaded[corner] & unshaded[offset(1, 0)] & unshaded[offset(0, across)]
    return when(only_corners_touch, _LENGTH != _LENGTH[corner])


_BARS = Rule(
    "bars",
    "Every connected area of shaded cells is a straight bar, one cell wide.",
    forbid(shaded, "##/#?", say="A bar cannot bend in the 2x2 from {at} to {last}.", effort=0.6),
)
_DIFFER = Rule(
    "bars-differ",
    "Two bars that touch at a corner have different lengths.",
    each(
        CELLS,
        _unlike(-1) & _unlike(1),
        "A bar at {at} differs in length from any that touches its lower corners.",
        effort=1.2,
    ),
)

NURIBOU = replace(
    NURIKABE.extend("nuribou", "Nuribou", _BARS, _DIFFER, without=["shaded-connected", "no-shaded-2x2"]), credit=NIKOLI
)

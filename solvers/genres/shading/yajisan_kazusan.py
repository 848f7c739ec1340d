"""Yajisan-Kazusan: arrows count shaded cells, unless they are shaded themselves."""

from puzzles.pens import SPARSE_SHADING
from solvers.engine.rule import Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shaded_areas import SOME_SHADING, arrows_count
from solvers.rules.shading import GIVEN_SHADING, SHADED_APART, UNSHADED_CONNECTED
from solvers.words.marks import unshaded

_ARROWS = arrows_count(
    "An unshaded number counts the shaded cells from there to the edge of the grid, the way that its arrow points. "
    "A shaded one says nothing.",
    unshaded,
    "Unless it is shaded, the {n} at {at} counts the shaded cells looking {way}.",
)

YAJISAN_KAZUSAN = Ruleset(
    "yajisan-kazusan",
    "Yajisan-Kazusan",
    (SPARSE_SHADING,),
    (GIVEN_SHADING, SHADED_APART, UNSHADED_CONNECTED, _ARROWS, SOME_SHADING),
    aliases=("yajikazu",),
    credit=NIKOLI,
)

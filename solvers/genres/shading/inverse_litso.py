"""Inverse LITSO: an unshaded tetromino in each region."""

from puzzles.grid import TETROMINOES
from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.shading import GIVEN_SHADING, NO_SHADED_2X2, ONLY_IN_REGIONS, SHADED_CONNECTED
from solvers.words.logic import each, when
from solvers.words.marks import unshaded
from solvers.words.shapes import forms, meets, same_shape
from solvers.words.sites import REGION_PAIRS, REGIONS

_TETROMINO = forms(unshaded, TETROMINOES)

_ONE_EACH = Rule(
    "one-tetromino",
    "The unshaded cells of each region form one tetromino, which may be the square.",
    each(REGIONS, _TETROMINO, "The region at {at} leaves one tetromino unshaded."),
    ONLY_IN_REGIONS,
)
_DIFFER = Rule(
    "tetrominoes-differ",
    "Two tetrominoes that share a side have different shapes; turning or flipping one makes no difference.",
    each(
        REGION_PAIRS,
        when(meets(unshaded), ~same_shape(_TETROMINO)),
        "The unshaded tetrominoes of the regions at {at} and {last} differ in shape if they share a side.",
    ),
)

INVERSE_LITSO = Ruleset(
    "inverse-litso",
    "Inverse LITSO",
    (SHADING,),
    (GIVEN_SHADING, _ONE_EACH, SHADED_CONNECTED, NO_SHADED_2X2, _DIFFER),
    aliases=("invlitso",),
)

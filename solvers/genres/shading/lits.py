"""LITS: a tetromino in each region."""

from puzzles.clue_types import REGION_NUMBER
from puzzles.grid import TETROMINOES
from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shading import GIVEN_SHADING, NO_SHADED_2X2, ONLY_IN_REGIONS, SHADED_CONNECTED
from solvers.words.around import frontiers
from solvers.words.clues import value
from solvers.words.counting import count
from solvers.words.logic import each, when
from solvers.words.marks import shaded
from solvers.words.shapes import forms, meets, same_shape
from solvers.words.sites import REGION_PAIRS, REGIONS

_TETROMINO = forms(shaded, TETROMINOES)

_ONE_EACH = Rule(
    "one-tetromino",
    "The shaded cells of each region form one tetromino.",
    each(REGIONS, _TETROMINO, "The region at {at} holds one tetromino."),
    ONLY_IN_REGIONS,
)
_DIFFER = Rule(
    "tetrominoes-differ",
    "Two tetrominoes that share a side have different shapes; turning or flipping one makes no difference.",
    each(
        REGION_PAIRS,
        when(meets(shaded), ~same_shape(_TETROMINO)),
        "The tetrominoes of the regions at {at} and {last} differ in shape if they share a side.",
    ),
)
_NEIGHBOURS = Rule(
    "tetromino-neighbours",
    "A number counts the other tetrominoes that share a side with the one in its region.",
    each(
        REGION_NUMBER,
        count(meets(shaded)[frontiers]) == value,
        "The {n} at {at} counts the tetrominoes beside its region's.",
    ),
    optional=True,
)

LITS = Ruleset(
    "lits",
    "LITS",
    (SHADING,),
    (GIVEN_SHADING, _ONE_EACH, SHADED_CONNECTED, NO_SHADED_2X2, _DIFFER, _NEIGHBOURS),
    aliases=("nuruomino",),
    credit=NIKOLI,
)

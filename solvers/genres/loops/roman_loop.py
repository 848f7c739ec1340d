"""Roman Loop: a loop that may cross itself, with sums of its pieces."""

from dataclasses import replace

from puzzles.pens import LOOP
from solvers.engine.rule import Ruleset
from solvers.rules.crossings import (
    CrossingInsideOutside,
    CrossingPaths,
    GivenPieces,
    OneCrossingLoop,
    PieceSums,
    TurnsPairUp,
)

ROMAN_LOOP = Ruleset(
    "roman-loop",
    "Roman Loop",
    (replace(LOOP, codes=("path", "segments", "longest", "turns"), crosses=True),),
    (CrossingPaths(), OneCrossingLoop(), PieceSums(), GivenPieces(), TurnsPairUp(), CrossingInsideOutside()),
)

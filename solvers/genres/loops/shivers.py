"""Shivers: paths that turn in every cell."""

from puzzles.pens import SHIVER_PATHS
from solvers.engine.rule import Ruleset
from solvers.hybrids.shivers import (
    ShiverEnds,
    ShiverLengths,
    ShiverLetters,
    ShiversAvoidShade,
    ShiversCover,
    ShiversHaveEnds,
    ShiversNotShort,
    ShiversTurn,
)

SHIVERS = Ruleset(
    "shivers",
    "Shivers",
    (SHIVER_PATHS,),
    (
        ShiversTurn(),
        ShiversNotShort(),
        ShiversHaveEnds(),
        ShiversAvoidShade(),
        ShiversCover(),
        ShiverEnds(),
        ShiverLengths(),
        ShiverLetters(),
    ),
    own_codes=(*SHIVER_PATHS.codes, "value"),
    aliases=("shiver",),
)

"""Lohkous in which each block's two lengths are in separate cells."""

from puzzles.pens import DIVISION
from solvers.engine.rule import Ruleset
from solvers.genres.division.lohkous import CLUED_BLOCKS
from solvers.hybrids.block_clues import CluesPerBlock
from solvers.hybrids.spans import SpansOfPairs

LOHKOUS_PAIRS = Ruleset(
    "lohkous-pairs",
    "Lohkous (Scattered Pairs)",
    (DIVISION,),
    (*CLUED_BLOCKS, CluesPerBlock(paired=True), SpansOfPairs()),
    aliases=("scattered pairs", "scattered pairs lohkous"),
)

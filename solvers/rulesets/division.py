"""Region divisions."""

from dataclasses import replace

from solvers.engine.rule import Ruleset
from solvers.rules.block_clues import CellsJoinClues, CluesPerBlock, NoBlockWithoutClue, NoEdgeInTerritory
from solvers.rules.blocks import Division
from solvers.rules.spans import CodedSpans, SpansListed, SpansOfPairs

_CODES = ("widths", "sizes")
_CLUED_BLOCKS = (Division(), NoBlockWithoutClue(), CellsJoinClues(), NoEdgeInTerritory())

LOHKOUS = Ruleset("lohkous", "Lohkous", (*_CLUED_BLOCKS, CluesPerBlock(), SpansListed()), _CODES)

LOHKOUS_PAIRS = Ruleset(
    "lohkous-pairs",
    "Lohkous (Scattered Pairs)",
    (*_CLUED_BLOCKS, CluesPerBlock(paired=True), SpansOfPairs()),
    _CODES,
    aliases=("scattered pairs", "scattered pairs lohkous"),
)

LOHKOUS_CODED = replace(
    LOHKOUS.extend("lohkous-coded", "Coded Lohkous", CodedSpans()),
    codes=(*_CODES, "value"),
    aliases=("cipher lohkous",),
)

RULESETS = (LOHKOUS, LOHKOUS_PAIRS, LOHKOUS_CODED)

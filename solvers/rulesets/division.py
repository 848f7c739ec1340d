"""Region divisions."""

from dataclasses import replace

from solvers.engine.rule import Ruleset
from solvers.rules.block_clues import CellsJoinClues, CluesPerBlock, NoBlockWithoutClue, NoEdgeInTerritory
from solvers.rules.block_sizes import DigitsAreSizes, GivenBorders, LargestBlock, NeighbourSizesDiffer
from solvers.rules.blocks import Division
from solvers.rules.elbows import ArrowsAtEnds, BlocksAreElbows, CirclesAtBends
from solvers.rules.halves import HalfSizes, MatchingHalves
from solvers.rules.rectangles import NumberedRectangles, RectanglesCover
from solvers.rules.spans import CodedSpans, SpansFollowClue, SpansListed, SpansOfPairs
from solvers.rulesets.basics import NIKOLI

_CODES = ("widths", "sizes")
_CLUED_BLOCKS = (Division(), NoBlockWithoutClue(), CellsJoinClues(), NoEdgeInTerritory())

LOHKOUS = Ruleset(
    "lohkous",
    "Lohkous",
    (*_CLUED_BLOCKS, CluesPerBlock(), SpansListed(), SpansFollowClue()),
    _CODES,
    credit="Invented by Hempuli.",
)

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

SHIKAKU = Ruleset(
    "shikaku",
    "Shikaku",
    (Division(), NumberedRectangles(), NoBlockWithoutClue(), RectanglesCover()),
    _CODES,
    aliases=("rectangles", "divide by box", "divide by squares", "shikaku ni kire"),
    credit=NIKOLI,
)

SASHIGANE = Ruleset(
    "sashigane",
    "Sashigane",
    (Division(), BlocksAreElbows(), CirclesAtBends(), ArrowsAtEnds()),
    _CODES,
    credit=NIKOLI,
)

DOUBLE_CHOCO = Ruleset(
    "double-choco",
    "Double Choco",
    (Division(), MatchingHalves(), HalfSizes()),
    _CODES,
    aliases=("dbchoco", "double chocolate"),
    credit=NIKOLI,
)

FILLOMINO = Ruleset(
    "fillomino",
    "Fillomino",
    (Division(edges_are_answer=False), NeighbourSizesDiffer(), DigitsAreSizes(), GivenBorders(), LargestBlock()),
    ("digits", "widths"),
    aliases=("polyominous", "allied occupation"),
    credit=NIKOLI,
)

RULESETS = (LOHKOUS, LOHKOUS_PAIRS, LOHKOUS_CODED, SHIKAKU, SASHIGANE, DOUBLE_CHOCO, FILLOMINO)

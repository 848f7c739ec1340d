"""Lohkous: clues that list the lengths of a block's runs."""

from puzzles.pens import DIVISION
from solvers.engine.rule import Ruleset
from solvers.hybrids.block_clues import CellsJoinClues, CluesPerBlock, NoEdgeInTerritory
from solvers.hybrids.spans import SpansFollowClue, SpansListed
from solvers.rules.division import DIVIDE, no_block_without
from solvers.words.clues import has_clue

CLUED_BLOCKS = (DIVIDE, no_block_without(has_clue), CellsJoinClues(), NoEdgeInTerritory())

LOHKOUS = Ruleset(
    "lohkous",
    "Lohkous",
    (DIVISION,),
    (*CLUED_BLOCKS, CluesPerBlock(), SpansListed(), SpansFollowClue()),
    credit="Invented by Hempuli.",
)

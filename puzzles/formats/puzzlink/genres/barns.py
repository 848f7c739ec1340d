"""Barns on puzz.link."""

from puzzles.formats.puzzlink import blocks, codecs, parts
from puzzles.formats.puzzlink.blocks import cells
from puzzles.formats.puzzlink.board import Face
from puzzles.formats.puzzlink.layout import Layout
from puzzles.formats.puzzlink.parts import CluePart
from puzzles.formats.puzzlink.tokens import clue_table

_ICE = Face("ICE")

LAYOUT = Layout(
    "barns",
    "barns",
    [CluePart(codecs.bits(_ICE)), parts.BORDERS],
    [cells(clue_table({"1": _ICE})), blocks.WALLS, blocks.LINES],
)

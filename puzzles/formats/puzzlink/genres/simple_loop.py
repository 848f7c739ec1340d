"""Simple Loop on puzz.link."""

from puzzles.formats.puzzlink import blocks, codecs
from puzzles.formats.puzzlink.blocks import cells
from puzzles.formats.puzzlink.board import WALL
from puzzles.formats.puzzlink.layout import Layout
from puzzles.formats.puzzlink.parts import CluePart
from puzzles.formats.puzzlink.tokens import clue_table

LAYOUT = Layout(
    "simple-loop", "simpleloop", [CluePart(codecs.bits(WALL))], [cells(clue_table({"*": WALL})), blocks.LINES]
)

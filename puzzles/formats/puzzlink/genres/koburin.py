"""Koburin on puzz.link."""

from puzzles.clues import UNKNOWN
from puzzles.formats.puzzlink import blocks, codecs
from puzzles.formats.puzzlink.board import number
from puzzles.formats.puzzlink.layout import Layout
from puzzles.formats.puzzlink.parts import CluePart

LAYOUT = Layout(
    "koburin",
    "koburin",
    [CluePart(codecs.small(number(UNKNOWN)))],
    [blocks.NUMBERS, blocks.SHADE, blocks.LINES],
    {"o": {"outside": True}, "m": {"minesweeper": True}, "b": {}},
)

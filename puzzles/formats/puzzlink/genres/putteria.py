"""Putteria on puzz.link."""

from dataclasses import replace

from puzzles import clue_types
from puzzles.formats.puzzlink import blocks, codecs, parts, tokens
from puzzles.formats.puzzlink.blocks import cells
from puzzles.formats.puzzlink.board import Face
from puzzles.formats.puzzlink.layout import Layout
from puzzles.formats.puzzlink.parts import CluePart
from puzzles.formats.puzzlink.tokens import clue_table, either

_CROSS = Face(clue_types.UNSHADED.id)
_CLUES = replace(codecs.NUMBERS, tokens={**codecs.NUMBERS.tokens, ".": (_CROSS,)})

LAYOUT = Layout(
    "putteria",
    "putteria",
    [parts.BORDERS, CluePart(_CLUES)],
    [blocks.WALLS, cells(either(clue_table({"-": _CROSS}), tokens.NUMBERS)), blocks.DIGITS],
)

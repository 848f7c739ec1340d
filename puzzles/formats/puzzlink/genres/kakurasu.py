"""Kakurasu on puzz.link, which calls it Box."""

from puzzles import clue_types
from puzzles.formats.puzzlink import blocks, tokens
from puzzles.formats.puzzlink.board import Face, SiteBoard
from puzzles.formats.puzzlink.codecs import BASE_36, Table, Wide, one_each
from puzzles.formats.puzzlink.layout import Layout
from puzzles.formats.puzzlink.parts import CluePart

_SUM = Face(clue_types.OUTSIDE.id)
_SUMS = Table(
    one_each(BASE_36[:32], (_SUM._replace(values=(total,)) for total in range(32))), [Wide("-", 2, _SUM, base=32)]
)

LAYOUT = Layout(
    "kakurasu", "box", [CluePart(_SUMS, SiteBoard.top_and_left)], [blocks.cells(tokens.SHADE, tokens.OUTSIDE)]
)

"""Numberlink on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout(
    "numberlink", "numlin numberlink", [parts.NUMBERS], [blocks.NUMBERS, blocks.LINES], kanpen=blocks.NUMBERS
)

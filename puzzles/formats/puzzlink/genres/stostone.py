"""Stostone on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout(
    "stostone", "stostone", [parts.BORDERS, parts.REGION_NUMBERS], [blocks.ROOMS_OR_WALLS, blocks.NUMBERS, blocks.SHADE]
)

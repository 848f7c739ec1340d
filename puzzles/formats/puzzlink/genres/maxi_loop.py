"""Maxi Loop on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.blocks import by_version, rooms
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout(
    "maxi-loop",
    "maxi",
    [parts.BORDERS, parts.REGION_NUMBERS],
    [by_version(rooms, rooms, blocks.WALLS), blocks.NUMBERS, blocks.LINES],
)

"""Akichiwake on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout(
    "akichiwake",
    "akichi",
    [parts.BORDERS, parts.REGION_NUMBERS],
    [blocks.ROOMS_OR_WALLS, blocks.NUMBERS, blocks.SHADE],
    {"x": {"at_most": True}},
)

"""Dotchi-Loop on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts, tokens
from puzzles.formats.puzzlink.blocks import by_version, cells, rooms
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout(
    "dotchi-loop",
    "dotchi",
    [parts.BORDERS, parts.CIRCLES],
    [by_version(rooms, rooms, blocks.WALLS), cells(tokens.CIRCLES), blocks.LINES],
)

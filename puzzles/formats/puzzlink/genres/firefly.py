"""Firefly on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts, tokens
from puzzles.formats.puzzlink.blocks import cells
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("firefly", "firefly", [parts.ARROWS], [cells(tokens.ARROWS), blocks.LINES])

"""Chained Block on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("chained-block", "chainedb", [parts.NUMBERS], [blocks.NUMBERS_AND_SHADE])

"""Tasquare on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("tasquare", "tasquare", [parts.NUMBERS], [blocks.NUMBERS_AND_SHADE])

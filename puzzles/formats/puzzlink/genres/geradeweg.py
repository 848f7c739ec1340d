"""Geradeweg on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout(
    "geradeweg", "geradeweg", [parts.NUMBERS], [blocks.NUMBERS, blocks.LINES], {"f": {"full": True}}, ignores_zero=True
)

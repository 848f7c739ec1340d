"""Masyu on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts, tokens
from puzzles.formats.puzzlink.blocks import cells
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout(
    "masyu",
    "mashu masyu pearl",
    [parts.CIRCLES],
    [cells(tokens.CIRCLES), blocks.LINES],
    {"f": {"full": True}},
    kanpen=cells(tokens.CIRCLES),
)

"""Fillomino on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout
from puzzles.formats.puzzlink.parts import IfAny

LAYOUT = Layout(
    "fillomino",
    "fillomino fillomino01",
    [parts.NUMBERS, IfAny(parts.BORDERS)],
    [blocks.NUMBERS, blocks.DIGITS, blocks.EDGES],
    {"t": {"max_size": 3}},
    kanpen=blocks.NUMBERS,
)

"""Sudoku on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout(
    "sudoku",
    "sudoku",
    [parts.NUMBERS],
    [blocks.NUMBERS, blocks.DIGITS],
    one_size=True,
    sizes=(4, 6, 9, 16, 25),
    kanpen=blocks.NUMBERS,
)

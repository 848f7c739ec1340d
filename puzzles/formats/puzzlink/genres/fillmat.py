"""Fillmat on puzz.link."""

from puzzles.formats.puzzlink import blocks
from puzzles.formats.puzzlink.common_layouts import DECIMALS
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("fillmat", "fillmat", [DECIMALS], [blocks.NUMBERS, blocks.EDGES])

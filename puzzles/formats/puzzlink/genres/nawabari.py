"""Nawabari on puzz.link."""

from puzzles.formats.puzzlink import blocks
from puzzles.formats.puzzlink.common_layouts import DECIMALS
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("nawabari", "nawabari", [DECIMALS], [blocks.NUMBERS, blocks.EDGES_AND_FRAME])

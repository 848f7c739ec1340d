"""Sukoro on puzz.link."""

from puzzles.formats.puzzlink import blocks
from puzzles.formats.puzzlink.common_layouts import DECIMALS
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("sukoro", "sukoro", [DECIMALS], [blocks.NUMBERS, blocks.DIGITS])

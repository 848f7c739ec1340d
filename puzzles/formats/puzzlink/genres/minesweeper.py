"""Minesweeper on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("minesweeper", "mines", [parts.NUMBERS], [blocks.NUMBERS, blocks.SHADE])

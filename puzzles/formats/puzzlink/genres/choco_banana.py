"""Choco Banana on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("choco-banana", "cbanana", [parts.NUMBERS], [blocks.NUMBERS, blocks.SHADE])

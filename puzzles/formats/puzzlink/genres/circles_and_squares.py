"""Circles and Squares on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts, tokens
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("circles-and-squares", "circlesquare", [parts.CIRCLES], [blocks.cells(tokens.CIRCLES), blocks.SHADE])

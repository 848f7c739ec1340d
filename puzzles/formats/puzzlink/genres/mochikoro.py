"""Mochikoro on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("mochikoro", "mochikoro", [parts.NUMBERS], [blocks.NUMBERS, blocks.SHADE])

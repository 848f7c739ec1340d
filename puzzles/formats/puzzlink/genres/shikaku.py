"""Shikaku on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("shikaku", "shikaku", [parts.NUMBERS], [blocks.NUMBERS, blocks.EDGES], kanpen=blocks.NUMBERS)

"""Nurikabe on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("nurikabe", "nurikabe", [parts.NUMBERS], [blocks.NUMBERS_AND_SHADE], kanpen=blocks.NUMBERS)

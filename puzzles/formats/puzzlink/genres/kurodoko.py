"""Kurodoko on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("kurodoko", "kurodoko", [parts.NUMBERS], [blocks.NUMBERS, blocks.SHADE], kanpen=blocks.NUMBERS)

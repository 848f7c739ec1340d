"""Context on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("context", "context", [parts.NUMBERS], [blocks.NUMBERS, blocks.SHADE])

"""Smullyanic Dynasty on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("smullyanic-dynasty", "smullyan", [parts.NUMBERS], [blocks.NUMBERS, blocks.SHADE])

"""Cave on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("cave", "cave bag corral correl", [parts.NUMBERS], [blocks.NUMBERS, blocks.SHADE])

"""Canal View on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts, shading
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("canal-view", "canal", [parts.NUMBERS], [blocks.NUMBERS, shading.SHADE_AND_TICKS])

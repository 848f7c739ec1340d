"""Look-Air on puzz.link."""

from puzzles.formats.puzzlink import blocks, shading
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("look-air", "lookair", [shading.DIGIT_CLUES], [blocks.NUMBERS, blocks.SHADE])

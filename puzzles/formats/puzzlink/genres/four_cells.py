"""FourCells on puzz.link."""

from puzzles.formats.puzzlink import blocks
from puzzles.formats.puzzlink.common_layouts import with_holes

LAYOUT = with_holes("four-cells", "fourcells", blocks.by_version(blocks.EDGES, blocks.EDGES_AND_FRAME))

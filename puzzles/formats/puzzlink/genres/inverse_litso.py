"""Inverse LITSO on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.layout import Layout

LAYOUT = Layout("inverse-litso", "invlitso", [parts.BORDERS], [blocks.ROOMS_OR_WALLS, blocks.SHADE])

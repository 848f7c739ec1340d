"""Heteromino on puzz.link."""

from puzzles.formats.puzzlink.common_layouts import with_holes

LAYOUT = with_holes("heteromino", "heteromino")

"""Pentominous on puzz.link."""

from puzzles.formats.puzzlink.common_layouts import with_letters

LAYOUT = with_letters("pentominous", "FILNPTUVWXYZ")

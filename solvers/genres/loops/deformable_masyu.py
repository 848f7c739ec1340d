"""Masyu in which a white circle may be treated as a black one."""

from dataclasses import replace

from solvers.genres.loops.masyu import MASYU
from solvers.rules.circles import FITS_BLACK, WHITE_CIRCLE

DEFORMABLE_MASYU = MASYU.extend(
    "deformable-masyu", "Deformable Masyu", replace(WHITE_CIRCLE, deformed=FITS_BLACK), without=[WHITE_CIRCLE.name]
)

"""Mochinyoro: Mochikoro with no shaded rectangle."""

from solvers.genres.shading.mochikoro import MOCHIKORO
from solvers.rules.shaded_areas import no_rectangles
from solvers.words.marks import shaded

MOCHINYORO = MOCHIKORO.extend("mochinyoro", "Mochinyoro", no_rectangles(shaded))

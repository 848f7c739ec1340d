"""Masyu with arrows that point to the nearest place for a circle."""

from solvers.genres.loops.masyu import MASYU
from solvers.rules.circles import FITS_BLACK, FITS_WHITE
from solvers.rules.myopia import ARROWS_OFF_LOOP, myopia_of_circles

MYOPIA_MASYU = MASYU.extend(
    "myopia-masyu", "Myopia Masyu", ARROWS_OFF_LOOP, myopia_of_circles(FITS_WHITE, FITS_BLACK), without=["full-option"]
)

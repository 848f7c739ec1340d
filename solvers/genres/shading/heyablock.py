"""Heyablock: Heyawake with a shaded piece in each region."""

from solvers.genres.shading.heyawake import HEYAWAKE
from solvers.rules.shaded_regions import APART_AT_BORDERS, ONE_PIECE_EACH

HEYABLOCK = HEYAWAKE.extend("heyablock", "Heyablock", ONE_PIECE_EACH, APART_AT_BORDERS, without=["shaded-apart"])

"""Masyu with equally many turns in each region."""

from solvers.genres.loops.masyu import MASYU
from solvers.rules.loops import EQUAL_TURNS

REGIONAL_MASYU = MASYU.extend("regional-masyu", "Regional Masyu", EQUAL_TURNS)

"""Masyu with "one side" and "both sides" swapped."""

from puzzles.clue_types import BLACK, WHITE
from solvers.genres.loops.masyu import MASYU, PLAIN_CIRCLES
from solvers.rules.circles import SYUMA_BLACK, SYUMA_WHITE, Circle

SYUMA = MASYU.extend("syuma", "Syuma", Circle(WHITE, SYUMA_WHITE), Circle(BLACK, SYUMA_BLACK), without=PLAIN_CIRCLES)

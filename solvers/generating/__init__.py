"""Makes puzzles. Nothing here knows a genre: it asks the rules, and follows a few lines of custom."""

from solvers.generating.bands import Difficulty
from solvers.generating.judging import Generated
from solvers.generating.setting import generate
from solvers.generating.table import covered, difficulties_of, usual_size

__all__ = ["Difficulty", "Generated", "covered", "difficulties_of", "generate", "usual_size"]

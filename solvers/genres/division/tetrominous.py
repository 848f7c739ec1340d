"""Tetrominous: tetrominoes, with no two alike side by side."""

from puzzles.pens import DIVISION
from solvers.engine.rule import Ruleset
from solvers.rules.polyominoes import NAMED_TETROMINOES, lettered_shapes

TETROMINOUS = Ruleset("tetrominous", "Tetrominous", (DIVISION,), lettered_shapes("four", NAMED_TETROMINOES))

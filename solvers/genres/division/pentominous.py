"""Pentominous: pentominoes, with no two alike side by side."""

from puzzles.pens import DIVISION
from solvers.engine.rule import Ruleset
from solvers.rules.polyominoes import NAMED_PENTOMINOES, lettered_shapes

PENTOMINOUS = Ruleset(
    "pentominous",
    "Pentominous",
    (DIVISION,),
    lettered_shapes("five", NAMED_PENTOMINOES),
    credit="Invented by Grant Fikes.",
)

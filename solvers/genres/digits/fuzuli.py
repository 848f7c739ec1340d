"""Fuzuli: each number once in every row and column, and a gap in every 2x2."""

from puzzles.errors import InputError
from puzzles.options import Option, OptionType
from puzzles.pens import DIGITS, IMPLIED_SHADING
from puzzles.puzzle import Puzzle
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.numbering import NO_NUMBERED_2X2, REST_SHADED, number_some, once_in_each_line
from solvers.words.checks import checked_by, square_grid
from solvers.words.clues import setting

_LARGEST = Option("largest", OptionType.COUNT, "The numbers run from 1 to this. It must be set.")


def _has_range(puzzle: Puzzle) -> None:
    most = min(puzzle.rows, puzzle.cols)
    if puzzle.option(_LARGEST.name) not in range(1, most + 1):
        raise InputError(
            f"Fuzuli needs its range of numbers. Set the option largest, to at least 1 and at most {most}."
        )


_RANGE = Rule(
    "once-in-line",
    "Every row and every column holds each number of the given range once.",
    checked_by(square_grid),
    checked_by(_has_range),
    *once_in_each_line(setting(_LARGEST)).statements,
    tell=lambda puzzle: f"Every row and every column holds each of 1 to {puzzle.option(_LARGEST.name)} once.",
)
_NUMBERS = number_some("Put numbers in some cells.", setting(_LARGEST))

FUZULI = Ruleset("fuzuli", "Fuzuli", (DIGITS, IMPLIED_SHADING), (_NUMBERS, _RANGE, REST_SHADED, NO_NUMBERED_2X2))

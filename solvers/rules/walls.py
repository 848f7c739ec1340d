"""Grids with black walls, where symbols go in the white cells."""

from puzzles.clue_types import WALL, WALL_NUMBER
from solvers.engine.rule import Rule
from solvers.words.around import neighbours
from solvers.words.checks import require
from solvers.words.clues import value
from solvers.words.counting import count
from solvers.words.logic import each, given
from solvers.words.marks import empty

WALLS = (WALL, WALL_NUMBER)


def off_walls(noun: str, text: str) -> Rule:
    return Rule("walls-empty", text, given(WALLS, empty, f"The wall at {{at}} holds no {noun}."))


def wall_counts(noun: str) -> Rule:
    return Rule(
        "wall-count",
        f"A number on a wall counts the {noun}s in the cells that share a side with it.",
        require(WALL_NUMBER, value <= 4, f"The wall at {{at}} cannot have {{n}} {noun}s beside it. Use 0 to 4."),
        each(
            WALL_NUMBER,
            count((~empty)[neighbours]) == value,
            f"The {{n}} at {{at}} must have {{n}} {noun}{{s}} beside it.",
        ),
    )

"""What the tokens in the cells of a saved file mean. They arrive in lower case, and `.` never arrives."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from puzzles import clue_types
from puzzles.clues import UNKNOWN, Value
from puzzles.formats.puzzlink.board import (
    ARROW_DIRECTIONS,
    BLACK,
    WALL,
    WHITE,
    Face,
    number,
    pointer,
)
from puzzles.marks import Layer, mark_value


class Meaning(NamedTuple):
    faces: tuple[Face, ...] = ()
    mark: tuple[Layer, int] | None = None


TokenReader = Callable[[str], Meaning | None]
"""Gives None for a token that it does not know."""

NUMBER_PATTERN = "[0-9]{1,6}"
VALUE_PATTERN = f"(?:{NUMBER_PATTERN}|-)"
CANDIDATES_PATTERN = r"(?:\[[^\]]*\])?"


def either(*readers: TokenReader) -> TokenReader:
    return lambda token: next(filter(None, (reader(token) for reader in readers)), None)


def clue_table(table: Mapping[str, Face]) -> TokenReader:
    return {token: Meaning((face,)) for token, face in table.items()}.get


def mark_table(layer: Layer, table: Mapping[str, int]) -> TokenReader:
    return {token: Meaning(mark=(layer, int(value))) for token, value in table.items()}.get


def clue_pattern(pattern: str, make: Callable[..., Face]) -> TokenReader:
    """A clue made from the groups of a pattern."""
    return lambda token: Meaning((make(*found.groups()),)) if (found := re.fullmatch(pattern, token)) else None


def read_value(text: str) -> Value:
    return UNKNOWN if text == "-" else int(text)


def ignored(token: str) -> Meaning:
    return Meaning()


def digit(token: str) -> Meaning | None:
    found = re.fullmatch(rf"(?:c?([0-9]{{1,5}})|[.+=%-])?c?{CANDIDATES_PATTERN}", token)
    return Meaning(mark=(Layer.DIGIT, int(found[1])) if found[1] else None) if found else None


NUMBERS = clue_pattern(
    f"({VALUE_PATTERN}(?:,{VALUE_PATTERN}){{0,99}})", lambda values: number(*map(read_value, values.split(",")))
)
OUTSIDE = clue_pattern(f"c?({VALUE_PATTERN})", lambda value: Face(clue_types.OUTSIDE.id, (read_value(value),)))
CIRCLES = clue_table({"1": WHITE, "2": BLACK})
ARROWS = either(
    clue_table({"#": number(UNKNOWN)}),
    clue_pattern(
        f"([0-4]),({VALUE_PATTERN})", lambda side, value: pointer(ARROW_DIRECTIONS[int(side)], read_value(value))
    ),
)
WALL_NUMBERS = either(clue_table({"5": WALL, "-": WALL}), NUMBERS)


SHADE = mark_table(Layer.SHADE, {"#": 1, "+": 0})

STARS = mark_table(Layer.MARK, {"#": mark_value("*"), "+": 0})

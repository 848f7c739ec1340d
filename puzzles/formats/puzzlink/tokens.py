"""What the tokens in the cells of a saved file mean. They arrive in lower case, and `.` never arrives."""

import re
from collections.abc import Callable, Mapping
from string import ascii_uppercase
from typing import NamedTuple

from puzzles.clues import UNKNOWN, Kind, Value
from puzzles.formats.puzzlink.board import (
    ARROW_DIRECTIONS,
    BLACK,
    GREY,
    MAZE_SIGNS,
    WALL,
    WHITE,
    Face,
    number,
    pointer,
    zero_unknown,
)
from puzzles.marks import TRIANGLES, Layer, Symbol


class Meaning(NamedTuple):
    faces: tuple[Face, ...] = ()
    mark: tuple[Layer, int] | None = None


Reader = Callable[[str], Meaning | None]
"""Gives None for a token that it does not know."""

_NUMBER = "[0-9]{1,6}"
_VALUE = f"(?:{_NUMBER}|-)"
_CANDIDATES = r"(?:\[[^\]]*\])?"


def either(*readers: Reader) -> Reader:
    return lambda token: next(filter(None, (reader(token) for reader in readers)), None)


def _faces(table: Mapping[str, Face]) -> Reader:
    return {token: Meaning((face,)) for token, face in table.items()}.get


def _marks(layer: Layer, table: Mapping[str, int]) -> Reader:
    return {token: Meaning(mark=(layer, int(value))) for token, value in table.items()}.get


def _clue(pattern: str, make: Callable[..., Face]) -> Reader:
    """A clue made from the groups of a pattern."""
    return lambda token: Meaning((make(*found.groups()),)) if (found := re.fullmatch(pattern, token)) else None


def _value(text: str) -> Value:
    return UNKNOWN if text == "-" else int(text)


def ignored(token: str) -> Meaning:
    return Meaning()


def digit(token: str) -> Meaning | None:
    found = re.fullmatch(rf"(?:c?([0-9]{{1,5}})|[.+=%-])?c?{_CANDIDATES}", token)
    return Meaning(mark=(Layer.DIGIT, int(found[1])) if found[1] else None) if found else None


def snake_cell(token: str) -> Meaning | None:
    if not re.fullmatch("[0-24-689]|10", token):
        return None
    state, circle = divmod(int(token), 4)
    return Meaning(((), (WHITE,), (BLACK,))[circle], (None, (Layer.SHADE, 1), (Layer.SHADE, 0))[state])


def chocolate(token: str) -> Meaning | None:
    if not (found := re.fullmatch(f"(-?)({_NUMBER})?", token)):
        return None
    return Meaning((*([GREY] if found[1] else []), *([zero_unknown([int(found[2])])] if found[2] else [])))


def kakuro_rim(token: str) -> Meaning | None:
    return Meaning() if token in ("0", "-1") else OUTSIDE(token)


def _beam(letter: str, count: str | None) -> Face:
    return Face(Kind.BEAM, (ascii_uppercase[int(letter) - 1], *([int(count)] if count else [])))


NUMBERS = _clue(f"({_VALUE}(?:,{_VALUE}){{0,99}})", lambda values: number(*map(_value, values.split(","))))
OUTSIDE = _clue(f"c?({_VALUE})", lambda value: Face(Kind.OUTSIDE, (_value(value),)))
CIRCLES = _faces({"1": WHITE, "2": BLACK})
ARROWS = either(
    _faces({"#": number(UNKNOWN)}),
    _clue(f"([0-4]),({_VALUE})", lambda side, value: pointer(ARROW_DIRECTIONS[int(side)], _value(value))),
)
WALL_NUMBERS = either(_faces({"5": WALL, "-": WALL}), NUMBERS)
BLOCKED = _faces({"*": WALL})
BEAMS = _clue(f"([1-9]|1[0-9]|2[0-6])(?:,(?:({_NUMBER})|-[12]?)?)?", _beam)
SUMS = _clue(
    f"(-1|{_NUMBER}),(-1|{_NUMBER})", lambda across, down: Face(Kind.SUMS, (max(int(down), 0), max(int(across), 0)))
)
GIVEN_DIGIT = _clue(f"q({_VALUE}){_CANDIDATES}", lambda value: number(_value(value)))
SASHIGANE = either(
    _faces({"o": WHITE, "-": Face(Kind.BLANK)}),
    _clue(f"o({_NUMBER})", lambda value: number(int(value))),
    _clue("([1-4])", lambda side: Face(Kind.ARROWS, directions=ARROW_DIRECTIONS[int(side)])),
)
MAZE = _faces(dict(zip("sgot", MAZE_SIGNS, strict=True)))

SHADE = _marks(Layer.SHADE, {"#": 1, "+": 0})
STONES = either(_marks(Layer.SHADE, {"2": 1, "1": 0}), ignored)
STARS = _marks(Layer.MARK, {"#": Symbol.STAR, "+": 0})
MIRRORS = _marks(Layer.MARK, {"1": Symbol.BACKSLASH, "2": Symbol.SLASH, "+": 0})
HALVES = either(_marks(Layer.MARK, dict(zip("2345+", (*TRIANGLES, 0), strict=True))), ignored)

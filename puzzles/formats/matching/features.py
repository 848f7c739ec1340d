"""A drawing as a person would describe it: a white disc, a 3, an arrow east."""

from colorsys import rgb_to_hsv
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzles.clues import Clue, Value
from puzzles.grid import Cell
from puzzles.looks import Figure, Pointing, Stroke, Tone

DARKS = (Tone.BLACK, Tone.GREY)
GREYS = (*DARKS, Tone.PALE)
HUES = {Tone.RED: 0, Tone.ORANGE: 32, Tone.YELLOW: 58, Tone.TEAL: 178, Tone.BLUE: 215, Tone.PURPLE: 285}
"""In degrees. Green is left out, since solvers use it for notes."""


class Symbol(NamedTuple):
    """A figure, arrows, or both. With neither, it is nothing that a look can describe."""

    name: str  # for telling the setter that it was not read
    figure: Figure | None = None
    directions: str = ""
    pointing: Pointing | None = None  # None for a shape that only might be an arrow, such as a triangle


class Word(NamedTuple):
    name: str
    text: str
    values: tuple[Value, ...] | None  # None if it holds more than numbers, letters and arrows
    directions: str = ""
    nudge: tuple[int, int] = (0, 0)  # from the centre: down, then across, each -1, 0 or 1
    small: bool = False  # as pencil marks are
    ring: Figure | None = None  # drawn round it as a style of text


@dataclass
class Features:
    """What lies at one place."""

    words: list[Word] = field(default_factory=list)
    symbols: list[Symbol] = field(default_factory=list)
    fills: list[Tone] = field(default_factory=list)


class Trail(NamedTuple):
    """A line through cells. Its stroke has only the end figures that were drawn in one piece with it."""

    name: str
    cells: tuple[Cell, ...]
    stroke: Stroke


class Match(NamedTuple):
    clues: list[Clue]
    unread: list[str]  # the names of the features that are in no clue


def tone_of(red: int, green: int, blue: int) -> Tone:
    darkest = min(red, green, blue)
    if max(red, green, blue) - darkest < 24:
        return (
            Tone.WHITE if darkest > 247 else Tone.PALE if darkest > 180 else Tone.GREY if darkest > 99 else Tone.BLACK
        )
    if green > max(red, blue) + 16:
        return Tone.GREEN
    hue = 360 * rgb_to_hsv(red, green, blue)[0]
    return min(HUES, key=lambda tone: abs((HUES[tone] - hue + 180) % 360 - 180))

"""What Penpa's style numbers look like. A style that is not listed is refused, never guessed."""

from collections.abc import Mapping
from enum import Flag, auto
from typing import NamedTuple, TypeVar

from puzzles.errors import InputError
from renders.canvas import Dash
from renders.colours import Colour

_Look = TypeVar("_Look")

PIXEL = 1 / 38
"""Penpa gives widths in pixels, at 38 to a cell."""

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
_DARK_GREY, MID_GREY, GREY, LIGHT_GREY = (68, 68, 68), (119, 119, 119), (153, 153, 153), (204, 204, 204)
SILVER = (179, 179, 179)
GREEN, LEAF_GREEN, RED, SKY_BLUE = (32, 128, 32), (76, 153, 0), (255, 0, 0), (24, 123, 205)

_SHORT_DASH = (4 * PIXEL, 4 * PIXEL)
DOUBLE_LINE, SHORT_LINE = 30, 40


class UndrawableError(InputError):
    """A link that holds something we cannot draw faithfully."""

    def __init__(self, what: str) -> None:
        super().__init__(f"I cannot draw {what}. Attach a picture of the puzzle, such as a screenshot from Penpa+.")


class LineStyle(NamedTuple):
    colour: Colour
    pixels: float
    dash: Dash | None = None


class Tint(Flag):
    """What a custom colour replaces."""

    NONE = 0
    FILL = auto()
    RIM = auto()


class Paint(NamedTuple):
    """How a closed shape is filled and outlined."""

    fill: Colour | None
    rim: Colour | None = None
    pixels: float = 1
    dash: Dash | None = None
    tint: Tint = Tint.FILL

    @property
    def fixed(self) -> "Paint":
        """Penpa ignores a custom colour for it."""
        return self._replace(tint=Tint.NONE)

    def recoloured(self, custom: Colour | None) -> "Paint":
        fill = custom if custom and Tint.FILL in self.tint else self.fill
        return self._replace(fill=fill, rim=custom if custom and Tint.RIM in self.tint else self.rim)


def hollow(colour: Colour, pixels: float, dash: Dash | None = None) -> Paint:
    """An outline with nothing inside."""
    return Paint(None, colour, pixels, dash, Tint.RIM)


class Ink(NamedTuple):
    """How text is set: its colour, its outline, and the patch behind it."""

    colour: Colour
    outline: Colour | None = None
    patch: Paint | None = None


SURFACES: dict[int, Colour] = {
    1: _DARK_GREY,
    2: (179, 255, 179),
    3: LIGHT_GREY,
    4: BLACK,
    5: (192, 224, 255),
    6: (255, 163, 163),
    7: (255, 255, 163),
    8: GREY,
    9: (255, 179, 255),
    10: (255, 204, 128),
    11: (204, 153, 255),
    12: (238, 202, 177),
}

_FAT_DOTS = LineStyle(BLACK, 3, (0.2 * PIXEL, 7.4 * PIXEL))
PENS = {
    1: LineStyle(BLACK, 0.8),
    2: LineStyle(BLACK, 3),
    3: LineStyle(GREEN, 3),
    4: LineStyle(BLACK, 2),
    5: LineStyle(GREY, 3),
    6: LineStyle(GREY, 12),
    8: LineStyle(RED, 3),
    9: LineStyle(SKY_BLUE, 3),
    11: LineStyle(BLACK, 0.8, (3 * PIXEL, 5 * PIXEL)),
    12: LineStyle(_DARK_GREY, 1, (3 * PIXEL, 5 * PIXEL)),
    13: _FAT_DOTS,
    14: LineStyle(MID_GREY, 2, (5 * PIXEL, 6 * PIXEL)),
    17: _FAT_DOTS,
    20: LineStyle(WHITE, 1),
    21: LineStyle(BLACK, 5),
    DOUBLE_LINE: LineStyle(GREEN, 3),
    SHORT_LINE: LineStyle(GREY, 2),
    80: LineStyle(BLACK, 1),
}

CAGE_PENS = {
    7: LineStyle(MID_GREY, 1),
    10: LineStyle(BLACK, 1, _SHORT_DASH),
    15: LineStyle(MID_GREY, 1, _SHORT_DASH),
    16: LineStyle(BLACK, 1),
}

PAINTS = {
    1: Paint(WHITE, BLACK),
    2: Paint(BLACK, BLACK, tint=Tint.FILL | Tint.RIM),
    3: Paint(LIGHT_GREY),
    4: hollow(BLACK, 1, _SHORT_DASH),
    5: Paint(LIGHT_GREY, BLACK),
    6: Paint(WHITE, GREY, 2),
    7: Paint(WHITE),
    8: Paint(WHITE, BLACK, 2),
    9: Paint(LIGHT_GREY, BLACK, 2),
}

INKS = {
    0: Ink(WHITE, outline=BLACK),
    1: Ink(BLACK),
    2: Ink(LEAF_GREEN),
    3: Ink(GREY),
    4: Ink(WHITE),
    5: Ink(BLACK, patch=Paint(WHITE)),
    6: Ink(BLACK, patch=Paint(WHITE, BLACK)),
    7: Ink(WHITE, patch=Paint(BLACK)),
    8: Ink(SKY_BLUE),
    9: Ink((0, 0, 255)),
    10: Ink(RED),
    11: Ink(WHITE, patch=Paint(RED)),
}


def look_up(looks: Mapping[int, _Look], style: int, what: str) -> _Look:
    if style not in looks:
        raise UndrawableError(f"{what} in Penpa's style {style}")
    return looks[style]

"""Penpa's little pictures. The drawings are our own; what each number depicts is Penpa's."""

from collections.abc import Callable, Mapping
from functools import partial
from math import pi, sin

from renders import figures
from renders.colours import Colour
from renders.sheet.stamp import Stamp
from renders.sheet.styles import BLACK, GREEN, GREY, LEAF_GREEN, PAINTS, Paint

_Painter = Callable[[Stamp], None]

_ORIGIN = (0, 0)
_HULL = 0.36
_SIGNS = {1: "∞", 2: "+", 3: "\N{MINUS SIGN}", 4: "\N{MULTIPLICATION SIGN}"}


def _one_of(painters: Mapping[int, _Painter], stamp: Stamp) -> None:
    stamp.pick(painters)(stamp)


def _sun(stamp: Stamp) -> None:
    stamp.circle(0.36, PAINTS[1])


def _moon(stamp: Stamp) -> None:
    outer = [figures.polar(_ORIGIN, 0.36, degrees) for degrees in range(20, 251, 10)]
    inner = [figures.polar((-0.12, -0.12), 0.33, degrees) for degrees in range(220, 49, -10)]
    stamp.polygon(outer + inner, Paint(BLACK))


def _lamp(stamp: Stamp) -> None:
    figures.draw_lamp(stamp.canvas, stamp.at)


def _mine(stamp: Stamp) -> None:
    stamp.stroke([_ORIGIN, (0.2, -0.28), (0.33, -0.3)], BLACK, 2.5)
    stamp.circle(0.27, Paint(BLACK), (-0.04, 0.06))


def _tree(stamp: Stamp) -> None:
    stamp.stroke([_ORIGIN, (0, 0.36)], BLACK, 4)
    stamp.circle(0.26, Paint(LEAF_GREEN, BLACK), (0, -0.12))


def _tent(stamp: Stamp) -> None:
    stamp.polygon(figures.regular((0, 0.1), 0.4, 3), PAINTS[5])


def _water(stamp: Stamp) -> None:
    for y in (-0.16, 0, 0.16):
        stamp.stroke([(i * 0.04, y + 0.04 * sin(i * pi / 4)) for i in range(-8, 9)], BLACK, 1.5)


def _ship(paint: Paint, stamp: Stamp) -> None:
    """A whole boat, a middle, the ends that are round at the left, top, right and bottom, and water."""
    n = stamp.pick({n: n for n in range(1, 8)})
    if n == 1:
        stamp.circle(0.4, paint)
    elif n == 2:
        stamp.polygon(figures.square(_ORIGIN, _HULL), paint)
    elif n == 7:
        _water(stamp)
    else:
        bow = [figures.polar(_ORIGIN, _HULL, degrees) for degrees in range(180, 361, 10)]
        stamp.polygon(stamp.turned([*bow, (_HULL, -_HULL), (_HULL, _HULL)], 90 * (n - 3)), paint)


def _sign(colour: Colour, stamp: Stamp) -> None:
    stamp.canvas.text(stamp.at, stamp.pick(_SIGNS), 0.8, stamp.glyph.colour or colour)


PICTOGRAMS: dict[str, _Painter] = {
    "sun_moon": partial(_one_of, {1: _sun, 2: _moon, 3: _lamp, 4: _mine}),
    "tents": partial(_one_of, {1: _tree, 2: _tent, 3: _water}),
    "battleship_B": partial(_ship, Paint(BLACK)),
    "battleship_G": partial(_ship, Paint(GREY)),
    "battleship_W": partial(_ship, PAINTS[8]),
    "math": partial(_sign, BLACK),
    "math_G": partial(_sign, GREEN),
}

"""Penpa's geometric symbols."""

from collections.abc import Callable
from functools import partial

from renders import figures
from renders.canvas import shift
from renders.colours import Colour
from renders.sheet.stamp import Stamp
from renders.sheet.styles import BLACK, GREEN, GREY, PAINTS, WHITE, Paint
from renders.stencils import Point

_ORIGIN = (0, 0)
_RADII = {"L": 0.43, "M": 0.35, "S": 0.22, "SS": 0.13}
_HALF_SIDES = {"LL": 0.5, "L": 0.4, "M": 0.35, "S": 0.22, "SS": 0.13}
_TRIANGLE_RADII = {"L": 0.5, "M": 0.4, "S": 0.25, "SS": 0.16}
_TRIANGLE_ANGLES = {"triup": 0, "triright": 90, "tridown": 180, "trileft": 270}
_LEVEL, _UPRIGHT, _BACKSLASH, _SLASH = (1, 0), (0, 1), (1, 1), (1, -1)


def _circle(radius: float, stamp: Stamp) -> None:
    stamp.circle(radius, stamp.pick({0: PAINTS[1], **PAINTS}))
    if stamp.glyph.n == 0:
        stamp.circle(radius * 0.72, PAINTS[1])


def _polygon(outline: list[Point], stamp: Stamp) -> None:
    stamp.polygon(outline, stamp.pick(PAINTS))


def _triangle(radius: float, degrees: float) -> list[Point]:
    return figures.regular(figures.polar(_ORIGIN, -radius / 5, degrees), radius, 3, degrees)


def _strokes(stamp: Stamp, ways: tuple[Point, ...], reach: float, colour: Colour, pixels: float) -> None:
    """Lines through the centre."""
    if len(ways) == 1:
        stamp.need_plain_view()
    for x, y in ways:
        stamp.stroke([(-x * reach, -y * reach), (x * reach, y * reach)], colour, pixels)


def _noughts_and_crosses(colour: Colour, stamp: Stamp) -> None:
    paint, cross = Paint(None, colour, 2), (_SLASH, _BACKSLASH)
    lines = {4: (cross, 0.21), 5: ((_BACKSLASH,), 0.35), 6: ((_SLASH,), 0.35), 7: (cross, 0.35), 9: (cross, 0.32)}
    n = stamp.pick({n: n for n in range(1, 10)})
    if n in (1, 9):
        stamp.circle(0.3, paint)
    elif n in (2, 3):
        stamp.polygon(_triangle(0.3, 0) if n == 2 else figures.square(_ORIGIN, 0.25), paint)
    elif n == 8:
        stamp.circle(0.075, Paint(colour))
    if n in lines:
        _strokes(stamp, *lines[n], colour, 2)


def _line(stamp: Stamp) -> None:
    ways = {
        1: (_LEVEL,),
        2: (_UPRIGHT,),
        3: (_BACKSLASH,),
        4: (_SLASH,),
        5: (_LEVEL, _UPRIGHT),
        6: (_SLASH, _BACKSLASH),
    }
    _strokes(stamp, stamp.pick(ways), 0.32, BLACK, 3)


def _compass(stamp: Stamp) -> None:
    _strokes(stamp, (_SLASH, _BACKSLASH), stamp.pick({1: 0.5}), BLACK, 1)


def _star(stamp: Stamp) -> None:
    if paint := stamp.pick({0: None, 1: PAINTS[1], 2: PAINTS[2], 3: Paint(GREY)}):
        stamp.polygon(figures.star((0, 0.03), 0.39, 0.39), paint)
    else:
        _strokes(stamp, (_SLASH, _BACKSLASH), 0.1, BLACK, 1)


def _half_cell(stamp: Stamp) -> None:
    """The numbers go anticlockwise from the top left."""
    degrees = stamp.pick({1: 0, 2: 270, 3: 180, 4: 90})
    stamp.polygon(stamp.turned(figures.half_cell(_ORIGIN, 0), degrees), Paint(BLACK))


def _kakuro(stamp: Stamp) -> None:
    divided = stamp.pick({1: True, 2: False})
    stamp.polygon(figures.square(_ORIGIN, 0.5), Paint(BLACK, WHITE))
    if divided:
        stamp.need_plain_view()
        stamp.canvas.line([shift(stamp.at, -0.5, -0.5), shift(stamp.at, 0.5, 0.5)], WHITE, 0.03)


def _nine_places(stamp: Stamp) -> list[Point]:
    stamp.need_plain_view()
    return [((index % 3 - 1) / 4, (index // 3 - 1) / 4) for index in stamp.switched_on(9)]


def _dice(stamp: Stamp) -> None:
    for centre in _nine_places(stamp):
        stamp.circle(0.09, Paint(BLACK), centre)


def _polyomino(stamp: Stamp) -> None:
    for centre in _nine_places(stamp):
        stamp.polygon(figures.square(centre, 0.125), PAINTS[5])


SHAPES: dict[str, Callable[[Stamp], None]] = {
    **{f"circle_{size}": partial(_circle, radius) for size, radius in _RADII.items()},
    **{f"diamond_{size}": partial(_polygon, figures.regular(_ORIGIN, radius, 4)) for size, radius in _RADII.items()},
    **{f"square_{size}": partial(_polygon, figures.square(_ORIGIN, half)) for size, half in _HALF_SIDES.items()},
    **{
        f"{family}_{size}": partial(_polygon, _triangle(radius, degrees))
        for family, degrees in _TRIANGLE_ANGLES.items()
        for size, radius in _TRIANGLE_RADII.items()
    },
    "ox_B": partial(_noughts_and_crosses, BLACK),
    "ox_E": partial(_noughts_and_crosses, GREEN),
    "ox_G": partial(_noughts_and_crosses, GREY),
    "line": _line,
    "compass": _compass,
    "star": _star,
    "tri": _half_cell,
    "kakuro": _kakuro,
    "dice": _dice,
    "polyomino": _polyomino,
}

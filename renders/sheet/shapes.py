"""Penpa's geometric symbols."""

from collections.abc import Callable
from functools import partial
from math import sqrt

from renders.figures import half_cell, polar, regular, square
from renders.sheet.parts import (
    ORIGIN,
    Artwork,
    Disc,
    Family,
    Outline,
    Primitive,
    View,
    arc,
    box,
    cross,
    numbered,
    stroke,
    switched,
    turned,
    ways,
)
from renders.sheet.styles import (
    BLACK,
    GREEN,
    GREY,
    LIGHT_GREY,
    MID_GREY,
    PAINTS,
    WHITE,
    Paint,
    Tint,
    hollow,
)
from renders.stencils import Point

_CIRCLE_RADII = {"L": (0.43, 0.32), "M": (0.35, 0.25), "S": (0.22, 0.14), "SS": (0.13, 0.07)}  # and the inner ring's
_HALF_SIDES = {"LL": 0.5, "L": 0.4, "M": 0.35, "S": 0.22, "SS": 0.13}
_HEXAGON_RADII = {"LL": 0.48, "L": 0.4, "M": 0.3, "S": 0.2, "SS": 0.13}
_TRIANGLE_RADII = {"L": 0.5, "M": 0.4, "S": 0.25, "SS": 0.16}
_TRIANGLE_ANGLES = {"triup": 0, "triright": 90, "tridown": 180, "trileft": 270}
_NINE_PLACES = [(x / 4, y / 4) for y in (-1, 0, 1) for x in (-1, 0, 1)]
_HONEYCOMB = [ORIGIN if way is None else polar(ORIGIN, 0.246, way) for way in (330, 30, 270, None, 90, 210, 150)]
_BOLD, _TILE, _SLATE = hollow(BLACK, 3), Paint(LIGHT_GREY, BLACK, 1.2), Paint(GREY, tint=Tint.NONE)
_BARS = {"B": PAINTS[2], "G": PAINTS[5], "W": PAINTS[1].fixed}
_NOUGHTS = {"B": hollow(BLACK, 2), "E": hollow(GREEN, 2).fixed, "G": hollow(GREY, 2).fixed}


def _in_each_paint(shape: Callable[[Paint], Primitive], zero: Artwork = ()) -> Family:
    return numbered(*([shape(paint)] for paint in PAINTS.values()), zero)


def _polygon(points: list[Point]) -> Family:
    return _in_each_paint(partial(Outline, points))


def _circles(radius: float, inner: float) -> Family:
    return _in_each_paint(partial(Disc, radius), [Disc(each, PAINTS[1].fixed) for each in (radius, inner)])


def _noughts_and_crosses(paint: Paint) -> Family:
    ring, (falling, rising) = Disc(0.3, paint), cross(0.354, paint)
    dot = Disc(0.05, Paint(paint.rim, tint=Tint.NONE if paint.tint is Tint.NONE else Tint.FILL))
    outlines = [Outline(regular((0, 0.05), 0.3, 3), paint)], [box(0.247, 0.247, paint)]
    crosses = cross(0.212, paint), [falling], [rising], [falling, rising]
    return numbered([ring], *outlines, *crosses, [dot], [ring, *cross(0.318, paint)])


def _lines() -> Family:
    level, upright, falling, rising = ways([stroke(_BOLD, (-0.32, 0), (0.32, 0))], (0, 90, 45, 135))
    equals = [stroke(hollow(BLACK, 2), (-0.28, y), (0.28, y)) for y in (-0.09, 0.09)]
    return numbered(level, upright, falling, rising, [*level, *upright], [*falling, *rising], *ways(equals, (-45, 45)))


def _frame_lines() -> Family:
    # Penpa goes over its two finer dashes there and back, which all but closes their gaps.
    fine, coarse = (0.13, 0.05), (0.1, 0.1)
    pens = [hollow(MID_GREY, 1, fine), hollow(MID_GREY, 1, coarse), hollow(BLACK, 1), hollow(BLACK, 1, fine)]
    rising = [[cross(0.226, paint)[1]] for paint in pens]
    double = [stroke(hollow(BLACK, 1), (-0.24, y), (0.24, y)) for y in (-0.113, 0.113)]
    return numbered(*rising, *(turned(each, 90) for each in rising), *ways(double, (-45, 45)), view=View.FOLLOWS)


def _stars() -> Family:
    def star(points: int, waist: float, centre: Point = ORIGIN, degrees: float = 0) -> list[Point]:
        return [polar(centre, waist if i % 2 else 0.38, degrees + 180 * i / points) for i in range(2 * points)]

    outlines = star(5, 0.145, (0, 0.03)), star(4, 0.131), star(4, 0.131, degrees=45)
    stars = ([Outline(points, paint)] for points in outlines for paint in (PAINTS[1], Paint(BLACK), _SLATE))
    return numbered(*stars, cross(0.283, hollow(BLACK, 1)))


def _half_cells() -> Family:
    black = ways([Outline(half_cell(ORIGIN, 0), Paint(BLACK))], (0, 270, 180, 90))
    grey = ways([Outline(half_cell(ORIGIN, 0), _SLATE)], (270, 180, 90, 0))
    return numbered(*black, [box(0.5, 0.5, PAINTS[2])], *grey, [box(0.5, 0.5, _SLATE)], view=View.FOLLOWS)


def _kakuro() -> Family:
    looks = (Paint(BLACK), WHITE), (PAINTS[5].fixed, BLACK), (PAINTS[1].fixed, BLACK)
    cells = [[box(0.5, 0.5, paint), cross(0.5, hollow(ink, 1).fixed)[0]] for paint, ink in looks]
    return numbered(*(cell[:parts] for cell in cells for parts in (2, 1)), view=View.TURNS)


def _bars(paint: Paint) -> Family:
    sizes = (0.071, 0.354), (0.354, 0.071), (0.141, 0.354), (0.354, 0.141)
    return numbered(*([box(*size, paint)] for size in sizes))


def _darts() -> Family:
    rings = [Disc(sqrt(0.5) * (2 * n + 1), hollow(BLACK, 1)) for n in range(4)]
    spokes = (ways([stroke(hollow(BLACK, 1), (rings[0].radius, 0), (ring.radius, 0))]) for ring in rings)
    return Family({n: [*rings[:n], *(spoke for (spoke,) in four)] for n, four in enumerate(spokes, 1)})


SHAPES: dict[str, Family] = {
    **{f"circle_{size}": _circles(*radii) for size, radii in _CIRCLE_RADII.items()},
    **{f"diamond_{size}": _polygon(regular(ORIGIN, radii[0], 4)) for size, radii in _CIRCLE_RADII.items()},
    **{f"square_{size}": _polygon(square(ORIGIN, half)) for size, half in _HALF_SIDES.items()},
    **{f"hexpoint_{size}": _polygon(regular(ORIGIN, radius, 6)) for size, radius in _HEXAGON_RADII.items()},
    **{f"hexflat_{size}": _polygon(regular(ORIGIN, radius, 6, 30)) for size, radius in _HEXAGON_RADII.items()},
    **{
        f"{family}_{size}": _polygon(regular(polar(ORIGIN, -radius / 4, degrees), radius, 3, degrees))
        for family, degrees in _TRIANGLE_ANGLES.items()
        for size, radius in _TRIANGLE_RADII.items()
    },
    **{f"ox_{tone}": _noughts_and_crosses(paint) for tone, paint in _NOUGHTS.items()},
    **{f"bars_{tone}": _bars(paint) for tone, paint in _BARS.items()},
    "line": _lines(),
    "frameline": _frame_lines(),
    "cross": switched(*ways([box(0.262, 0.04, Paint(BLACK), (0.238, 0))]), view=View.FOLLOWS),
    "arc": numbered(
        *ways([stroke(_BOLD, *arc((-0.5, 0.5), 1, 0, 90))]), *([each] for each in cross(0.5, _BOLD)), view=View.FOLLOWS
    ),
    "compass": numbered(
        cross(0.5, hollow(BLACK, 1)), cross(0.33, hollow(BLACK, 1)), cross(0.5, hollow(WHITE, 1).fixed)
    ),
    "star": _stars(),
    "tri": _half_cells(),
    "kakuro": _kakuro(),
    "darts": _darts(),
    "dice": switched(*([Disc(0.09, PAINTS[2], place)] for place in _NINE_PLACES)),
    "polyomino": switched(*([box(0.125, 0.125, _TILE, place)] for place in _NINE_PLACES)),
    "polyhex": switched(*([Outline(regular(place, 0.141, 6), _TILE)] for place in _HONEYCOMB)),
}

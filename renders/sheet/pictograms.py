"""Penpa's little pictures, and the symbols of particular genres."""

from collections.abc import Iterator
from math import pi, sin

from renders.colours import LAMP
from renders.figures import arrow, polar, regular
from renders.sheet.parts import (
    ORIGIN,
    Artwork,
    Disc,
    Family,
    Outline,
    Sign,
    View,
    arc,
    box,
    cross,
    mapped,
    numbered,
    stroke,
    switched,
    ways,
)
from renders.sheet.styles import (
    BLACK,
    GREEN,
    GREY,
    LEAF_GREEN,
    LIGHT_GREY,
    MID_GREY,
    PAINTS,
    SILVER,
    WHITE,
    Paint,
    Tint,
    hollow,
)
from renders.stencils import Point

_HULL = 0.36
_SHIPS = {  # how a ship is painted, and how water is
    "B": (PAINTS[2], hollow(BLACK, 1.8)),
    "G": (Paint(GREY).fixed, hollow(GREY, 1.8).fixed),
    "W": (hollow(BLACK, 2).fixed, hollow(BLACK, 1.8).fixed),
}
_SIGNS = "∞+\N{MINUS SIGN}\N{MULTIPLICATION SIGN}\N{ASTERISK OPERATOR}÷=≠≦≧"
_SEGMENT_TONES = {"": Paint(BLACK), "_B": Paint(BLACK), "_E": Paint(GREEN).fixed, "_G": PAINTS[3].fixed}
_PILLS: list[list[Point]] = [
    [ORIGIN],
    [(-0.22, -0.22), (0.22, 0.22)],
    [(0, -0.23), (0.23, 0.2), (-0.23, 0.2)],
    regular(ORIGIN, 0.311, 4, 45),
    [ORIGIN, *regular(ORIGIN, 0.339, 4, 45)],
]
_BEADS = [0], [-0.2, 0.2], [-0.25, 0, 0.25], [-0.36, -0.12, 0.12, 0.36]


def _water(paint: Paint) -> Artwork:
    return [stroke(paint, *((i * 0.04, y + 0.05 * sin(i * pi / 8)) for i in range(-8, 9))) for y in (-0.2, 0, 0.2)]


def _mine(x: float, scale: float) -> Artwork:
    fuse = ((x + across * scale, down * scale) for across, down in (ORIGIN, (0.24, -0.28), (0.37, -0.3)))
    return [stroke(hollow(BLACK, 2.5 * scale).fixed, *fuse), Disc(0.27 * scale, Paint(BLACK).fixed, (x, 0.06 * scale))]


def _sun_and_moon() -> Family:
    moon = Outline([*arc(ORIGIN, 0.36, 29, 221), *arc((-0.12, -0.08), 0.34, 211, 40)], Paint(BLACK))
    glass = Outline([*arc((0, -0.1), 0.25, 220, 500), (0.1, 0.21), (-0.1, 0.21)], Paint(LAMP, BLACK, 1.2).fixed)
    lamp = [glass, box(0.1, 0.07, Paint(GREY, BLACK).fixed, (0, 0.28))]
    return numbered([Disc(0.36, PAINTS[1])], [moon], lamp, _mine(-0.04, 1), [*_mine(-0.22, 0.6), *_mine(0.18, 0.6)])


def _tents() -> Family:
    boughs = (Outline([(0, y - 0.4), (0.346, y), (-0.346, y)], Paint(GREY)) for y in (0.2, 0))
    tree = [box(0.1, 0.2, PAINTS[1].fixed, (0, 0.2)), *boughs]
    tent = [Outline([(0, -0.2), (0.346, 0.3), (-0.346, 0.3)], PAINTS[5])]
    flank = [(-0.35 + t * (0.7 - 0.05 * t), t * (0.74 - 0.94 * t)) for t in (step / 12 for step in range(13))]
    half_fish = [stroke(hollow(BLACK, 2), *flank)]
    return numbered(tree, tent, [*half_fish, *mapped(half_fish, (1, 0), (0, -1))], _water(hollow(BLACK, 1.8)))


def _ships(paint: Paint, water: Paint) -> Family:
    """A whole boat, a middle, the ends that are round at the left, top, right and bottom, water, and a dot."""
    end = Outline([*arc(ORIGIN, _HULL, 180, 360), (_HULL, -_HULL), (_HULL, _HULL)], paint)
    dot = Disc(0.05, Paint(water.rim, tint=Tint.NONE if water.tint is Tint.NONE else Tint.FILL))
    family = numbered([Disc(0.4, paint)], [box(_HULL, _HULL, paint)], *ways([end]), _water(water), [dot])
    return family._replace(view=View.FOLLOWS, upright=(7,))


def _bent_ships(paint: Paint) -> Family:
    bend = Outline([*arc(ORIGIN, _HULL, 180, 270), (-_HULL, -_HULL), (_HULL, -_HULL), (_HULL, _HULL)], paint)
    return numbered(*ways([bend]), view=View.UNMIRRORED)


def _seven_segments(paint: Paint) -> Iterator[Artwork]:
    """In reading order."""
    level = [((-0.17, y), (0.17, y)) for y in (-0.37, 0, 0.37)]
    upper, lower = ([((x, 0.34 * way), (x, 0.03 * way)) for x in (-0.185, 0.185)] for way in (-1, 1))
    for a, b in (level[0], *upper, level[1], *lower, level[2]):
        yield [Outline([*arrow(a, b, 0.1, 0.05, 0.1)[2:5], *arrow(b, a, 0.1, 0.05, 0.1)[2:5]], paint)]


def _capsules(radius: float, paint: Paint) -> Iterator[Artwork]:
    """Round two cells and round three, across and then down, from the symbol's own."""
    inset = 0.4 - radius
    for last in (1, 2):
        centres = (last + inset, -inset), (last + inset, inset), (-inset, inset), (-inset, -inset)
        points = [point for i, centre in enumerate(centres) for point in arc(centre, radius, 90 * i, 90 * i + 90)]
        yield from ways([Outline(points, paint)], (0, 90))


def _sudoku_extras() -> Family:
    light, dark = PAINTS[3], Paint(MID_GREY).fixed
    chequer = [box(0.14, 0.14, dark if x == y else light, (x, y)) for x in (-0.14, 0.14) for y in (-0.14, 0.14)]
    diamond = Outline(regular(ORIGIN, 0.99, 4), light)
    return numbered(chequer, [Disc(0.71, hollow(LIGHT_GREY, 4))], [diamond], *_capsules(0.2, hollow(BLACK, 2)))


_BULB = Paint(WHITE, SILVER, 3, tint=Tint.RIM)
_OCTAGON = [polar(ORIGIN, 0.522, way + side) for way in range(0, 360, 90) for side in (-16.7, 16.7)]

PICTOGRAMS: dict[str, Family] = {
    **{f"battleship_{tone}": _ships(*paints) for tone, paints in _SHIPS.items()},
    **{f"battleship_{tone}+": _bent_ships(paints[0]) for tone, paints in _SHIPS.items()},
    **{f"degital{tone}": switched(*_seven_segments(paint)) for tone, paint in _SEGMENT_TONES.items()},
    "degital_f": switched(
        *_seven_segments(Paint(BLACK)), backdrop=[part for (part,) in _seven_segments(PAINTS[3].fixed)]
    ),
    "sun_moon": _sun_and_moon(),
    "tents": _tents(),
    "math": numbered(*([Sign(sign, 0.8, Paint(BLACK))] for sign in _SIGNS)),
    "math_G": numbered(*([Sign(sign, 0.8, Paint(LEAF_GREEN).fixed)] for sign in _SIGNS)),
    "pills": numbered(*([Disc(0.15, Paint(GREY), place) for place in places] for places in _PILLS)),
    "slovak": numbered(
        *([Disc(0.09, PAINTS[1], (x, 0.37)) for x in beads] for beads in _BEADS),
        [Sign("?", 0.33, Paint(BLACK), (0, 0.34))],
    ),
    "angleloop": numbered(
        [Outline(regular(ORIGIN, 0.24, 3), PAINTS[2])],
        [box(0.17, 0.17, Paint(GREY, BLACK))],
        [Outline(regular(ORIGIN, 0.215, 5), PAINTS[1])],
        cross(0.177, hollow(BLACK, 2).fixed),
    ),
    "sudokuetc": _sudoku_extras(),
    "sudokumore": numbered(*_capsules(0.4, _BULB), [Disc(0.4, _BULB)]),
    "spans": numbered([Outline(_OCTAGON, hollow(BLACK, 3).fixed)]),
    "neighbors": numbered([box(0.5, 0.5, Paint(GREY, BLACK).fixed), box(0.425, 0.425, PAINTS[5])]),
}

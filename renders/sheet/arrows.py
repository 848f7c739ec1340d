"""Penpa's symbols that point somewhere. Each is described in its first position, and turned from there."""

from collections.abc import Callable
from functools import partial

from renders.figures import arrow
from renders.sheet.stamp import Stamp
from renders.sheet.styles import BLACK, GREY, PAINTS, WHITE, Paint
from renders.stencils import Point

_EIGHT_WAYS = {n: 45 * (n - 1) for n in range(1, 9)}
_FOUR_WAYS = {n: 90 * (n - 1) for n in range(1, 5)}
_SOLID = Paint(BLACK)
_TONES = {"B": _SOLID, "G": Paint(GREY), "W": Paint(WHITE, BLACK)}
_TONED_OUTLINES = {
    "arrow_B": arrow((0.38, 0), (-0.4, 0), 0.36, 0.4, 0.76),
    "arrow_N": arrow((0.38, 0), (-0.4, 0), 0.07, 0.25, 0.27),
    "arrow_tri": [(0.25, -0.35), (-0.4, 0), (0.25, 0.35)],
}


def _single(outline: list[Point], paint: Paint, stamp: Stamp) -> None:
    # Penpa stores a 0 when that key is pressed, and shows nothing for it.
    if stamp.glyph.n or stamp.glyph.flags:
        stamp.polygon(stamp.turned(outline, stamp.pick(_EIGHT_WAYS)), paint)


def _several(outline: list[Point], angles: tuple[int, ...], stamp: Stamp) -> None:
    for index in stamp.switched_on(len(angles)):
        stamp.polygon(stamp.turned(outline, angles[index]), _SOLID)


def _along_sides(paint: Paint, stamp: Stamp) -> None:
    """Arrows along the top, right, bottom and left: four clockwise, then four anticlockwise."""
    for index in stamp.switched_on(8):
        way = 1 if index < 4 else -1
        outline = arrow((-0.27 * way, -0.35), (0.32 * way, -0.35), 0.045, 0.2, 0.17)
        stamp.polygon(stamp.turned(outline, 90 * index), paint)


def _inequality(stamp: Stamp) -> None:
    degrees, pixels = stamp.pick(
        {n + 4 * thin: (_FOUR_WAYS[n], 1.2 if thin else 2.6) for n in _FOUR_WAYS for thin in (0, 1)}
    )
    stamp.stroke(stamp.turned([(0.1, -0.14), (-0.11, 0), (0.1, 0.14)], degrees), BLACK, pixels)


def _pipes(stamp: Stamp) -> None:
    """Half lines to the right, down, left and up."""
    for index in stamp.switched_on(4):
        stamp.stroke(stamp.turned([(0, 0), (0.48, 0)], 90 * index), BLACK, 3)


def _firefly(stamp: Stamp) -> None:
    degrees = stamp.pick({**_FOUR_WAYS, 5: None})
    stamp.circle(0.36, PAINTS[1])
    if degrees is not None:
        stamp.circle(0.09, _SOLID, *stamp.turned([(0.36, 0)], degrees))


ARROWS: dict[str, Callable[[Stamp], None]] = {
    **{
        f"{family}_{tone}": partial(_single, outline, paint)
        for family, outline in _TONED_OUTLINES.items()
        for tone, paint in _TONES.items()
    },
    "arrow_S": partial(_single, arrow((0.3, 0), (-0.32, 0), 0.05, 0.2, 0.24), _SOLID),
    "arrow_Short": partial(_single, arrow((0.3, 0), (-0.3, 0), 0.3, 0.33, 0.62), _SOLID),
    "arrow_cross": partial(
        _several, arrow((0.025, 0), (-0.45, 0), 0.05, 0.18, 0.24), (0, 90, 180, 270, 45, 135, 225, 315)
    ),
    "arrow_eight": partial(_several, arrow((-0.2, 0), (-0.46, 0), 0.05, 0.15, 0.2), tuple(_EIGHT_WAYS.values())),
    "arrow_fourtip": partial(_several, [(-0.5, -0.2), (-0.25, 0), (-0.5, 0.2)], tuple(_FOUR_WAYS.values())),
    "arrow_fouredge_B": partial(_along_sides, _TONES["B"]),
    "arrow_fouredge_G": partial(_along_sides, _TONES["G"]),
    "inequality": _inequality,
    "cross": _pipes,
    "firefly": _firefly,
}

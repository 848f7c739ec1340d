"""Penpa's symbols that point somewhere. Each is described in its first position, and turned from there."""

from renders.figures import arrow
from renders.sheet.parts import Artwork, Disc, Family, Outline, View, mapped, numbered, stroke, switched, ways
from renders.sheet.styles import BLACK, GREY, LEAF_GREEN, PAINTS, WHITE, Paint, Tint, hollow
from renders.stencils import Point

_STRAIGHT, _SLANTED = (0, 90, 180, 270), (45, 135, 225, 315)
_TONES = {"B": PAINTS[2], "G": PAINTS[3].fixed, "W": PAINTS[1].fixed}
_SIDE_TONES = {"B": Paint(BLACK), "G": Paint(GREY).fixed, "E": Paint(LEAF_GREEN).fixed}
_TONED_OUTLINES = {
    "arrow_B": arrow((0.38, 0), (-0.4, 0), 0.4, 0.4, 0.8),
    "arrow_N": arrow((0.38, 0), (-0.4, 0), 0.06, 0.25, 0.26),
    "arrow_tri": [(0.25, -0.35), (-0.4, 0), (0.25, 0.35)],
}
_BARB = [(0.35, 0.12), (-0.02, 0.12), (0.09, 0.23), (-0.03, 0.34)]
_BARBED = [*_BARB, (-0.35, 0), *((x, -y) for x, y in reversed(_BARB))]


def _solid(points: list[Point]) -> Artwork:
    return [Outline(points, PAINTS[2])]


def _eight_ways(figure: Artwork) -> Family:
    return numbered(*ways(figure, range(0, 360, 45)), view=View.FOLLOWS)


def _from_centre() -> Family:
    short, long = ([Outline(arrow((0.012, 0), (-reach, 0), 0.05, 0.18, 0.24), Paint(BLACK))] for reach in (0.45, 0.55))
    return switched(*ways(short, _STRAIGHT), *ways(long, _SLANTED), view=View.FOLLOWS)


def _round_centre() -> Family:
    near, far = (_solid(arrow((-tail, 0), (-tip, 0), 0.05, 0.15, 0.2)) for tail, tip in ((0.2, 0.45), (0.26, 0.54)))
    pairs = zip(ways(near, _STRAIGHT), ways(far, _SLANTED), strict=True)
    return switched(*(figure for pair in pairs for figure in pair), view=View.FOLLOWS)


def _along_sides(paint: Paint) -> Family:
    """Along the top, right, bottom and left: four clockwise, then four anticlockwise."""
    figure = [Outline(arrow((-0.254, -0.354), (0.304, -0.354), 0.04, 0.138, 0.14), paint)]
    return switched(*ways(figure), *ways(mapped(figure, (-1, 0), (0, 1))), view=View.FOLLOWS)


_WIDE_ANGLE = [stroke(Paint(WHITE, BLACK, 2, tint=Tint.RIM), (0.14, 0.14), (-0.14, 0), (0.14, -0.14))]
_FLAT_ANGLE = [stroke(hollow(BLACK, 2), (0.03, 0.167), (-0.12, 0), (0.03, -0.167))]
_PENCIL = [
    stroke(hollow(BLACK, 2), (0.5, 0.5), (0, 0), (0.5, -0.5)),
    Outline([(0.25, 0.25), (0, 0), (0.25, -0.25)], Paint(BLACK)),
]
_FIREFLY = [Disc(0.36, PAINTS[1]), Disc(0.09, Paint(BLACK).fixed, (0.36, 0))]

ARROWS: dict[str, Family] = {
    **{
        f"{family}_{tone}": _eight_ways([Outline(points, paint)])
        for family, points in _TONED_OUTLINES.items()
        for tone, paint in _TONES.items()
    },
    **{f"arrow_fouredge_{tone}": _along_sides(paint) for tone, paint in _SIDE_TONES.items()},
    "arrow_S": _eight_ways(_solid(arrow((0.3, 0), (-0.32, 0), 0.04, 0.2, 0.24))),
    "arrow_Short": _eight_ways(_solid(arrow((0.3, 0), (-0.3, 0), 0.3, 0.33, 0.62))),
    "arrow_GP": _eight_ways(_solid(_BARBED)),
    "arrow_GP_C": _eight_ways([Disc(0.4, PAINTS[2]), *_solid([(x - 0.6, y) for x, y in _BARBED])]),
    "arrow_cross": _from_centre(),
    "arrow_eight": _round_centre(),
    "arrow_fourtip": switched(*ways(_solid([(-0.5, -0.2), (-0.25, 0), (-0.5, 0.2)])), view=View.FOLLOWS),
    "inequality": numbered(*ways(_WIDE_ANGLE), *ways(_FLAT_ANGLE), view=View.FOLLOWS),
    "pencils": numbered(*ways(_PENCIL), view=View.FOLLOWS),
    "firefly": numbered(*ways(_FIREFLY), _FIREFLY[:1], view=View.FOLLOWS),
}

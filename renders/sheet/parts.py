"""What Penpa's symbols are made of. Points are relative to the symbol's centre, and angles run clockwise."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from math import cos, radians, sin
from typing import NamedTuple

from renders import figures
from renders.sheet.styles import Paint
from renders.stencils import Point

ORIGIN = (0, 0)


class Outline(NamedTuple):
    points: Sequence[Point]
    paint: Paint
    closed: bool = True


class Disc(NamedTuple):
    radius: float
    paint: Paint
    centre: Point = ORIGIN


class Sign(NamedTuple):
    text: str
    size: float
    paint: Paint
    centre: Point = ORIGIN


Primitive = Outline | Disc | Sign
Artwork = Sequence[Primitive]


class View(Enum):
    """What a family does when the board is turned or mirrored."""

    STAYS = auto()
    FOLLOWS = auto()
    TURNS = auto()  # but is not mirrored
    UNMIRRORED = auto()  # it turns; in a mirror Penpa shows another of the family, so we refuse


class Family(NamedTuple):
    figures: Mapping[int, Artwork]  # by the symbol's number or, if `switched`, by the place of each flag
    view: View = View.STAYS
    switched: bool = False
    backdrop: Artwork = ()
    upright: tuple[int, ...] = ()  # the numbers that stay as they are in any view


def numbered(*members: Artwork, view: View = View.STAYS) -> Family:
    """They go by the keys 1 to 9 and then 0. Penpa shows nothing for a key that is left over."""
    return Family({n % 10: members[n - 1] if n <= len(members) else () for n in range(1, 11)}, view)


def switched(*members: Artwork, view: View = View.STAYS, backdrop: Artwork = ()) -> Family:
    return Family(dict(enumerate(members)), view, True, backdrop)


def stroke(paint: Paint, *points: Point) -> Outline:
    return Outline(points, paint, closed=False)


def box(half_width: float, half_height: float, paint: Paint, centre: Point = ORIGIN) -> Outline:
    return Outline([(centre[0] + x * half_width, centre[1] + y * half_height) for x, y in figures.CORNERS], paint)


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """Angles are from straight up."""
    return [figures.polar(centre, radius, start + (end - start) * step / 18) for step in range(19)]


def mapped(figure: Artwork, right: Point, down: Point) -> Artwork:
    """The figure with its two axes laid along these vectors."""

    def move(point: Point) -> Point:
        return point[0] * right[0] + point[1] * down[0], point[0] * right[1] + point[1] * down[1]

    return [
        part._replace(points=list(map(move, part.points)))
        if isinstance(part, Outline)
        else part._replace(centre=move(part.centre))
        for part in figure
    ]


def turned(figure: Artwork, degrees: float) -> Artwork:
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return mapped(figure, (c, s), (-s, c))


def ways(figure: Artwork, angles: Iterable[float] = (0, 90, 180, 270)) -> list[Artwork]:
    return [turned(figure, degrees) for degrees in angles]


def cross(reach: float, paint: Paint) -> Artwork:
    """An x; its first stroke falls to the right."""
    return [stroke(paint, (-reach, -reach * lean), (reach, reach * lean)) for lean in (1, -1)]

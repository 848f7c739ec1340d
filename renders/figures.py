"""Small figures that several kinds of picture share."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import cos, dist, radians, sin

from puzzles.grid import DIRECTIONS, STEPS, Cell, step
from renders.canvas import Canvas, between, shift
from renders.colours import INK, LAMP, Colour
from renders.stencils import Point

CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))

_CLUSTERS: dict[int, tuple[float, tuple[Point, ...]]] = {
    1: (0.66, ((0, 0),)),
    2: (0.46, ((-0.18, -0.16), (0.18, 0.16))),
    3: (0.4, ((-0.23, -0.17), (0.23, -0.09), (0, 0.24))),
    4: (0.36, ((0, -0.25), (-0.27, 0), (0.27, 0), (0, 0.25))),
}


def toward(point: Point, direction: str, distance: float) -> Point:
    down, right = STEPS[direction]
    return shift(point, right * distance, down * distance)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Angles run clockwise from straight up."""
    return shift(centre, radius * sin(radians(degrees)), -radius * cos(radians(degrees)))


def regular(centre: Point, radius: float, corners: int, degrees: float = 0) -> list[Point]:
    return [polar(centre, radius, degrees + 360 * index / corners) for index in range(corners)]


def square(centre: Point, half: float) -> list[Point]:
    """The corners, clockwise from the top left."""
    return [shift(centre, x * half, y * half) for x, y in CORNERS]


def half_cell(centre: Point, corner: int, half: float = 0.5) -> list[Point]:
    """The triangle whose right angle is at this one of `CORNERS`."""
    points = square(centre, half)
    return [points[corner - 1], points[corner], points[(corner + 1) % 4]]


def star(centre: Point, radius: float, waist: float = 0.42) -> list[Point]:
    return [polar(centre, radius * (waist if index % 2 else 1), 36 * index) for index in range(10)]


def side(centre: Point, direction: str) -> tuple[Point, Point]:
    """The ends of one side of a cell."""
    corners, index = square(centre, 0.5), DIRECTIONS.index(direction)
    return corners[index], corners[(index + 1) % 4]


def open_sides(cells: Collection[Cell]) -> Iterator[tuple[Cell, str]]:
    """The sides that make up the boundary of some cells."""
    return ((cell, way) for cell in sorted(cells) for way in DIRECTIONS if step(cell, way) not in cells)


def arrow(tail: Point, tip: Point, shaft: float, head: float, spread: float) -> list[Point]:
    """An arrow's outline. `head` is the head's length; `shaft` and `spread` are the widths of the shaft and head."""
    length = dist(tail, tip)
    x, y = (tail[1] - tip[1]) / length / 2, (tip[0] - tail[0]) / length / 2
    neck = between(tip, tail, head / length)
    half = [(tail, shaft), (neck, shaft), (neck, spread)]
    return [*(shift(p, x * w, y * w) for p, w in half), tip, *(shift(p, -x * w, -y * w) for p, w in reversed(half))]


def draw_cross(canvas: Canvas, centre: Point, half: float, colour: Colour, width: float) -> None:
    a, b, c, d = square(centre, half)
    canvas.curve([a, c, centre, b, d], colour, width)


def draw_rays(canvas: Canvas, centre: Point, tips: Iterable[Point], colour: Colour) -> None:
    """Arrows out of one point, as in Myopia."""
    for tip in tips:
        canvas.polygon(arrow(between(centre, tip, -0.06), tip, 0.05, 0.17, 0.2), colour)


def _scaled(centre: Point, offset: Point, scale: float) -> Point:
    return shift(centre, offset[0] * scale, offset[1] * scale)


def draw_pointer(
    canvas: Canvas, centre: Point, words: str, way: Point, colour: Colour, halo: Colour | None = None, scale: float = 1
) -> None:
    """A number with an arrow above or beside it, as in Yajilin. `way` is one step in the arrow's direction."""
    x, y = way
    if x and y:
        middle, reach, aside = (0.22 * x * y, -0.22), 0.2, (-0.1 * x * y, 0.1)
    elif x:
        middle, reach, aside = (0, -0.3), 0.32, (0, 0.11)
    else:
        middle, reach, aside = (0.3, 0), 0.32, (-0.1, 0)
    tail, tip = (_scaled(centre, shift(middle, x * end, y * end), scale) for end in (-reach, reach))
    canvas.polygon(arrow(tail, tip, 0.045, 0.2, 0.19), colour, halo)
    canvas.text(_scaled(centre, aside, scale), words, 0.6 * scale, colour, fit=(0.6 if y else 0.84) * scale, halo=halo)


def draw_cluster(
    canvas: Canvas, centre: Point, items: Sequence[str], colour: Colour, halo: Colour | None = None, scale: float = 1
) -> None:
    """Several numbers in one cell, as in Tapa."""
    if len(items) in _CLUSTERS:
        size, offsets = _CLUSTERS[len(items)]
        for item, offset in zip(items, offsets, strict=True):
            canvas.text(_scaled(centre, offset, scale), item, size * scale, colour, fit=size * scale * 0.95, halo=halo)
        return
    across = int((len(items) - 1) ** 0.5) + 1
    rows = [items[start : start + across] for start in range(0, len(items), across)]
    pitch = 0.8 * scale / across
    for r, row in enumerate(rows):
        for c, item in enumerate(row):
            at = shift(centre, (c - (len(row) - 1) / 2) * pitch, (r - (len(rows) - 1) / 2) * pitch * 1.1)
            canvas.text(at, item, pitch * 1.15, colour, fit=pitch * 0.9, halo=halo)


def draw_lamp(canvas: Canvas, centre: Point, rim: Colour = INK, glow: Colour = LAMP, scale: float = 1) -> None:
    for degrees in range(0, 360, 45):
        canvas.curve([polar(centre, 0.31 * scale, degrees), polar(centre, 0.4 * scale, degrees)], rim, 0.04)
    canvas.circle(centre, 0.22 * scale, glow, rim)

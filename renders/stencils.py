"""Antialiased masks for shapes and text, measured in pixels.

Pillow does not antialias shapes. Drawing each distinct one large, shrinking it and keeping it costs far less than
doing so for a whole page, since a grid repeats a few shapes many times.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil, floor, pi
from typing import NamedTuple

from PIL import Image, ImageDraw

from renders.lettering import font

Point = tuple[float, float]

_OVERSAMPLING = 4
_MAX_KEPT_AREA = 200 * 200


class Stencil(NamedTuple):
    """A mask, and where its top left corner lies from the shape's own origin."""

    mask: Image.Image
    left: int
    top: int


def _trace(
    points: Sequence[Point], reach: float, draw: Callable[[ImageDraw.ImageDraw, list[Point], int], None]
) -> Stencil:
    xs, ys = zip(*points, strict=True)
    left, top = floor(min(xs) - reach) - 1, floor(min(ys) - reach) - 1
    width, height = ceil(max(xs) + reach) + 1 - left, ceil(max(ys) + reach) + 1 - top
    scale = _OVERSAMPLING if width * height < 1_000_000 else 1
    mask = Image.new("L", (width * scale, height * scale))
    draw(ImageDraw.Draw(mask), [((x - left) * scale - 0.5, (y - top) * scale - 0.5) for x, y in points], scale)
    return Stencil(mask.reduce(scale), left, top)


def _square(centre: Point, radius: float) -> tuple[int, int, int, int]:
    x, y = centre
    reach = max(radius - 0.5, 0)
    return round(x - reach), round(y - reach), round(x + reach), round(y + reach)


@lru_cache(maxsize=256)
def circle(radius: float, rim: float = 0, dashes: int = 0) -> Stencil:
    """A disc; or, given the width of a `rim`, only that, centred on the radius."""

    def draw(pen: ImageDraw.ImageDraw, points: list[Point], scale: int) -> None:
        box, width = _square(points[0], (radius + rim / 2) * scale), max(round(rim * scale), 1)
        if not rim:
            pen.ellipse(box, fill=255)
        elif not dashes:
            pen.ellipse(box, outline=255, width=width)
        for index in range(dashes):
            pen.arc(box, 360 * index / dashes, 360 * (index + 0.55) / dashes, fill=255, width=width)

    return _trace([(0, 0)], radius + rim, draw)


def dash_count(radius: float, period: float) -> int:
    return max(round(2 * pi * radius / period), 4)


def outline(points: tuple[Point, ...], width: float) -> Stencil:
    """A path with round joints and ends; or, with no `width`, the polygon that it encloses."""
    xs, ys = zip(*points, strict=True)
    small = (max(xs) - min(xs)) * (max(ys) - min(ys)) <= _MAX_KEPT_AREA
    return _kept_outline(points, width) if small else _outline(points, width)


def _outline(points: tuple[Point, ...], width: float) -> Stencil:
    def draw(pen: ImageDraw.ImageDraw, scaled: list[Point], scale: int) -> None:
        whole = [(round(x), round(y)) for x, y in scaled]
        if not width:
            pen.polygon(whole, fill=255)
            return
        pen.line(whole, fill=255, width=max(round(width * scale), 1))
        for point in scaled:
            pen.ellipse(_square(point, width * scale / 2), fill=255)

    return _trace(points, width / 2, draw)


_kept_outline = lru_cache(maxsize=1024)(_outline)


@lru_cache(maxsize=1024)
def text(words: str, pixels: int, bold: bool, align: str, halo: int = 0, turns: int = 0) -> Stencil:
    """Text whose capitals are centred on the origin's height, turned clockwise by quarter `turns`."""
    face, anchor = font(pixels, bold), f"{align}s"
    left, top, right, bottom = map(round, face.getbbox(words, anchor=anchor, stroke_width=halo))
    mask = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(mask).text((-left, -top), words, 255, face, anchor, stroke_width=halo)
    top += round(pixels * 0.365)
    for _ in range(turns):
        left, top = -top - mask.height, left
        mask = mask.transpose(Image.Transpose.ROTATE_270)
    return Stencil(mask, left, top)

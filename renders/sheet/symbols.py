"""Finds the figure for a Penpa+ symbol, and draws it. A symbol that no table has is refused, never guessed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from puzzles.errors import quote
from puzzles.formats.penpa.board import PenpaBoard
from puzzles.formats.penpa.sheet import Glyph
from renders import figures
from renders.canvas import Canvas, bounds, shift
from renders.sheet.arrows import ARROWS
from renders.sheet.parts import Artwork, Disc, Outline, Primitive, View, mapped
from renders.sheet.pictograms import PICTOGRAMS
from renders.sheet.shapes import SHAPES
from renders.sheet.styles import PIXEL, Paint, UndrawableError
from renders.stencils import Point

FAMILIES = SHAPES | ARROWS | PICTOGRAMS


def draw_symbol(canvas: Canvas, board: PenpaBoard, at: Point, glyph: Glyph) -> None:
    for part in _figure(glyph._replace(colour=None), _view(board)):
        _draw_part(canvas, at, part, part.paint.recoloured(glyph.colour))


def symbol_room(board: PenpaBoard, at: Point, glyph: Glyph) -> Iterator[Point]:
    """Points that span it. A few reach over several cells."""
    for part in _figure(glyph._replace(colour=None), _view(board)):
        if isinstance(part, Outline | Disc):
            points = part.points if isinstance(part, Outline) else figures.square(part.centre, part.radius)
            yield from (shift(at, round(x, 3), round(y, 3)) for x, y in bounds(points))


def _view(board: PenpaBoard) -> PenpaBoard:
    return PenpaBoard("square", 1, 1, angle=board.angle, mirror_x=board.mirror_x, mirror_y=board.mirror_y)


@lru_cache(maxsize=256)
def _figure(glyph: Glyph, view: PenpaBoard) -> Artwork:
    name = f"the Penpa+ symbol {quote(glyph.family)}"
    family = FAMILIES.get(glyph.family)
    keys = [index for index, flag in enumerate(glyph.flags) if flag] if glyph.flags else [glyph.n]
    if not family or family.switched != bool(glyph.flags) or any(key not in family.figures for key in keys):
        raise UndrawableError(name if glyph.flags else f"{name} number {glyph.n}")
    figure = [*family.backdrop, *(part for key in keys for part in family.figures[key])]
    if family.view is View.STAYS or glyph.n in family.upright:
        return figure
    if family.view is View.UNMIRRORED and view.mirror_x != view.mirror_y:
        raise UndrawableError(f"{name} on a mirrored board")
    if family.view is View.TURNS:
        view = replace(view, mirror_x=False, mirror_y=False)
    (right_y, right_x), (down_y, down_x) = view.turn((0, 1)), view.turn((1, 0))
    return mapped(figure, (right_x, right_y), (down_x, down_y))


def _draw_part(canvas: Canvas, at: Point, part: Primitive, paint: Paint) -> None:
    width = paint.pixels * PIXEL
    if isinstance(part, Disc):
        canvas.circle(shift(at, *part.centre), part.radius, paint.fill, paint.rim, width, paint.dash)
    elif isinstance(part, Outline):
        points = [shift(at, *point) for point in part.points]
        path = [*points, points[0]] if part.closed else points
        canvas.polygon(points, paint.fill)
        if paint.rim and paint.dash:
            canvas.line(path, paint.rim, width, paint.dash)
        elif paint.rim:
            canvas.curve(path, paint.rim, width)
    elif paint.fill:
        canvas.text(shift(at, *part.centre), part.text, part.size, paint.fill)

"""Draws a sheet's surfaces, grid, lines, cages and paths."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import dist

from puzzles.formats.penpa.board import PenpaBoard, Place
from puzzles.formats.penpa.sheet import PenpaLine, Segment, Sheet, Stores
from puzzles.grid import DIRECTIONS, step
from renders import figures
from renders.canvas import Canvas, between, shift
from renders.colours import Colour
from renders.sheet import styles
from renders.sheet.styles import PIXEL, LineStyle, look_up
from renders.stencils import Point

_GRID_PENS = {1: styles.PENS[1], 2: styles.PENS[11]}
_CAGE_REACH = 0.41
_BULB = 0.4


def draw_surfaces(canvas: Canvas, board: PenpaBoard, stores: Stores) -> None:
    for point, fill in stores.surfaces.items():
        at = board.place(point).xy
        colours = [look_up(styles.SURFACES, style, "a surface") for style in fill.styles if style]
        if len(colours) == 1:
            canvas.square(at, fill.colour or colours[0])
            continue
        # Several colours share the cell's outline equally, as wedges.
        corners, count = figures.square(at, 0.5), len(colours)
        rim = [between(a, b, i / count) for a, b in pairwise([*corners, corners[0]]) for i in range(count)]
        for index, colour in enumerate(colours):
            canvas.polygon([at, *(rim + rim)[4 * index : 4 * index + 5]], colour)


def draw_grid(canvas: Canvas, sheet: Sheet) -> None:
    board, style = sheet.board, sheet.grid_style
    erased = {frozenset(board.place(point).xy for point in segment) for segment in sheet.problem.erased}
    thin = _GRID_PENS.get(style.lines)
    for cell in board.cells:
        for direction in DIRECTIONS:
            inner = step(cell, direction) in board.cells
            pen = styles.PENS[2] if style.frame and not inner else thin
            ends = figures.side(Place.centre(cell).xy, direction)
            if pen and not (inner and direction in "nw") and frozenset(ends) not in erased:
                _stroke(canvas, ends, pen, None)


def draw_points(canvas: Canvas, sheet: Sheet) -> None:
    if sheet.grid_style.points:
        for corner in {corner for cell in sheet.board.cells for corner in figures.square(Place.centre(cell).xy, 0.5)}:
            canvas.circle(corner, 2.2 * PIXEL, styles.BLACK)


def draw_walls(canvas: Canvas, board: PenpaBoard, stores: Stores) -> None:
    _draw_segments(canvas, board, stores.walls)


def draw_lines(canvas: Canvas, board: PenpaBoard, stores: Stores) -> None:
    _draw_segments(canvas, board, stores.lines)
    _draw_segments(canvas, board, stores.edges)
    for point, stroke in stores.crosses.items():
        figures.draw_cross(canvas, board.place(point).xy, 0.1, stroke.colour or styles.GREEN, 1.2 * PIXEL)


def draw_cages(canvas: Canvas, board: PenpaBoard, stores: Stores) -> None:
    for segment, stroke in stores.cages.items():
        places = map(board.place, segment)
        ends = [shift((x / 2, y / 2), across * _CAGE_REACH, down * _CAGE_REACH) for y, x, (down, across) in places]
        _stroke(canvas, ends, look_up(styles.CAGE_PENS, stroke.style, "a cage"), stroke.colour)


def draw_paths(canvas: Canvas, board: PenpaBoard, stores: Stores) -> None:
    """Killer cages are not among these: their outlines are in `Stores.cages`."""
    for name, painter in _PATH_PAINTERS.items():
        for path in stores.paths.get(name, ()):
            points = [board.place(point).xy for point in path.points]
            painter(canvas, [points[0], *(b for a, b in pairwise(points) if a != b)], path.colour)


def _stroke(canvas: Canvas, ends: Sequence[Point], pen: LineStyle, custom: Colour | None) -> None:
    canvas.line(ends, custom or pen.colour, pen.pixels * PIXEL, pen.dash)


def _draw_segments(canvas: Canvas, board: PenpaBoard, strokes: Mapping[Segment, PenpaLine]) -> None:
    for segment, stroke in strokes.items():
        pen = look_up(styles.PENS, stroke.style, "a line")
        a, b = (board.place(point).xy for point in segment)
        if stroke.style == styles.SHORT_LINE:
            a, b = between(a, b, 0.2), between(a, b, 0.8)
        for aside in (-0.13, 0.13) if stroke.style == styles.DOUBLE_LINE else (0,):
            share = aside / max(dist(a, b), 0.01)
            x, y = (a[1] - b[1]) * share, (b[0] - a[0]) * share
            _stroke(canvas, [shift(a, x, y), shift(b, x, y)], pen, stroke.colour)


def _bar(canvas: Canvas, points: list[Point], colour: Colour | None) -> None:
    canvas.line(points, colour or styles.LIGHT_GREY, 0.8)


def _tube(canvas: Canvas, points: list[Point], colour: Colour | None) -> None:
    canvas.curve(points, colour or styles.LIGHT_GREY, 0.4)


def _thermometer(canvas: Canvas, points: list[Point], colour: Colour | None) -> None:
    _tube(canvas, points, colour)
    canvas.circle(points[0], _BULB, colour or styles.LIGHT_GREY)


def _plain_arrow(canvas: Canvas, points: list[Point], colour: Colour | None) -> None:
    if len(points) < 2:
        return
    colour, before, end = colour or styles.GREY, points[-2], points[-1]
    tip = between(end, before, min(0.2 / dist(end, before), 0.5))
    _, _, wing, _, other_wing, _, _ = figures.arrow(before, tip, 0, 0.22, 0.36)
    canvas.curve([*points[:-1], tip, wing, tip, other_wing], colour, 2.5 * PIXEL)


def _sum_arrow(canvas: Canvas, points: list[Point], colour: Colour | None) -> None:
    _plain_arrow(canvas, points, colour)
    canvas.circle(points[0], _BULB, styles.WHITE, colour or styles.GREY, 2.5 * PIXEL)


def _polygon(canvas: Canvas, points: list[Point], colour: Colour | None) -> None:
    canvas.polygon([*points, points[0]], colour or styles.BLACK, colour or styles.BLACK, PIXEL)


_PATH_PAINTERS = {
    "squareframe": _bar,
    "thermo": _thermometer,
    "nobulbthermo": _tube,
    "arrows": _sum_arrow,
    "direction": _plain_arrow,
    "polygon": _polygon,
}

"""Draws the parts of an overlay."""

from collections.abc import Collection
from math import isqrt

from puzzles.grid import Cell
from puzzles.marks import Spot
from renders import figures
from renders.canvas import Canvas, shift
from renders.colours import ALERT, ALERT_TINT, AREA, AREA_TINT, DIGIT, PAPER, REASON, RESULT, RESULT_TINT, TRIED
from renders.geometry import Geometry
from renders.overlay import Overlay
from renders.stencils import Point


def draw_tints(canvas: Canvas, geometry: Geometry, overlay: Overlay) -> None:
    """The part that goes under the puzzle."""
    for cell in overlay.area:
        canvas.square(geometry.centre(cell), AREA_TINT)
    for cell in overlay.conflict:
        canvas.square(geometry.centre(cell), ALERT_TINT)
    for spot in overlay.result:
        if len(spot.cells) == 1:
            canvas.square(geometry.middle(spot), RESULT_TINT)


def draw_highlights(canvas: Canvas, geometry: Geometry, overlay: Overlay) -> None:
    """The part that goes over the grid and its marks."""
    for cell, direction in figures.open_sides(set(overlay.area)):
        ends = figures.side(geometry.centre(cell), direction)
        canvas.line(ends, AREA, 0.07, (0.14, 0.19))
    for cell in overlay.conflict:
        _stripes(canvas, geometry.centre(cell))
    for cell in overlay.reasons:
        _brackets(canvas, *geometry.box(cell))
    for spot in overlay.result:
        _box(canvas, geometry, spot)
    for spot in overlay.uses:
        # In a cell the diamond keeps to a corner, clear of the mark that it stands for.
        aside = 0.29 if len(spot.cells) == 1 else 0
        diamond = figures.regular(shift(geometry.middle(spot), aside, aside), 0.15, 4)
        canvas.polygon(diamond, None, PAPER, 0.09)
        canvas.polygon(diamond, None, REASON, 0.05)
    _pencil_marks(canvas, geometry, overlay.candidates)
    for number, marks in enumerate(overlay.moves):
        for spot, value in marks.items():
            _badge(canvas, geometry, spot, str(number or "?"), is_drawn=bool(value))
    for spot in overlay.flagged:
        radius = 0.44 if len(spot.cells) == 1 else 0.22
        canvas.circle(geometry.middle(spot), radius, None, PAPER, 0.12)
        canvas.circle(geometry.middle(spot), radius, None, ALERT, 0.07)


def _badge(canvas: Canvas, geometry: Geometry, spot: Spot, label: str, is_drawn: bool) -> None:
    """Solid where something would be drawn, and hollow where nothing would. It keeps clear of a region's number."""
    aside = 0.24 if len(spot.cells) == 1 else 0
    centre, (ground, ink) = shift(geometry.middle(spot), aside, -aside), (TRIED, PAPER) if is_drawn else (PAPER, TRIED)
    canvas.circle(centre, 0.21, ground, TRIED, 0.04)
    canvas.text(centre, label, 0.32, ink)


def _pencil_marks(canvas: Canvas, geometry: Geometry, candidates: Collection[tuple[Cell, int, bool]]) -> None:
    side = 3 if all(digit < 10 for _, digit, _ in candidates) else isqrt(max(each[1] for each in candidates) - 1) + 1
    pitch = 0.75 / side
    for cell, digit, is_struck in (each for each in candidates if each[1]):
        row, col = (pitch * (index - (side - 1) / 2) for index in divmod(digit - 1, side))
        at = shift(geometry.centre(cell), col, row + 0.04)
        canvas.text(at, str(digit), pitch * (1.1 if digit < 10 else 0.85), RESULT if is_struck else DIGIT)
        if is_struck:
            canvas.curve([shift(at, -pitch / 2, pitch / 2), shift(at, pitch / 2, -pitch / 2)], RESULT, 0.03)


def _stripes(canvas: Canvas, centre: Point) -> None:
    for x, y in figures.CORNERS:
        for reach in (0.14, 0.3):
            canvas.curve(
                [shift(centre, x * 0.47, y * (0.47 - reach)), shift(centre, x * (0.47 - reach), y * 0.47)], ALERT, 0.05
            )


def _brackets(canvas: Canvas, top_left: Point, bottom_right: Point) -> None:
    for x, y in figures.CORNERS:
        outer = (top_left if x < 0 else bottom_right)[0], (top_left if y < 0 else bottom_right)[1]
        corner = shift(outer, -x * 0.06, -y * 0.06)
        canvas.line([shift(corner, -x * 0.2, 0), corner, shift(corner, 0, -y * 0.2)], REASON, 0.07)


def _box(canvas: Canvas, geometry: Geometry, spot: Spot) -> None:
    in_cell = len(spot.cells) == 1
    corners = figures.square(geometry.middle(spot), 0.42 if in_cell else 0.16)
    if in_cell:
        canvas.line([*corners, corners[0]], RESULT_TINT, 0.08)
    canvas.line([*corners, corners[0]], RESULT, 0.04)

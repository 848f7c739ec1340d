"""Lays out a sheet, and draws its parts in Penpa's order."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from puzzles.errors import quote
from puzzles.formats.penpa.board import PenpaBoard
from puzzles.formats.penpa.sheet import Sheet, Stores
from renders.canvas import Canvas, bounds, shift, to_png
from renders.footer import with_footer
from renders.geometry import Geometry, blank_page
from renders.highlights import draw_highlights, draw_tints
from renders.overlay import Overlay
from renders.sheet import strokes
from renders.sheet.styles import UndrawableError
from renders.sheet.symbols import draw_symbol, symbol_room
from renders.sheet.texts import draw_texts, text_end
from renders.stencils import Point

_BEHIND_LINES, _BEFORE_LINES = 1, 2
_MAX_COATS = 40


def render_sheet(sheet: Sheet, *, answer: bool = False, overlay: Overlay | None = None) -> bytes:
    """A PNG of a link's problem, and its `answer` layer if asked. The overlay counts from the playing grid's corner."""
    board, overlay = sheet.board, overlay or Overlay()
    if not board.is_square:
        raise UndrawableError(f"a board of the type {quote(board.gridtype)}")
    if board.angle % 90:
        raise UndrawableError(f"a board that is turned by {board.angle} degrees")
    if sheet.background:
        raise UndrawableError("a background image")
    layers = [sheet.problem, sheet.answer] if answer else [sheet.problem]
    grid = _playing_grid(board)
    canvas = blank_page(grid, *_extent(board, layers, grid), overlay)

    draw_tints(canvas, grid, overlay)
    for draw in (strokes.draw_surfaces, partial(_draw_symbols, _BEHIND_LINES), strokes.draw_paths, strokes.draw_walls):
        for stores in layers:
            draw(canvas, board, stores)
    strokes.draw_grid(canvas, sheet)
    for stores in layers:
        strokes.draw_lines(canvas, board, stores)
    strokes.draw_points(canvas, sheet)
    for draw in (partial(_draw_symbols, _BEFORE_LINES), strokes.draw_cages, draw_texts):
        for stores in layers:
            draw(canvas, board, stores)
    draw_highlights(canvas, grid, overlay)
    return to_png(with_footer(canvas.image, overlay))


def _playing_grid(board: PenpaBoard) -> Geometry:
    (top, left), (bottom, right) = bounds(board.cells or [(0, 0), (board.shape[0] - 1, board.shape[1] - 1)])
    return Geometry(int(bottom - top) + 1, int(right - left) + 1, origin=(left, top))


def _extent(board: PenpaBoard, layers: Sequence[Stores], grid: Geometry) -> tuple[Point, Point]:
    """The corners of the grid with all that is drawn round it."""
    boxes = [bounds(points) for stores in layers for points in _footprints(board, stores)]
    top_left, bottom_right = bounds([grid.origin, shift(grid.origin, grid.cols, grid.rows), *chain(*boxes)])
    width, height = bottom_right[0] - top_left[0], bottom_right[1] - top_left[1]
    # The time that painting takes goes with the area of what is painted, which a link could pile up without end.
    if sum((right - left) * (bottom - top) for (left, top), (right, bottom) in boxes) > _MAX_COATS * (
        width * height + 400
    ):
        raise UndrawableError("so many overlapping marks")
    return top_left, bottom_right


def _footprints(board: PenpaBoard, stores: Stores) -> Iterator[list[Point]]:
    """For each element, points that span the room it takes."""

    def room(point: int, on_grid_line: float) -> list[Point]:
        place = board.place(point)
        x, y, reach = place.x / 2, place.y / 2, 0.5 if place.in_cell else on_grid_line
        return [(x - reach, y - reach), (x + reach, y + reach)]

    paths = (path.points for store in stores.paths.values() for path in store)
    for points in chain(zip(stores.crosses), stores.lines, stores.edges, stores.walls, stores.cages, paths):
        yield [corner for point in points for corner in room(point, 0)]
    for point in chain(stores.surfaces, stores.small_numbers):
        yield room(point, 0.4)
    for point, glyph in stores.symbols.items():
        yield [*room(point, 0.4), *symbol_room(board, board.place(point).xy, glyph)]
    for point, text in stores.numbers.items():
        yield [*room(point, 0.4), text_end(board.place(point).xy, text)]


def _draw_symbols(depth: int, canvas: Canvas, board: PenpaBoard, stores: Stores) -> None:
    for point, glyph in stores.symbols.items():
        if glyph.depth == depth:
            draw_symbol(canvas, board, board.place(point).xy, glyph)

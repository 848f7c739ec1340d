"""Draws a puzzle's grid lines, region borders and frame."""

from puzzles.clues import Kind
from puzzles.genre import Trait
from puzzles.marks import Layer, edge_between
from puzzles.puzzle import Puzzle
from renders import figures
from renders.board import Board
from renders.canvas import Canvas, between, shift
from renders.colours import GRID, INK, LABEL
from renders.stencils import Point

_THIN, _BORDER, _FRAME = 0.022, 0.068, 0.08
_DASH = (0.09, 0.11)


def draw_grid(canvas: Canvas, board: Board, puzzle: Puzzle) -> None:
    traits = puzzle.genre.traits
    if _has_dots(puzzle):
        return
    for rows, cols in puzzle.subgrids:
        if Kind.SUMS in puzzle.genre.clues:
            rows, cols = range(-1, puzzle.rows), range(-1, puzzle.cols)
        on_points = Trait.POINTS in traits
        (left, top), (right, bottom) = _corners(board, rows, cols, 0 if on_points else 0.5)
        dash = _DASH if on_points or Trait.DIVISION in traits else None
        for index in range(len(rows) + (not on_points)):
            canvas.line([(left, top + index), (right, top + index)], GRID, _THIN, dash)
        for index in range(len(cols) + (not on_points)):
            canvas.line([(left + index, top), (left + index, bottom)], GRID, _THIN, dash)
        if Trait.DIAGONALS in traits:
            canvas.line([(left, top), (right, bottom)], GRID, 0.04)
            canvas.line([(right, top), (left, bottom)], GRID, 0.04)
        if not on_points:
            canvas.line([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], INK, _FRAME)
    _draw_borders(canvas, board, puzzle)


def draw_dots(canvas: Canvas, puzzle: Puzzle) -> None:
    """The points that a loop on edges joins."""
    if _has_dots(puzzle):
        for y in range(puzzle.rows + 1):
            for x in range(puzzle.cols + 1):
                canvas.circle((x, y), 0.075, INK)


def _has_dots(puzzle: Puzzle) -> bool:
    return Layer.EDGE_H in puzzle.genre.layers and Trait.DIVISION not in puzzle.genre.traits


def _corners(board: Board, rows: range, cols: range, reach: float) -> tuple[Point, Point]:
    first, last = board.centre((rows[0], cols[0])), board.centre((rows[-1], cols[-1]))
    return shift(first, -reach, -reach), shift(last, reach, reach)


def _draw_borders(canvas: Canvas, board: Board, puzzle: Puzzle) -> None:
    for a, b in puzzle.borders:
        first, second = board.centre(a), board.centre(b)
        if sum(second) - sum(first) < 1.1:
            canvas.line(board.ends(edge_between(a, b)), INK, _BORDER)
            continue
        # Across the gap between subgrids, an equals sign links the two cells.
        middle = between(first, second)
        along, across = ("e", "s") if a[0] == b[0] else ("s", "e")
        for offset in (-0.06, 0.06):
            at = figures.toward(middle, across, offset)
            canvas.line([figures.toward(at, along, -0.1), figures.toward(at, along, 0.1)], LABEL, 0.035)

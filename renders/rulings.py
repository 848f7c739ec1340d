"""Draws a puzzle's grid lines, region borders and frame."""

from collections.abc import Iterator
from itertools import product

from puzzles.clues import Kind
from puzzles.genre import Trait
from puzzles.marks import Layer, edge_between
from puzzles.puzzle import Puzzle
from renders import figures
from renders.board import Board
from renders.canvas import Canvas, between, shift
from renders.colours import GRID, INK, LABEL
from renders.stencils import Point

_THIN, _BORDER, _FRAME = 0.022, 0.072, 0.1
_DASH = (0.09, 0.11)


def draw_grid(canvas: Canvas, board: Board, puzzle: Puzzle) -> None:
    if _has_dots(puzzle):
        return
    traits = puzzle.genre.traits
    dash = _DASH if traits & {Trait.POINTS, Trait.DIVISION} else None
    for (left, top), (right, bottom) in _grids(board, puzzle):
        for index in range(round(bottom - top) + 1):
            canvas.line([(left, top + index), (right, top + index)], GRID, _THIN, dash)
        for index in range(round(right - left) + 1):
            canvas.line([(left + index, top), (left + index, bottom)], GRID, _THIN, dash)
        if Trait.DIAGONALS in traits:
            canvas.line([(left, top), (right, bottom)], GRID, 0.04)
            canvas.line([(right, top), (left, bottom)], GRID, 0.04)
    _draw_borders(canvas, board, puzzle)


def draw_frame(canvas: Canvas, board: Board, puzzle: Puzzle) -> None:
    """What lies over a solver's edges: the frame, or in its place the dots that a loop joins."""
    if _has_dots(puzzle):
        for x, y in product(range(puzzle.cols + 1), range(puzzle.rows + 1)):
            canvas.circle((x, y), 0.075, INK)
    elif Trait.POINTS not in puzzle.genre.traits:
        for (left, top), (right, bottom) in _grids(board, puzzle):
            canvas.line([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], INK, _FRAME)


def _has_dots(puzzle: Puzzle) -> bool:
    return Layer.EDGE_H in puzzle.genre.layers and Trait.DIVISION not in puzzle.genre.traits


def _grids(board: Board, puzzle: Puzzle) -> Iterator[tuple[Point, Point]]:
    """Two opposite corners of each subgrid's ruled part."""
    reach = 0 if Trait.POINTS in puzzle.genre.traits else 0.5
    blocks = Kind.SUMS in puzzle.genre.clues  # the top row and left column of a Kakuro
    for rows, cols in puzzle.subgrids:
        first, last = board.centre((rows[0] - blocks, cols[0] - blocks)), board.centre((rows[-1], cols[-1]))
        yield shift(first, -reach, -reach), shift(last, reach, reach)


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

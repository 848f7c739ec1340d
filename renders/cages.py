"""Draws dashed outlines just inside groups of cells."""

from collections.abc import Iterable, Iterator

from puzzles.clues import Clue
from puzzles.grid import DIRECTIONS, Cell, step
from puzzles.looks import Writing
from renders import figures
from renders.canvas import Canvas
from renders.geometry import Geometry
from renders.stencils import Point
from renders.surface import Surface
from renders.writing import SMALL_CORNER_SIZE, corner_width

_INSETS = (0.09, 0.16, 0.23)
_DASH = (0.08, 0.06)


def draw_cages(canvas: Canvas, geometry: Geometry, surface: Surface, clues: Iterable[Clue]) -> None:
    """Cages that share a cell lie one inside another."""
    taken: dict[Cell, set[float]] = {}
    for clue in clues:
        used = {inset for cell in clue.cells for inset in taken.get(cell, ())}
        inset = next((each for each in _INSETS if each not in used), _INSETS[-1])
        for cell in clue.cells:
            taken.setdefault(cell, set()).add(inset)
        for cell, ends in _sides(geometry, clue, inset):
            canvas.line(ends, surface.ink(cell), 0.025, _DASH)


def _sides(geometry: Geometry, clue: Clue, inset: float) -> Iterator[tuple[Cell, list[Point]]]:
    cells = set(clue.cells)
    has_label = clue.values and clue.type.look.writing is Writing.CORNER
    for cell, way in figures.open_sides(cells):
        centre = geometry.centre(cell)
        middle, ends = figures.toward(centre, way, 0.5 - inset), []
        for along in (DIRECTIONS[DIRECTIONS.index(way) - turn] for turn in (1, 3)):
            beside = step(cell, along)
            # It stops short at an outer corner, and runs on to meet the next side at an inner one.
            more = -inset if beside not in cells else inset if step(beside, way) in cells else 0
            if has_label and cell == clue.cell and {way, along} == {"n", "w"}:
                more = -0.1 - (corner_width(clue) if way == "n" else SMALL_CORNER_SIZE * 0.85)
            ends.append(figures.toward(middle, along, 0.5 + more))
        yield cell, ends

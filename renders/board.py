"""Where a grid's cells lie on the page, and the numbers and arrows along its rows and columns."""

from collections.abc import Collection
from dataclasses import dataclass

from puzzles.grid import Cell
from puzzles.marks import EDGES, Spot
from renders import figures
from renders.canvas import Canvas, between
from renders.colours import CODE, LABEL
from renders.stencils import Point

LABEL_ROOM = 1.05
MARGIN = 0.4
_GAP = 0.44


@dataclass(frozen=True)
class Board:
    """The first cell's top left corner is the origin."""

    rows: int
    cols: int
    subgrid: tuple[int, int] | None = None  # the height and width of subgrids that stand apart

    def centre(self, cell: Cell) -> Point:
        r, c = cell
        if self.subgrid is None:
            return c + 0.5, r + 0.5
        height, width = self.subgrid
        gaps_down, gaps_across = max(min(r, self.rows - 1), 0) // height, max(min(c, self.cols - 1), 0) // width
        return c + 0.5 + gaps_across * _GAP, r + 0.5 + gaps_down * _GAP

    def middle(self, spot: Spot) -> Point:
        cells = spot.cells
        return between(self.centre(cells[0]), self.centre(cells[-1]))

    def ends(self, spot: Spot) -> tuple[Point, Point]:
        """The ends of a line or an edge. Those of any other spot are its centre."""
        first, last = spot.cells[0], spot.cells[-1]
        if spot.layer in EDGES:
            return figures.side(self.centre(last), "w" if first[0] == last[0] else "n")
        return self.centre(first), self.centre(last)


def draw_label(canvas: Canvas, edge: Point, outward: str, index: int, marked: Collection[int]) -> None:
    """A row's or column's number, just past `edge`, and an arrow if the code is read there."""
    coded = index in marked
    size = 0.28 if canvas.unit > 40 else 0.4
    at = figures.toward(edge, outward, 0.3)
    canvas.text(at, str(index + 1), size, CODE if coded else LABEL, bold=coded, fit=0.46 if outward == "w" else 0.8)
    if coded:
        tail, tip = figures.toward(edge, outward, 0.97), figures.toward(edge, outward, 0.55)
        canvas.polygon(figures.arrow(tail, tip, 0.15, 0.25, 0.42), CODE)

"""Where a grid's cells lie on the page, and the numbers and arrows along its rows and columns."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from puzzles.clues import Clue, Where
from puzzles.grid import Cell
from puzzles.marks import EDGES, Spot
from renders import figures
from renders.canvas import Canvas, between, bounds, shift
from renders.colours import CODE, LABEL
from renders.overlay import Overlay
from renders.stencils import Point

_LABEL_ROOM = 1.05
_MARGIN = 0.4
_GAP = 0.44


@dataclass(frozen=True)
class Geometry:
    rows: int
    cols: int
    subgrid: tuple[int, int] | None = None  # the height and width of subgrids that stand apart
    origin: Point = (0, 0)  # the first cell's top left corner
    margins: Mapping[Clue, Sequence[Point]] = field(default_factory=dict)  # see `margin_offsets`
    straddled: Mapping[Cell, Cell] = field(default_factory=dict)  # see `straddled_cells`

    def centre(self, cell: Cell) -> Point:
        r, c = cell
        if self.subgrid is None:
            return self.origin[0] + c + 0.5, self.origin[1] + r + 0.5
        height, width = self.subgrid
        gaps_down, gaps_across = max(min(r, self.rows - 1), 0) // height, max(min(c, self.cols - 1), 0) // width
        return shift(self.origin, c + 0.5 + gaps_across * _GAP, r + 0.5 + gaps_down * _GAP)

    def box(self, cell: Cell) -> tuple[Point, Point]:
        """Two opposite corners of a cell, of a clue that straddles it, or of all that is written in a place outside."""
        middle = between(self.centre(cell), self.centre(self.straddled.get(cell, cell)))
        offsets = (offset for clue, each in self.margins.items() if clue.cell == cell for offset in each)
        first, last = bounds(shift(middle, *offset) for offset in [(0, 0), *offsets])
        return shift(first, -0.5, -0.5), shift(last, 0.5, 0.5)

    def middle(self, spot: Spot) -> Point:
        cells = spot.cells
        return between(self.centre(cells[0]), self.centre(cells[-1]))

    def ends(self, spot: Spot) -> tuple[Point, Point]:
        """The ends of a line or an edge. Those of any other spot are its centre."""
        first, last = spot.cells[0], spot.cells[-1]
        if spot.layer in EDGES:
            return figures.side(self.centre(last), "w" if first[0] == last[0] else "n")
        return self.centre(first), self.centre(last)


def straddled_cells(clues: Sequence[Clue]) -> dict[Cell, Cell]:
    """The first and last cell of each clue on a side or a corner, unless another clue starts at that cell too."""
    starts = Counter(clue.cell for clue in clues)
    off_centre = (clue for clue in clues if clue.type.where in (Where.SIDE, Where.CORNER))
    return {clue.cell: clue.cells[-1] for clue in off_centre if starts[clue.cell] == 1}


def blank_page(geometry: Geometry, top_left: Point, bottom_right: Point, overlay: Overlay, scale: float = 1) -> Canvas:
    """A page with room for all between two corners. Its rows and columns are numbered, and those of the code marked."""
    start, end = shift(top_left, -_LABEL_ROOM, -_LABEL_ROOM), shift(bottom_right, _MARGIN, _MARGIN)
    span = max(end[0] - start[0], end[1] - start[1])
    # Small grids fill a phone's screen, and giants stay within reason. An even size puts centres on whole pixels.
    pixels = max(min(96, 720 / span), min(48, 3200 / span)) * scale
    canvas = Canvas(start, end, 2 * int(pixels / 2))
    for r in range(geometry.rows):
        _draw_label(canvas, (top_left[0], geometry.centre((r, 0))[1]), "w", r, overlay.code_rows)
    for c in range(geometry.cols):
        _draw_label(canvas, (geometry.centre((0, c))[0], top_left[1]), "n", c, overlay.code_cols)
    return canvas


def _draw_label(canvas: Canvas, edge: Point, outward: str, index: int, marked: Collection[int]) -> None:
    coded = index in marked
    size = 0.28 if canvas.unit > 40 else 0.4
    at = figures.toward(edge, outward, 0.3)
    canvas.text(at, str(index + 1), size, CODE if coded else LABEL, bold=coded, fit=0.46 if outward == "w" else 0.8)
    if coded:
        tail, tip = figures.toward(edge, outward, 0.97), figures.toward(edge, outward, 0.55)
        canvas.polygon(figures.arrow(tail, tip, 0.15, 0.25, 0.42), CODE)

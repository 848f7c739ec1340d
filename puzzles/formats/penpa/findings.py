"""Says where a keyed puzzle's mark is, in words and, on a square board, as a spot."""

from dataclasses import dataclass
from functools import cached_property

from puzzles.formats.penpa import appearance
from puzzles.formats.penpa.board import PenpaBoard, cells_beside
from puzzles.formats.penpa.layout import whole_board
from puzzles.formats.penpa.scene import Line, Scene
from puzzles.formats.penpa.sheet import Fill, Glyph, PenpaLine, Stores, Text
from puzzles.formats.penpa.tally import Element, Item
from puzzles.grid import Cell
from puzzles.looks import Figure
from puzzles.marks import Layer, Spot, edge_between, line_between
from puzzles.pens import HALF_CELLS, MIRRORS, SLASH, STAR, Mark, Pen

_ROW_BY_ROW_BOARDS = ("hex", "pyramid")
_COLOURS = ("dark grey", "green", "light grey", "black", "blue", "red", "yellow", "grey", "pink", "orange", "purple")
_ARROWS = ("left", "up and left", "up", "up and right", "right", "down and right", "down", "down and left")
_CORNERS = ("bottom left", "bottom right", "top right", "top left")  # by the values of the half cells
_NOUNS = {"akari": "a lamp", "tri": "a triangle", "battleship": "a ship's part", "edge": "an edge", "shade": "shading"}


@dataclass(frozen=True)
class Finding:
    """A mistake in a drawing, or a revealed mark. Cells count from the top left of the board's live cells."""

    id: str
    place: str
    text: str
    cells: tuple[Cell, ...] = ()
    spot: Spot | None = None
    value: int = 0


def item_id(item: Item) -> str:
    return f"{item.channel}:{','.join(map(str, item.points))}"


def _pointing_as(figure: Figure | None, pen: Pen) -> Mark:
    return next(mark for mark in pen.marks if figure and mark.look.figure and mark.look.figure.points == figure.points)


class Locator:
    def __init__(self, board: PenpaBoard) -> None:
        self._board = board
        self._scene = Scene(Stores(), whole_board(board)) if board.is_square and board.live else None

    def finding(self, item: Item, element: Element | None, sentence: str) -> Finding:
        """`sentence` has slots for `{mark}` and `{place}`. With no element, the mark is a note of emptiness."""
        place = self._place(item)
        mark = self._mark(item, element) if element else "a note"
        spot, value = self.spot(item, element or Fill((1,))) or (None, 0)
        preposition = "" if place.startswith("between") else "at "
        text = sentence.format(mark=mark, place=preposition + place)
        return Finding(item_id(item), place, text, self.cells(item), spot, value if element else 0)

    def cells(self, item: Item) -> tuple[Cell, ...]:
        if not self._scene:
            return ()
        places = sorted(map(self._scene.layout.locate, item.points))
        if len(places) == 1:
            return cells_beside(places[0]) or (places[0].cell,)
        line = Line(places[0], places[1], PenpaLine(0))
        return line.parts or tuple(place.cell for place in places if place.in_cell) or (line.middle.cell,)

    def spot(self, item: Item, element: Element) -> tuple[Spot, int] | None:
        scene, cells = self._scene, self.cells(item)
        if not scene or not any(cell in scene for cell in cells):
            return None
        start, *rest = sorted(map(scene.layout.locate, item.points))
        if not rest:
            found = self._cell_value(element) if start.in_cell and start.nudge == (0, 0) else None
            return (Spot(found[0], *start.cell), found[1]) if found else None
        line = Line(start, rest[0], PenpaLine(0))
        if line.parts:
            return edge_between(*line.parts), 1
        if line.diagonal:
            return Spot(Layer.MARK, *cells[0]), _pointing_as(line.diagonal, MIRRORS).value
        is_step = start.in_cell and len(line.halves) == 2 and all(cell in scene for cell in cells)
        return (line_between(*cells), 1) if is_step else None

    def _cell_value(self, element: Element) -> tuple[Layer, int] | None:
        match element:
            case Fill() | Glyph("circle_M", 2):
                return Layer.SHADE, 1
            case Glyph("circle_M", 1):
                return Layer.SHADE, 0
            case Text(text) if text.isascii() and text.isdigit() and len(text) < 6:
                return Layer.DIGIT, int(text)
            case Glyph() if appearance.is_star(element) or appearance.is_lamp(element):
                return Layer.MARK, STAR.value
            case Glyph() if self._scene and appearance.filled_corner(element):
                return Layer.MARK, _pointing_as(self._scene.figure(element), HALF_CELLS).value
        return None

    def _place(self, item: Item) -> str:
        names = map(self._scene.name, self.cells(item)) if self._scene else map(self._point_name, item.points)
        first, *others = dict.fromkeys(names)
        return f"between {first} and {others[0]}" if others else first

    def _point_name(self, point: int) -> str:
        return self._row_by_row.get(point, f"point {point} of the board")

    @cached_property
    def _row_by_row(self) -> dict[int, str]:
        """On these boards each run of consecutive cell numbers is a row."""
        board, names = self._board, {}
        row = first = 0
        for point in sorted(board.live) if board.gridtype in _ROW_BY_ROW_BOARDS and not board.angle else ():
            if point - 1 not in board.live:
                row, first = row + 1, point
            names[point] = f"cell {point - first + 1} of row {row}"
        return names

    def _mark(self, item: Item, element: Element) -> str:
        _, value = self.spot(item, element) or (None, 0)
        match element:
            case Text(text):
                return f"the entry {text}"
            case Fill(styles) if styles != (1,):
                return " and ".join(_COLOURS[style - 1] if 0 < style <= len(_COLOURS) else "brown" for style in styles)
            case PenpaLine() if any(mark.value == value for mark in MIRRORS.marks):
                return f"a diagonal rising to the {'right' if value == SLASH.value else 'left'}"
            case PenpaLine(appearance.DOUBLE_STYLE):
                return f"a double {item.channel}"
            case Glyph("circle_M", 1 | 2 as n):
                return "a white circle" if n == 1 else "a black circle"
            case Glyph("tri") if value:
                return f"a triangle in the {_CORNERS[value - 1]}"
            case Glyph("arrow_S") if self._scene and (vectors := appearance.arrows(element)):
                return f"an arrow pointing {_ARROWS[appearance.COMPASS.index(self._board.turn(vectors[0]))]}"
        return _NOUNS.get(item.channel, f"a {item.channel}" if item.channel.isalpha() else "a symbol")

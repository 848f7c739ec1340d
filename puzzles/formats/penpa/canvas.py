"""A layer being drawn, in the puzzle's own coordinates."""

from dataclasses import dataclass, field

from puzzles.formats.penpa.board import Board, Place, Vector
from puzzles.formats.penpa.sheet import Colour, Fill, Glyph, Path, Segment, Stores, Stroke, Text
from puzzles.grid import Cell, Pair


@dataclass
class Canvas:
    """Places become point numbers only at the end, once the margins that they need are known."""

    fills: dict[Place, Fill] = field(default_factory=dict)
    texts: dict[Place, Text] = field(default_factory=dict)
    glyphs: dict[Place, Glyph] = field(default_factory=dict)
    strokes: dict[tuple[Place, Place], Stroke] = field(default_factory=dict)
    thick_lines: list[tuple[tuple[Cell, ...], Colour]] = field(default_factory=list)

    def fill(self, cell: Cell, style: int) -> None:
        self.fills[Place.centre(cell)] = Fill((style,))

    def write(self, cell: Cell, text: object, style: int = 1, mode: str = "1") -> None:
        self.texts[Place.centre(cell)] = Text(str(text), style, mode)

    def write_small(self, cell: Cell, corner: Vector, text: object, style: int = 1) -> None:
        self.texts[Place.centre(cell, corner)] = Text(str(text), style, "")

    def stamp(self, cell: Cell, glyph: Glyph) -> None:
        self.glyphs[Place.centre(cell)] = glyph

    def line(self, a: Cell, b: Cell, style: int) -> None:
        self.strokes[Place.centre(a), Place.centre(b)] = Stroke(style)

    def half_line(self, cell: Cell, towards: Vector, style: int) -> None:
        start = Place.centre(cell)
        self.strokes[start, Place(start.y + towards[0], start.x + towards[1])] = Stroke(style)

    def edge(self, side: Pair, style: int) -> None:
        (above, before), (r, c) = side
        self.strokes[Place(2 * r, 2 * c), Place(2 * above + 2, 2 * before + 2)] = Stroke(style)

    def diagonal(self, cell: Cell, lean: int, style: int) -> None:
        """`lean` is 1 for a diagonal that falls to the right, and -1 for one that rises."""
        y, x, _ = Place.centre(cell)
        self.strokes[Place(y - 1, x - lean), Place(y + 1, x + lean)] = Stroke(style)

    def cross(self, side: Pair) -> None:
        """A symbol, since Penpa's own x on a side is always green, like a solver's note."""
        (above, before), (r, c) = side
        self.glyphs[Place(above + r + 1, before + c + 1)] = Glyph("star", 0, depth=2)

    def cells(self) -> set[Cell]:
        """Every cell that has something in it or along its side."""
        ends = (Place(min(a.y, b.y), min(a.x, b.x)) for a, b in self.strokes)
        return {place.cell for place in (*self.fills, *self.texts, *self.glyphs, *ends)}

    def to_stores(self, board: Board, origin: Place) -> Stores:
        """`origin` is where the puzzle's top left corner lies on the board."""

        def point(place: Place) -> int:
            return board.point(Place(place.y + origin.y, place.x + origin.x, place.nudge))

        lines: dict[Segment, Stroke] = {}
        edges: dict[Segment, Stroke] = {}
        for ends, stroke in self.strokes.items():
            a, b = sorted(map(point, ends))
            (edges if board.place(a).is_vertex else lines)[a, b] = stroke
        paths = tuple(
            Path(tuple(point(Place.centre(cell)) for cell in cells), colour) for cells, colour in self.thick_lines
        )
        return Stores(
            surfaces={point(place): fill for place, fill in self.fills.items()},
            lines=lines,
            edges=edges,
            numbers={point(place): text for place, text in self.texts.items() if text.mode},
            small_numbers={point(place): text for place, text in self.texts.items() if not text.mode},
            symbols={point(place): glyph for place, glyph in self.glyphs.items()},
            paths={"nobulbthermo": paths} if paths else {},
        )

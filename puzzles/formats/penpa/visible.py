"""Leaves out what a link stores and Penpa does not show, since no solver could use it."""

from dataclasses import replace

from puzzles.formats.penpa import appearance
from puzzles.formats.penpa.board import PenpaBoard, Place
from puzzles.formats.penpa.sheet import Glyph, Path, PenpaLine, Segment, Stores, Text
from puzzles.grid import DIRECTIONS, STEPS, Cell, step
from puzzles.looks import Tone

_WHITE_TEXT, _BLACK_TEXT = 4, 1
_BLACK_FILL = 4
_FILLED, _RIMLESS_WHITE = 2, 7
_PLAIN_MODES = ("1", "10", "6", "2")
_SHAPES = ("circle", "square", "diamond", "triup", "tridown", "trileft", "triright", "hexpoint", "hexflat")


def visible_part(stores: Stores, board: PenpaBoard) -> Stores:
    cages = {segment: stroke for segment, stroke in stores.cages.items() if appearance.is_visible(stroke)}
    paths = {
        name: shown
        for name, each in stores.paths.items()
        if (shown := tuple(path for path in each if _shows(name, path, cages, board)))
    }
    paper = _Paper(replace(stores, paths=paths), board)
    return replace(
        stores,
        cages=cages,
        paths=paths,
        crosses={point: stroke for point, stroke in stores.crosses.items() if appearance.is_visible(stroke)},
        symbols={point: glyph for point, glyph in stores.symbols.items() if paper.shows_glyph(point, glyph)},
        numbers={point: text for point, text in stores.numbers.items() if paper.shows_text(point, text)},
        small_numbers={point: text for point, text in stores.small_numbers.items() if paper.shows_text(point, text)},
    )


def _shows(name: str, path: Path, outlines: dict[Segment, PenpaLine], board: PenpaBoard) -> bool:
    """A cage is only a list of cells, which stays behind when its outline is erased."""
    if name != "killercages":
        return not (path.colour and path.colour[3] == 0)
    cells = {board.place(point).cell for point in path.points}
    rim = ((cell, way) for cell in cells for way in DIRECTIONS if step(cell, way) not in cells)
    return all(_outline(cell, way, board) in outlines for cell, way in rim)


def _outline(cell: Cell, way: str, board: PenpaBoard) -> Segment:
    down, across = STEPS[way]
    start, end = sorted(board.point(Place.centre(cell, (down or other, across or other))) for other in (-1, 1))
    return start, end


class _Paper:
    """What lies behind each cell's symbols and texts."""

    def __init__(self, stores: Stores, board: PenpaBoard) -> None:
        self._board = board
        fills = {board.place(point).cell: fill for point, fill in stores.surfaces.items()}
        self._tinted = {cell for cell, fill in fills.items() if appearance.tone(fill) is not Tone.WHITE}
        drawn = (path for name, paths in stores.paths.items() if name != "killercages" for path in paths)
        self._tinted |= {board.place(point).cell for path in drawn for point in path.points}
        stamped = {board.place(point).cell: glyph for point, glyph in stores.symbols.items()}
        self._inked = {cell for cell, glyph in stamped.items() if not _has_white_face(glyph)}
        self._black = {cell for cell, fill in fills.items() if fill == ((_BLACK_FILL,), None)} - stamped.keys()

    def shows_glyph(self, point: int, glyph: Glyph) -> bool:
        is_rimless = appearance.form(glyph) in _SHAPES and glyph.n in (_FILLED, _RIMLESS_WHITE)
        return not (is_rimless and _has_white_face(glyph)) or self._board.place(point).cell in self._tinted

    def shows_text(self, point: int, text: Text) -> bool:
        place = self._board.place(point)
        if not place.in_cell or text.style not in (_WHITE_TEXT, _BLACK_TEXT):
            return True
        colour = text.colour if text.style == _BLACK_TEXT else None  # no other style takes a custom colour
        if colour and colour[3] == 0:
            return False
        if text.style == _WHITE_TEXT or (colour and appearance.colour_tone(colour) is Tone.WHITE):
            return place.cell in self._tinted or place.cell in self._inked
        return bool(colour) or text.mode not in _PLAIN_MODES or place.cell not in self._black


def _has_white_face(glyph: Glyph) -> bool:
    if appearance.form(glyph) not in _SHAPES:
        return False
    return appearance.colour_tone(glyph.colour) is Tone.WHITE if glyph.colour else glyph.n in (0, 1, 4, 6, 7, 8)

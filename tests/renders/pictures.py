"""Made-up genres, and ways to ask where two pictures differ."""

from io import BytesIO

from PIL import Image, ImageChops

from puzzles.genre import Genre, Paper
from puzzles.pens import SHADING
from puzzles.puzzle import Puzzle
from renders.geometry import Geometry, blank_page
from renders.overlay import Overlay

ROWS, COLS = 3, 4
_PAGE = blank_page(Geometry(ROWS, COLS), (0, 0), (COLS, ROWS), Overlay())
_LABEL_ROOM = 1.05


def make_puzzle(*clues, pens=(SHADING,), paper=None, rows=ROWS, cols=COLS, **parts):
    types = tuple(dict.fromkeys(clue.type for clue in clues))
    return Puzzle(Genre("test", "Test", tuple(pens), types, paper=paper or Paper()), rows, cols, clues, **parts)


def opened(picture):
    return Image.open(BytesIO(picture)).convert("RGB")


def _pixel(position):
    return round((position + _LABEL_ROOM) * _PAGE.unit)


def colour_at(picture, x, y):
    """The colour at a point of a ROWS by COLS grid with nothing round it, measured in cells."""
    return opened(picture).getpixel((_pixel(x), _pixel(y)))


def inside_of(picture, cell):
    r, c = cell
    return opened(picture).crop(tuple(map(_pixel, (c + 0.05, r + 0.05, c + 0.95, r + 0.95))))


def changed_box(before, after):
    """Left, top, right and bottom of what differs between two pictures of such a grid, in cells."""
    box = ImageChops.difference(opened(before), opened(after)).getbbox()
    assert box, "the pictures are the same"
    return tuple(edge / _PAGE.unit - _LABEL_ROOM for edge in box)


def changes_only(before, after, *cells):
    """Whether the pictures differ, and only within the rectangle that the cells span."""
    left, top, right, bottom = changed_box(before, after)
    rows, cols = zip(*cells, strict=True)
    slack = 0.1
    return (
        min(cols) - slack < left < right < max(cols) + 1 + slack
        and min(rows) - slack < top < bottom < max(rows) + 1 + slack
    )


def colours(picture):
    image = opened(picture)
    return {colour for _, colour in image.getcolors(image.width * image.height)}

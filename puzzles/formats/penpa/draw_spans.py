"""Draws the clues that span several cells."""

from itertools import pairwise

from puzzles.clues import Clue, Where
from puzzles.formats.matching.spans import trace_paths
from puzzles.formats.penpa.board import Place
from puzzles.formats.penpa.scene import CellPath
from puzzles.formats.penpa.sketch import Sketch
from puzzles.formats.penpa.styles import fill_for, glyph_for, ink_for, line_for
from puzzles.grid import pair
from puzzles.looks import Figure, Form, Pointing, Stroke, Tone
from puzzles.marks import Layer
from puzzles.puzzle import Puzzle

_BLACK_TEXT, _WHITE_TEXT = 1, 4


def draw_area(sketch: Sketch, clue: Clue) -> None:
    look = clue.type.look
    for cell in clue.cells:
        if look.fill:
            sketch.fill(cell, fill_for(look.fill))
    if look.cage:
        sketch.cage(clue.cells)
    _label(sketch, clue)


def draw_paths(sketch: Sketch, puzzle: Puzzle) -> None:
    paths = [clue for clue in puzzle.clues if clue.type.where is Where.PATH]
    may_be_lines = _would_read_as_lines(puzzle, paths)
    is_only_type = sum(each.where is Where.PATH for each in puzzle.genre.clues) == 1
    for clue in paths:
        if stroke := clue.type.look.stroke:
            is_plain = is_only_type and not (stroke.start or stroke.end)
            _draw_path(sketch, clue, stroke, as_lines=may_be_lines and (is_plain or stroke.double or not stroke.thick))
        _label(sketch, clue)


def _would_read_as_lines(puzzle: Puzzle, paths: list[Clue]) -> bool:
    """Not if they overlap so that lines would not tell them apart, or if a line could be a part of the answer."""
    genre = puzzle.genre
    if Layer.LINE_H in genre.layers or any(each.look.pointing is Pointing.ARMS for each in genre.clues):
        return False
    steps = {pair(*ends) for clue in paths for ends in pairwise(clue.cells)}
    return sorted(trace_paths(steps)) == sorted(min(clue.cells, clue.cells[::-1]) for clue in paths)


def _draw_path(sketch: Sketch, clue: Clue, stroke: Stroke, *, as_lines: bool) -> None:
    """With Penpa's own thermometer or arrow where one fits. Any other figure at an end is a symbol."""
    cells, start, end = clue.cells, stroke.start, stroke.end
    if start and start.form is Form.TRIANGLE:
        cells, start, end = cells[::-1], end, start
    colour = None if stroke.tone is Tone.PALE else ink_for(stroke.tone)
    bulb = start.tone if start and start.form is Form.DISC else None
    symbols: tuple[Figure | None, Figure | None] = start, end
    if end and end.form is Form.TRIANGLE:
        sketch.paths.append(CellPath("arrows" if bulb is Tone.WHITE else "direction", cells, colour))
        symbols = None if bulb is Tone.WHITE else start, None
    elif stroke.thick and bulb is stroke.tone:
        sketch.paths.append(CellPath("thermo", cells, colour))
        symbols = None, end
    elif as_lines:
        for ends in pairwise(cells):
            sketch.line(*pair(*ends), line_for(stroke))
    else:
        sketch.paths.append(CellPath("nobulbthermo", cells, colour))
    for cell, figure in zip((cells[0], cells[-1]), symbols, strict=True):
        if figure:
            sketch.stamp(cell, glyph_for(figure)._replace(depth=2))


def _label(sketch: Sketch, clue: Clue) -> None:
    """Small, in a corner of its first cell. Penpa's own cage sums begin with a space, to clear the outline."""
    if clue.values:
        corners = ((-1, -1), (-1, 1), (1, -1), (1, 1))
        corner = next((each for each in corners if Place.centre(clue.cell, each) not in sketch.texts), corners[0])
        style = _WHITE_TEXT if clue.type.look.fill is Tone.BLACK else _BLACK_TEXT
        sketch.write_small(clue.cell, corner, " " + ",".join(map(str, clue.values)), style)

"""Draws a puzzle's clues the way a setter would."""

from itertools import groupby, pairwise, product
from math import isqrt

from puzzles.clues import UNKNOWN, Clue, Kind
from puzzles.formats.penpa.canvas import Canvas
from puzzles.formats.penpa.cell_clues import NO_REGION
from puzzles.formats.penpa.linework import trace_paths
from puzzles.formats.penpa.looks import ARROW_SUFFIXES, COMPASS, FIREFLY_DOTS
from puzzles.formats.penpa.sheet import Glyph
from puzzles.formats.penpa.wording import ARROW_MODE, TAPA_MODE
from puzzles.genre import Trait
from puzzles.grid import STEPS, Cell, adjacent, pair, touching
from puzzles.marks import Layer
from puzzles.puzzle import Puzzle

_BLACK_LINE, _HEAVY_LINE, _RED_LINE, _THIN_LINE, _DOTTED_LINE = 2, 21, 8, 80, 12
_GREEN_FILL, _PALE_FILL, _BLACK_FILL, _GREY_FILL = 2, 3, 4, 8
_BLACK_TEXT, _GREY_TEXT, _WHITE_TEXT, _PATCHED_TEXT, _CIRCLED_TEXT = 1, 3, 4, 5, 6
_RED = (255, 128, 128, 255)
_GLYPHS = {
    Kind.WHITE: Glyph("circle_L", 1),
    Kind.BLACK: Glyph("circle_L", 2),
    Kind.DASHED: Glyph("circle_L", 4),
    Kind.TRIANGLE: Glyph("triup_M", 1),
}
_SIGNS = {Kind.START: "S", Kind.GOAL: "G", Kind.BLANK: UNKNOWN}
_WRITTEN_KINDS = (Kind.NUMBER, Kind.LETTER, Kind.LIST, Kind.OUTSIDE, Kind.BEAM)


def draw_problem(puzzle: Puzzle) -> Canvas:
    canvas = Canvas()
    if Kind.SUMS in puzzle.genre.clues:
        for cell in (*product([-1], range(-1, puzzle.cols)), *product(range(puzzle.rows), [-1])):
            canvas.stamp(cell, Glyph("kakuro", 2))
    for cell, clues in groupby(puzzle.clues, key=lambda clue: clue.cell):
        _draw_cell(canvas, puzzle, cell, list(clues))
    _draw_regions(canvas, puzzle)
    _draw_bridges(canvas, puzzle)
    _draw_bank(canvas, puzzle)
    _draw_letter_key(canvas, puzzle)
    if stars := puzzle.option("stars"):
        canvas.write((-1, puzzle.cols - 2), stars)
        canvas.stamp((-1, puzzle.cols - 1), Glyph("star", 2))
    return canvas


def _draw_cell(canvas: Canvas, puzzle: Puzzle, cell: Cell, clues: list[Clue]) -> None:
    has_sums = Kind.SUMS in puzzle.genre.clues
    written = []
    for clue in clues:
        if clue.kind is Kind.SUMS:
            _draw_sums(canvas, cell, *clue.values)
        elif has_sums and clue.kind is Kind.OUTSIDE and min(cell) < 0:
            _draw_sums(canvas, cell, *((clue.values[0], 0) if cell[0] < 0 else (0, clue.values[0])))
        elif has_sums and clue.kind is Kind.SHADED:
            canvas.stamp(cell, Glyph("kakuro", 2))
        elif clue.kind in _WRITTEN_KINDS:
            written.append(clue)
        elif clue.directions:
            _draw_directed(canvas, puzzle, clue)
        else:
            _draw_plain(canvas, puzzle, clue, alone=len(clues) == 1)
    if written:
        _draw_written(canvas, puzzle, written, on_black=any(clue.kind in (Kind.SHADED, Kind.BLACK) for clue in clues))


def _draw_sums(canvas: Canvas, cell: Cell, *sums: object) -> None:
    canvas.stamp(cell, Glyph("kakuro", 1))
    for corner, total in zip(((1, -1), (-1, 1)), sums, strict=True):
        if total:
            canvas.write_small(cell, corner, total, _WHITE_TEXT)


def _draw_plain(canvas: Canvas, puzzle: Puzzle, clue: Clue, *, alone: bool) -> None:
    cell, kind = clue[:2]
    if kind in _GLYPHS:
        smaller = Trait.CIRCLES_AS_SHADE in puzzle.genre.traits
        canvas.stamp(cell, _GLYPHS[kind]._replace(family="circle_M") if smaller else _GLYPHS[kind])
    elif kind in _SIGNS:
        canvas.write(cell, _SIGNS[kind])
    elif kind is Kind.UNSHADED and alone:
        canvas.stamp(cell, Glyph("ox_B", 4))
    else:
        canvas.fill(cell, {Kind.UNSHADED: _GREEN_FILL, Kind.GREY: _PALE_FILL}.get(kind, _BLACK_FILL))


def _draw_directed(canvas: Canvas, puzzle: Puzzle, clue: Clue) -> None:
    cell, traits = clue.cell, puzzle.genre.traits
    vectors = [STEPS[direction] for direction in clue.directions]
    if clue.kind is Kind.PIECE:
        for vector in vectors:
            canvas.half_line(cell, vector, _BLACK_LINE)
    elif clue.kind is Kind.ARROWS and Trait.DIVISION in traits and len(vectors) == 1:
        canvas.stamp(cell, Glyph("arrow_N_B", COMPASS.index(vectors[0]) + 1))
    elif clue.kind is Kind.ARROWS:
        canvas.stamp(cell, Glyph("arrow_cross", flags=tuple(int(vector in vectors) for vector in COMPASS[::2])))
    elif Trait.POINTS in traits:
        _draw_firefly(canvas, clue, FIREFLY_DOTS.index(vectors[0]) + 1)
    else:
        canvas.write(cell, f"{clue.values[0]}_{ARROW_SUFFIXES.index(vectors[0])}", mode=ARROW_MODE)


def _draw_firefly(canvas: Canvas, clue: Clue, n: int) -> None:
    canvas.stamp(clue.cell, Glyph("firefly", n, depth=2))
    if clue.number is not None:
        canvas.write(clue.cell, clue.number, mode="10")


def _draw_written(canvas: Canvas, puzzle: Puzzle, clues: list[Clue], *, on_black: bool) -> None:
    cell, kind, traits = clues[0].cell, clues[0].kind, puzzle.genre.traits
    values = [str(value) for clue in clues for value in clue.values]
    text, is_number = "".join(values), kind is Kind.NUMBER
    if is_number and Trait.POINTS in traits:
        _draw_firefly(canvas, clues[0], len(FIREFLY_DOTS) + 1)
    elif is_number and Trait.REGION_NUMBERS in traits:
        canvas.write_small(cell, (-1, -1), text, _PATCHED_TEXT if on_black else _BLACK_TEXT)
    elif is_number and Trait.WALL_NUMBERS in traits:
        canvas.fill(cell, _BLACK_FILL)
        canvas.write(cell, text, _WHITE_TEXT)
    elif is_number and Trait.CIRCLED_NUMBERS in traits:
        canvas.write(cell, " " if text == UNKNOWN and Kind.WHITE not in puzzle.genre.clues else text, _CIRCLED_TEXT)
    elif kind is Kind.LIST and len(text) == len(values) <= 4:
        canvas.write(cell, text, mode=TAPA_MODE)
    elif kind is Kind.LIST:
        canvas.write(cell, ",".join(values), mode="5")
    else:
        mode = "1" if len(values) == 1 and len(text) < 3 else "6"
        canvas.write(cell, text, _WHITE_TEXT if on_black else _BLACK_TEXT, mode)


def _draw_regions(canvas: Canvas, puzzle: Puzzle) -> None:
    height, width = map(len, puzzle.subgrids[0])
    for a, b in sorted(puzzle.borders):
        is_seam = (a[0] // height, a[1] // width) != (b[0] // height, b[1] // width)
        canvas.edge((a, b), _HEAVY_LINE if is_seam else _BLACK_LINE)
    blocks = set() if Layer.SHADE in puzzle.genre.layers else {clue.cell for clue in puzzle.clues_of(Kind.SHADED)}
    for cell in sorted(puzzle.regionless - blocks):
        canvas.write_small(cell, (1, 1), NO_REGION, _GREY_TEXT)
    for r in range(min(puzzle.rows, puzzle.cols)) if Trait.DIAGONALS in puzzle.genre.traits else ():
        canvas.diagonal((r, r), 1, _DOTTED_LINE)
        canvas.diagonal((r, puzzle.cols - 1 - r), -1, _DOTTED_LINE)


def _draw_bridges(canvas: Canvas, puzzle: Puzzle) -> None:
    """As red lines, unless they overlap so that lines would not tell them apart."""
    steps = {pair(*ends) for bridge in puzzle.bridges for ends in pairwise(bridge)}
    traceable = sorted(trace_paths(steps)) == sorted(min(bridge, bridge[::-1]) for bridge in puzzle.bridges)
    if traceable and all(b in touching(a) for a, b in steps):
        for a, b in sorted(steps):
            canvas.line(a, b, _RED_LINE)
    else:
        canvas.thick_lines += [(bridge, _RED) for bridge in puzzle.bridges]


def _draw_bank(canvas: Canvas, puzzle: Puzzle) -> None:
    """In rows below the grid, a cell apart."""
    sizes = [(shape[-1][0] + 2, max(c for _, c in shape) + 2) for shape in puzzle.shapes]
    room = max(puzzle.cols + 1, isqrt(sum(height * width for height, width in sizes)))
    top = bottom = puzzle.rows + 1 + any(clue.cell[0] == puzzle.rows for clue in puzzle.clues)
    left = 0
    for shape, (height, width) in zip(puzzle.shapes, sizes, strict=True):
        if left and left + width > room:
            top, left = bottom, 0
        for r, c in shape:
            canvas.fill((top + r, left + c), _GREY_FILL)
            _draw_box(canvas, (top + r, left + c))
        left, bottom = left + width, max(bottom, top + height)


def _draw_letter_key(canvas: Canvas, puzzle: Puzzle) -> None:
    if Kind.LETTER not in puzzle.genre.clues:
        return
    letters = sorted({str(value) for clue in puzzle.clues for value in clue.values if str(value).isalpha()})
    for index, letter in enumerate(letters):
        column, r = divmod(index, puzzle.rows)
        c = puzzle.cols + 2 + 3 * column
        canvas.write((r, c), letter)
        _draw_box(canvas, (r, c + 1))


def _draw_box(canvas: Canvas, cell: Cell) -> None:
    for other in adjacent(cell):
        canvas.edge(pair(cell, other), _THIN_LINE)

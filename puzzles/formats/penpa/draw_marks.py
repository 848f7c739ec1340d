"""Draws parts of the answer: as a solver would, or as a setter prints them."""

from typing import NamedTuple

from puzzles.clues import Kind
from puzzles.formats.penpa.canvas import Canvas
from puzzles.formats.penpa.cell_clues import blocks_with_clues
from puzzles.formats.penpa.looks import TRIANGLE_CORNERS
from puzzles.formats.penpa.printed import BLACK_CELL
from puzzles.formats.penpa.sheet import Glyph
from puzzles.formats.penpa.tools import is_solved_in_circles
from puzzles.genre import Genre, Trait
from puzzles.marks import EDGES, LINES, MIRRORS, Layer, Marks, Spot, Symbol
from puzzles.puzzle import Puzzle
from puzzles.verdicts import givens, own_marks


class _Pen(NamedTuple):
    line: int
    text: int
    fill: int


_SOLVERS_PEN, _SETTERS_PEN = _Pen(line=3, text=2, fill=1), _Pen(line=2, text=1, fill=4)


def draw_given_marks(canvas: Canvas, puzzle: Puzzle) -> None:
    clued = {clue.cell for clue in puzzle.clues}
    for spot, value in puzzle.given_marks.items():
        cell, other = spot.cells[0], spot.cells[-1]
        if value and spot.layer is Layer.SHADE and blocks_with_clues(puzzle.genre):
            canvas.stamp(cell, BLACK_CELL)
        elif value:
            _draw_mark(canvas, puzzle.genre, spot, value, _SETTERS_PEN)
        elif cell != other:
            canvas.cross((cell, other))
        elif cell in clued:
            canvas.write_small(cell, (1, -1), "\N{MULTIPLICATION SIGN}")
        else:
            canvas.stamp(cell, Glyph("ox_B", 4))


def draw_marks(puzzle: Puzzle, marks: Marks) -> Canvas:
    """As a solver would draw them: over circles, bridges and pieces, but not on other givens."""
    in_circles = is_solved_in_circles(puzzle.genre)
    printed = {Spot(Layer.SHADE, *clue.cell) for clue in puzzle.clues_of(Kind.SHADED)} | puzzle.given_marks.keys()
    traced = (Layer.SHADE, *LINES) if not in_circles else ()
    retraced = {spot: marks[spot] for spot in givens(puzzle).keys() & marks.keys() - printed if spot.layer in traced}
    canvas = Canvas()
    for spot, value in sorted((own_marks(puzzle, marks) | retraced).items()):
        if in_circles and spot.layer is Layer.SHADE:
            canvas.stamp(spot.cells[0], Glyph("circle_M", 2 if value else 1, depth=2))
        elif value:
            _draw_mark(canvas, puzzle.genre, spot, value, _SOLVERS_PEN)
    return canvas


def _draw_mark(canvas: Canvas, genre: Genre, spot: Spot, value: int, pen: _Pen) -> None:
    cell, other = spot.cells[0], spot.cells[-1]
    if spot.layer is Layer.SHADE:
        canvas.fill(cell, pen.fill)
    elif spot.layer in LINES:
        canvas.line(cell, other, pen.line)
    elif spot.layer in EDGES:
        canvas.edge((cell, other), pen.line)
    elif spot.layer is Layer.DIGIT:
        canvas.write(cell, value, pen.text)
    elif value in MIRRORS:
        canvas.diagonal(cell, 1 if value == Symbol.BACKSLASH else -1, pen.line)
    elif value == Symbol.STAR:
        canvas.stamp(cell, Glyph("sun_moon", 3) if Trait.LAMPS in genre.traits else Glyph("star", 2))
    else:
        canvas.stamp(cell, Glyph("tri", list(TRIANGLE_CORNERS.values()).index(Symbol(value)) + 1))

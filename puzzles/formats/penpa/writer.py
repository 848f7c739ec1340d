"""Writes a puzzle as a link to solve in."""

from dataclasses import replace
from itertools import product

from puzzles.clues import Kind
from puzzles.formats.penpa.board import Board, Place
from puzzles.formats.penpa.canvas import Canvas
from puzzles.formats.penpa.digest import write_digest
from puzzles.formats.penpa.draw_clues import draw_problem
from puzzles.formats.penpa.looks import TRIANGLE_CORNERS
from puzzles.formats.penpa.naming import without_marker, write_marker
from puzzles.formats.penpa.pack import marked_link, solving_link
from puzzles.formats.penpa.sheet import Glyph, GridStyle, Sheet
from puzzles.formats.penpa.tools import genre_tool, is_solved_in_circles
from puzzles.genre import Genre, Trait
from puzzles.marks import EDGES, LINES, MIRRORS, Layer, Marks, Spot, Symbol
from puzzles.puzzle import Puzzle
from puzzles.verdicts import givens, own_marks

_GREEN_LINE, _GREEN_TEXT, _SHADE_FILL = 3, 2, 1


def write_penpa(puzzle: Puzzle, marks: Marks | None = None, *, check: Marks | None = None, rules_text: str = "") -> str:
    """`marks` are drawn in. `check` is a solution for Penpa's own check, and anyone with the link can unpack it."""
    problem = draw_problem(puzzle)
    board, origin = _board(puzzle, problem)
    marker = write_marker(puzzle.genre.id, puzzle.options)
    sheet = Sheet(
        board,
        problem.to_stores(board, origin),
        grid_style=_grid_style(puzzle.genre),
        title=puzzle.title,
        author=puzzle.author,
        rules=f"{without_marker(rules_text)[:10_000]}\n\n{marker}".strip(),
    )
    digest = ""
    if check is not None:
        required = set(puzzle.genre.layers) - puzzle.genre.implied
        answer = _draw_marks(puzzle, {spot: value for spot, value in check.items() if spot.layer in required})
        digest, settings = write_digest(answer.to_stores(board, origin))
        sheet = replace(sheet, check=settings)
    if marks:
        return marked_link(replace(sheet, answer=_draw_marks(puzzle, marks).to_stores(board, origin)), digest)
    return solving_link(sheet, genre_tool(puzzle), digest)


def _board(puzzle: Puzzle, problem: Canvas) -> tuple[Board, Place]:
    """The board, with margins for all that is drawn, and the place on it of the puzzle's top left corner."""
    genre, rows, cols = puzzle.genre, puzzle.rows, puzzle.cols
    on_vertices = Trait.POINTS in genre.traits and min(rows, cols) > 1
    first = -1 if Kind.SUMS in genre.clues else 0
    used = {(first, first), (rows - 1, cols - 1), *problem.cells()}
    (top, bottom), (left, right) = ((min(lines), max(lines) + 1) for lines in zip(*used, strict=True))
    space = (first - top, bottom - rows, first - left, right - cols)
    board = Board("square", right - left - on_vertices, bottom - top - on_vertices, space)
    live = product(range(first - top, rows - top - on_vertices), range(first - left, cols - left - on_vertices))
    origin = Place(-2 * top - on_vertices, -2 * left - on_vertices)
    return replace(board, live=frozenset(board.point(Place.centre(cell)) for cell in live)), origin


def _grid_style(genre: Genre) -> GridStyle:
    if Trait.POINTS in genre.traits:
        return GridStyle(lines=2, frame=False)
    if Trait.DIVISION in genre.traits:
        return GridStyle(lines=2)
    return GridStyle(lines=3, points=True, frame=False) if Layer.EDGE_H in genre.layers else GridStyle()


def _draw_marks(puzzle: Puzzle, marks: Marks) -> Canvas:
    """As a solver would draw them: over circles, bridges and pieces, but not on other givens."""
    in_circles = is_solved_in_circles(puzzle.genre)
    printed = {Spot(Layer.SHADE, *clue.cell) for clue in puzzle.clues_of(Kind.SHADED)}
    traced = (Layer.SHADE, *LINES) if not in_circles else ()
    retraced = {spot: marks[spot] for spot in givens(puzzle).keys() & marks.keys() - printed if spot.layer in traced}
    canvas = Canvas()
    for spot, value in sorted((own_marks(puzzle, marks) | retraced).items()):
        if in_circles and spot.layer is Layer.SHADE:
            canvas.stamp(spot.cells[0], Glyph("circle_M", 2 if value else 1, depth=2))
        elif value:
            _draw_mark(canvas, puzzle.genre, spot, value)
    return canvas


def _draw_mark(canvas: Canvas, genre: Genre, spot: Spot, value: int) -> None:
    cell, other = spot.cells[0], spot.cells[-1]
    if spot.layer is Layer.SHADE:
        canvas.fill(cell, _SHADE_FILL)
    elif spot.layer in LINES:
        canvas.line(cell, other, _GREEN_LINE)
    elif spot.layer in EDGES:
        canvas.edge((cell, other), _GREEN_LINE)
    elif spot.layer is Layer.DIGIT:
        canvas.write(cell, value, _GREEN_TEXT)
    elif value in MIRRORS:
        canvas.diagonal(cell, 1 if value == Symbol.BACKSLASH else -1, _GREEN_LINE)
    elif value == Symbol.STAR:
        canvas.stamp(cell, Glyph("sun_moon", 3) if Trait.LAMPS in genre.traits else Glyph("star", 2))
    else:
        canvas.stamp(cell, Glyph("tri", list(TRIANGLE_CORNERS.values()).index(Symbol(value)) + 1))

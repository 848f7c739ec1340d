"""Draws the answer's marks: in colour what a solver adds, and in ink what is given."""

from puzzles.clues import Kind
from puzzles.genre import Trait
from puzzles.grid import Cell
from puzzles.marks import EDGES, LINES, Layer, Marks, Spot, Symbol, drawn, spots
from puzzles.puzzle import Puzzle
from puzzles.verdicts import givens, own_marks, shown_marks
from renders import figures
from renders.board import Board
from renders.canvas import Canvas, shift
from renders.clues import CIRCLE_RADIUS
from renders.colours import DIGIT, INK, LAMP, LINE, PAPER, RESULT, SHADE, Colour, blend
from renders.stencils import Point

_TRIANGLE_CORNERS = {Symbol.TOP_LEFT: 0, Symbol.TOP_RIGHT: 1, Symbol.BOTTOM_RIGHT: 2, Symbol.BOTTOM_LEFT: 3}
_NEW_SHADE = blend(RESULT, SHADE, 0.4)


class MarkPainter:
    """Draws `marks`, and in a colour of their own the `new` ones that a hint has just found."""

    def __init__(self, canvas: Canvas, board: Board, puzzle: Puzzle, marks: Marks, new: Marks) -> None:
        self._canvas, self._board, self._puzzle, self._new = canvas, board, puzzle, new
        genre = puzzle.genre
        self._printed = puzzle.given_marks
        self._clued = givens(puzzle).keys() - self._printed.keys()  # these are drawn with the clues
        # Among regions and their numbers, circles would crowd the grid, so there Yin-Yang is shaded.
        self._stones = Trait.CIRCLES_AS_SHADE in genre.traits and not puzzle.borders
        own = own_marks(puzzle, marks | new)
        self._drawn = shown_marks(puzzle, own) if marks or new else drawn(puzzle.given_marks)
        notes = [spot for spot, value in own.items() if not value]
        whole = all(spot in marks for layer in genre.layers for spot in spots(layer, puzzle.rows, puzzle.cols))
        self._notes = [spot for spot in notes if not whole or self._stones or spot in new]

    @property
    def shaded(self) -> list[Cell]:
        return [] if self._stones else [spot.cells[0] for spot in self._of(Layer.SHADE)]

    @property
    def crossed(self) -> set[Cell]:
        """The cells that a line runs through."""
        return {cell for spot in self._of(*LINES) for cell in spot.cells}

    def draw_ground(self) -> None:
        for spot in self._of(Layer.SHADE):
            at, colour = self._board.middle(spot), self._colour(spot, SHADE, _NEW_SHADE)
            if not self._stones:
                self._canvas.square(at, colour)
            elif spot not in self._clued:
                self._canvas.circle(at, CIRCLE_RADIUS, colour)
        for spot in self._of(Layer.MARK):
            if (corner := _TRIANGLE_CORNERS.get(Symbol(self._drawn[spot]))) is not None:
                colour = self._colour(spot, SHADE, _NEW_SHADE)
                self._canvas.polygon(figures.half_cell(self._board.middle(spot), corner), colour)

    def draw_figures(self) -> None:
        self._draw_notes()
        self._draw_printed_gaps()
        for spot in sorted(self._of(*LINES, *EDGES), key=self._new.__contains__):
            if spot.layer in LINES or spot not in self._clued:
                self._canvas.line(self._board.ends(spot), self._colour(spot, LINE), 0.1)
        for spot in self._of(Layer.DIGIT):
            if spot not in self._clued:
                at, colour = self._board.middle(spot), self._colour(spot, DIGIT)
                self._canvas.text(at, str(self._drawn[spot]), 0.64, colour, bold=spot in self._printed, fit=0.82)
        for spot in self._of(Layer.MARK):
            self._symbol(spot, self._board.middle(spot))

    def _of(self, *layers: Layer) -> list[Spot]:
        return [spot for spot in self._drawn if spot.layer in layers]

    def _colour(self, spot: Spot, usual: Colour, new: Colour = RESULT) -> Colour:
        return INK if spot in self._printed else new if spot in self._new else usual

    def _symbol(self, spot: Spot, at: Point) -> None:
        canvas, symbol, colour = self._canvas, self._drawn[spot], self._colour(spot, DIGIT)
        if symbol == Symbol.STAR and Trait.LAMPS in self._puzzle.genre.traits:
            figures.draw_lamp(canvas, at, self._colour(spot, INK), INK if spot in self._printed else LAMP)
        elif symbol == Symbol.STAR:
            canvas.polygon(figures.star(shift(at, 0, 0.03), 0.41), colour)
        elif symbol in (Symbol.SLASH, Symbol.BACKSLASH):
            rise = 0.36 if symbol == Symbol.SLASH else -0.36
            canvas.curve([shift(at, -0.36, rise), shift(at, 0.36, -rise)], colour, 0.1)

    def _draw_printed_gaps(self) -> None:
        clued = {clue.cell for clue in self._puzzle.clues}
        for spot in self._printed.keys() - self._drawn.keys():
            at, half = self._board.middle(spot), 0.1 if len(spot.cells) == 2 else 0.2
            if len(spot.cells) == 1 and spot.cells[0] in clued:
                at, half = shift(at, 0.33, 0.33), 0.08
            figures.draw_cross(self._canvas, at, half, INK, 0.055)

    def _draw_notes(self) -> None:
        puzzle = self._puzzle
        cornered = Trait.REGION_NUMBERS in puzzle.genre.traits
        behind = {Kind.GREY, Kind.NUMBER} if cornered else {Kind.GREY}
        clued = {clue.cell for clue in puzzle.clues if clue.kind not in behind}
        filled = {cell for spot in self._of(*LINES, Layer.SHADE, Layer.MARK) for cell in spot.cells}
        for spot in self._notes:
            at, colour, cell = self._board.middle(spot), self._colour(spot, LINE), spot.cells[0]
            if len(spot.cells) == 2:
                figures.draw_cross(self._canvas, at, 0.08, colour, 0.04)
            elif self._stones:
                self._canvas.circle(at, CIRCLE_RADIUS - 0.02, PAPER, self._colour(spot, SHADE), 0.025)
            elif cell in clued and spot.layer is Layer.SHADE:
                self._canvas.circle(shift(at, 0.34, -0.34), 0.06, colour)
            elif cell not in filled and cell not in clued:
                self._canvas.circle(at, 0.08, colour)

"""Draws each kind of clue."""

from collections.abc import Callable, Collection

from puzzles.clues import UNKNOWN, Clue, Kind
from puzzles.genre import Trait
from puzzles.grid import Cell
from puzzles.marks import Layer
from puzzles.puzzle import Puzzle
from renders import figures
from renders.board import Board
from renders.canvas import Canvas, shift
from renders.colours import BRIDGE, GREY, INK, LABEL, PAPER, SHADE, Colour
from renders.stencils import Point

CIRCLE_RADIUS = 0.36
_CIRCLES = (Kind.WHITE, Kind.BLACK, Kind.DASHED)
_TEXTS = (Kind.NUMBER, Kind.LETTER, Kind.LIST)


class CluePainter:
    """Clues go on in three coats, since a solver's shading and lines lie between them."""

    def __init__(
        self, canvas: Canvas, board: Board, puzzle: Puzzle, shaded: Collection[Cell], crossed: set[Cell]
    ) -> None:
        self._canvas, self._board, self._puzzle = canvas, board, puzzle
        self._traits = puzzle.genre.traits
        self._kakuro = Kind.SUMS in puzzle.genre.clues
        self._kinds: dict[Cell, set[Kind]] = {}
        for clue in puzzle.clues:
            self._kinds.setdefault(clue.cell, set()).add(clue.kind)
        walls = [Kind.SHADED, Kind.SUMS, *([Kind.NUMBER] if Trait.WALL_NUMBERS in self._traits else [])]
        self._walls = {clue.cell for clue in puzzle.clues_of(*walls)}
        if self._kakuro:
            self._walls |= {(-1, c) for c in range(-1, puzzle.cols)} | {(r, -1) for r in range(puzzle.rows)}
        self._dark = self._walls | set(shaded)
        self._crossed = crossed | {cell for bridge in puzzle.bridges for cell in bridge}

    def draw_ground(self) -> None:
        """What colours a whole cell."""
        puzzle = self._puzzle
        grey = {clue.cell for clue in puzzle.clues_of(Kind.GREY)} | (puzzle.regionless - self._dark)
        for cell in grey:
            self._canvas.square(self._board.centre(cell), (*LABEL, 88))
        for cell in self._walls:
            self._canvas.square(self._board.centre(cell), INK)

    def draw_under_lines(self) -> None:
        for bridge in self._puzzle.bridges:
            self._bridge([self._board.centre(cell) for cell in bridge])
        if self._kakuro:
            self._draw(self._sums, Kind.SUMS)
        self._draw(self._circle, *_CIRCLES)

    def draw_over_lines(self) -> None:
        self._draw(self._piece, Kind.PIECE)
        self._draw(self._empty, Kind.UNSHADED)
        self._draw(self._triangle, Kind.TRIANGLE)
        self._draw(self._arrows, Kind.ARROWS)
        self._draw(self._word, Kind.START, Kind.GOAL, Kind.BLANK)
        self._draw(self._sums if self._kakuro else self._outside, Kind.OUTSIDE, Kind.BEAM)
        if Trait.POINTS in self._traits:
            self._draw(self._firefly, Kind.POINTER, Kind.NUMBER)
        else:
            self._draw(self._pointer, Kind.POINTER)
            self._draw(self._value, *_TEXTS)

    def _draw(self, painter: Callable[[Clue, Point], None], *kinds: Kind) -> None:
        for clue in self._puzzle.clues_of(*kinds):
            painter(clue, self._board.centre(clue.cell))

    def _ink(self, cell: Cell) -> Colour:
        return PAPER if cell in self._dark else INK

    def _bridge(self, path: list[Point]) -> None:
        canvas = self._canvas
        for colour, width in ((PAPER, 0.19), (BRIDGE, 0.12)):
            for start in range(len(path) - 1):
                canvas.curve(path[start : start + 2], colour, width)
            for end in (path[0], path[-1]):
                canvas.circle(end, 0.12 + width / 2, colour)

    def _circle(self, clue: Clue, at: Point) -> None:
        if clue.kind is Kind.DASHED:
            self._canvas.circle(at, 0.39, None, self._ink(clue.cell), 0.04, (0.11, 0.09))
        elif clue.kind is Kind.WHITE:
            self._canvas.circle(at, CIRCLE_RADIUS, PAPER, INK, 0.045)
        else:
            self._canvas.circle(at, CIRCLE_RADIUS + 0.02, INK, GREY if clue.cell in self._dark else None, 0.03)

    def _piece(self, clue: Clue, at: Point) -> None:
        for direction in clue.directions:
            self._canvas.line([at, figures.toward(at, direction, 0.44)], INK, 0.13)

    def _empty(self, clue: Clue, at: Point) -> None:
        alone = len(self._kinds[clue.cell]) == 1
        at, half = (at, 0.2) if alone else (shift(at, 0.33, 0.33), 0.08)
        figures.draw_cross(self._canvas, at, half, self._ink(clue.cell), 0.055)

    def _triangle(self, _clue: Clue, at: Point) -> None:
        self._canvas.polygon(figures.regular(shift(at, 0, 0.08), 0.38, 3), PAPER, INK, 0.045)

    def _arrows(self, clue: Clue, at: Point) -> None:
        ink = self._ink(clue.cell)
        tips = [figures.toward(at, direction, 0.4) for direction in clue.directions]
        if Trait.DIVISION in self._traits and len(tips) == 1:
            # In a division an arrow is the end of a block, and not a line of sight.
            self._canvas.polygon(
                figures.arrow(figures.toward(at, clue.directions, -0.36), tips[0], 0.11, 0.3, 0.42), ink
            )
        else:
            figures.draw_rays(self._canvas, at, tips, ink)

    def _word(self, clue: Clue, at: Point) -> None:
        word = {Kind.START: "S", Kind.GOAL: "G", Kind.BLANK: UNKNOWN}[clue.kind]
        self._canvas.text(at, word, 0.66, self._ink(clue.cell), bold=clue.kind is not Kind.BLANK)

    def _outside(self, clue: Clue, at: Point) -> None:
        self._canvas.text(at, "".join(map(str, clue.values)), 0.56, fit=0.76)

    def _sums(self, clue: Clue, at: Point) -> None:
        if clue.kind is Kind.SUMS:
            down, across = clue.values
        else:
            down, across = (clue.values[0], 0) if self._puzzle.inward(clue.cell) in "ns" else (0, clue.values[0])
        self._canvas.line([shift(at, -0.48, -0.48), shift(at, 0.48, 0.48)], GREY, 0.025)
        for value, aside in ((down, -0.2), (across, 0.2)):
            if value:
                self._canvas.text(shift(at, aside, -aside * 1.2), str(value), 0.35, PAPER, fit=0.46)

    def _firefly(self, clue: Clue, at: Point) -> None:
        self._canvas.circle(at, 0.34, PAPER, INK, 0.045)
        for direction in clue.directions:
            self._canvas.circle(figures.toward(at, direction, 0.34), 0.11, INK)
        if clue.number is not None:
            self._canvas.text(at, str(clue.number), 0.44, fit=0.44)

    def _pointer(self, clue: Clue, at: Point) -> None:
        way = figures.toward((0, 0), clue.directions, 1)
        figures.draw_pointer(self._canvas, at, str(clue.values[0]), way, self._ink(clue.cell))

    def _value(self, clue: Clue, at: Point) -> None:
        canvas, kinds = self._canvas, self._kinds[clue.cell]
        words = [str(value) for value in clue.values]
        ink, halo = (PAPER, INK if clue.cell in self._walls else SHADE) if clue.cell in self._dark else (INK, PAPER)
        if Trait.REGION_NUMBERS in self._traits or kinds & {Kind.ARROWS, Kind.PIECE, Kind.POINTER}:
            self._region_number(clue, at, ink, halo)
            return
        if clue.kind is Kind.LIST:
            figures.draw_cluster(canvas, at, words, ink)
            return
        if Trait.CIRCLED_NUMBERS in self._traits:
            canvas.circle(at, 0.4, PAPER, INK)
            if clue.number is not None:
                canvas.text(at, words[0], 0.52, fit=0.6)
            return
        crossed = clue.cell in self._crossed
        size, fit = (0.46, 0.56) if crossed or kinds.intersection(_CIRCLES) else (0.64, 0.82)
        if kinds & {Kind.WHITE, Kind.BLACK}:
            ink, halo = (INK, PAPER) if Kind.WHITE in kinds else (PAPER, INK)
        if kinds >= {Kind.NUMBER, Kind.LETTER}:
            at, size, fit = shift(at, -0.17 if clue.kind is Kind.LETTER else 0.17, 0), 0.4, 0.34
        given_digit = Layer.DIGIT in self._puzzle.genre.layers
        canvas.text(at, words[0], size, ink, bold=given_digit, fit=fit, halo=halo if crossed else None)

    def _region_number(self, clue: Clue, at: Point, ink: Colour, halo: Colour) -> None:
        """In the corner, where it stays clear of lines and of the cell's other clues."""
        words = ",".join(map(str, clue.values))
        size = 0.34 if len(self._kinds[clue.cell]) > 1 else 0.42
        self._canvas.text(
            shift(at, -0.42, size / 2 - 0.46),
            words,
            size,
            ink,
            bold=True,
            align="l",
            fit=0.8,
            halo=halo,
        )

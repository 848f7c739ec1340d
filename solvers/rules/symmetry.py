"""Answers that look the same upside down."""

from puzzles.genre import Trait
from puzzles.grid import Cell, pair
from puzzles.marks import Layer, Symbol
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, equal
from solvers.engine.rule import Rule

_UPSIDE_DOWN: dict[int, int] = {
    Symbol.BOTTOM_LEFT: Symbol.TOP_RIGHT,
    Symbol.TOP_RIGHT: Symbol.BOTTOM_LEFT,
    Symbol.BOTTOM_RIGHT: Symbol.TOP_LEFT,
    Symbol.TOP_LEFT: Symbol.BOTTOM_RIGHT,
}


class HalfTurnSymmetry(Rule):
    name = "symmetry"
    text = "What you draw looks the same when the grid is turned upside down. The clues need not."

    def encode(self, board: Board) -> None:
        genre = board.puzzle.genre
        if Layer.SHADE in genre.layers or Layer.MARK in genre.layers:
            _match_cells(board)
        if Trait.DIVISION in genre.traits:
            _match_edges(board)
        elif Layer.LINE_H in genre.layers or Layer.EDGE_H in genre.layers:
            _match_lines(board)


def _opposite(place: Cell, rows: int, cols: int) -> Cell:
    return rows - 1 - place[0], cols - 1 - place[1]


def _match_cells(board: Board) -> None:
    puzzle = board.puzzle
    for cell in puzzle.cells:
        if cell <= (other := _opposite(cell, puzzle.rows, puzzle.cols)):
            out = board.group("{at} turns into {last} when the grid is upside down, so they match.", (cell, other))
            if Layer.SHADE in puzzle.genre.layers:
                out += equal(board.shade[cell], board.shade[other])
            here, there = board.symbols.get(cell, {}), board.symbols.get(other, {})
            for symbol in puzzle.genre.symbols:
                out += equal(here.get(symbol, FALSE), there.get(_UPSIDE_DOWN.get(symbol, symbol), FALSE))


def _match_edges(board: Board) -> None:
    puzzle = board.puzzle
    for side, edge in board.edges.items():
        if side < (other := pair(*(_opposite(cell, puzzle.rows, puzzle.cols) for cell in side))):
            text = "The border beside {at} matches the one beside {last} when the grid is upside down."
            board.group(text, (*side, *other)).extend(equal(edge, board.edges[other]))


def _match_lines(board: Board) -> None:
    lines = board.lines
    for node, sides in lines.sides.items():
        if node < (other := _opposite(node, lines.rows, lines.cols)):
            text = "The lines by {at} match those by {last} when the grid is upside down."
            out = board.group(text, lines.cells_at(node) + lines.cells_at(other))
            n, e, s, w = lines.sides[other]
            for line, image in zip(sides, (s, w, n, e), strict=True):
                out += equal(line, image)

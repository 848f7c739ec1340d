"""Tells that a drawing is unfinished, from what anyone can see in it.

Saying so costs the solver nothing, so it must not help them guess. Every right drawing passes each test here, and the
outcome never depends on which of the marks are right. The solution only says which tests suit the puzzle: where its
own lines have loose ends, say, the rules allow them.
"""

from collections import Counter
from collections.abc import Callable, Iterator

from puzzles.grid import Cell, cell_name
from puzzles.marks import EDGES, LINES, Layer, Marks, Spot, drawn, edge_between
from puzzles.puzzle import Puzzle
from puzzles.verdicts import needed_layers, own_marks, shown_marks

_Test = Callable[[Puzzle, Marks], str | None]

_NOUNS = {LINES: "lines", EDGES: "edges", (Layer.SHADE,): "shading", (Layer.MARK,): "symbols"}


def why_unfinished(puzzle: Puzzle, solution: Marks, drawing: Marks) -> str | None:
    """A sentence that says what is lacking, or None if the drawing may be finished."""
    right, shown = (shown_marks(puzzle, own_marks(puzzle, drawn(marks))) for marks in (solution, drawing))
    faults = (test(puzzle, shown) for test in _tests(puzzle) if not test(puzzle, right))
    return next(filter(None, faults), None)


def _tests(puzzle: Puzzle) -> Iterator[_Test]:
    """Only of the layers that a solver has to draw."""
    needed = needed_layers(puzzle)
    yield from (_lack_of(layers) for layers in _NOUNS if needed.issuperset(layers))
    if needed.issuperset(LINES):
        yield from (_loose_line, _loose_line_between_clues)
    if needed.issuperset(EDGES):
        yield from (_loose_edge, _loose_inner_edge)
    if Layer.DIGIT in needed:
        yield _empty_cell


def _lack_of(layers: tuple[Layer, ...]) -> _Test:
    def test(_: Puzzle, shown: Marks) -> str | None:
        return None if any(spot.layer in layers for spot in shown) else f"It has no {_NOUNS[layers]} yet."

    return test


def _loose_line(_: Puzzle, shown: Marks) -> str | None:
    return _line_sentence(_line_ends(shown))


def _loose_line_between_clues(puzzle: Puzzle, shown: Marks) -> str | None:
    """For lines that may end on a clue."""
    return _line_sentence(_line_ends(shown) - {clue.cell for clue in puzzle.clues})


def _line_ends(shown: Marks) -> set[Cell]:
    exits = Counter(cell for spot in shown if spot.layer in LINES for cell in spot.cells)
    return {cell for cell, count in exits.items() if count == 1}


def _line_sentence(ends: set[Cell]) -> str | None:
    return f"A line has a loose end at {cell_name(min(ends))}." if ends else None


def _loose_edge(puzzle: Puzzle, shown: Marks) -> str | None:
    return _edge_sentence(puzzle, _edge_ends(shown))


def _loose_inner_edge(puzzle: Puzzle, shown: Marks) -> str | None:
    """For edges that may end on the frame, or on a printed border."""
    printed = {corner for border in puzzle.borders for corner in _corners(edge_between(*border))}
    inner = {(r, c) for r, c in _edge_ends(shown) if 0 < r < puzzle.rows and 0 < c < puzzle.cols}
    return _edge_sentence(puzzle, inner - printed)


def _edge_ends(shown: Marks) -> set[Cell]:
    exits = Counter(corner for spot in shown if spot.layer in EDGES for corner in _corners(spot))
    return {corner for corner, count in exits.items() if count == 1}


def _corners(edge: Spot) -> tuple[Cell, Cell]:
    """Each goes by the cell below it and to its right."""
    _, r, c = edge
    return (r, c), (r, c + 1) if edge.layer is Layer.EDGE_H else (r + 1, c)


def _edge_sentence(puzzle: Puzzle, ends: set[Cell]) -> str | None:
    if not ends:
        return None
    r, c = min(ends)
    corner = f"{'top' if r < puzzle.rows else 'bottom'} {'left' if c < puzzle.cols else 'right'}"
    cell = min(r, puzzle.rows - 1), min(c, puzzle.cols - 1)
    return f"An edge has a loose end at the {corner} corner of {cell_name(cell)}."


def _empty_cell(puzzle: Puzzle, shown: Marks) -> str | None:
    clues = {clue.cell for clue in puzzle.clues}
    empty = (cell for cell in puzzle.cells if cell not in clues and Spot(Layer.DIGIT, *cell) not in shown)
    return next((f"The cell {cell_name(cell)} has no digit." for cell in empty), None)

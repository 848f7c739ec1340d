"""Shikaku: rectangles, each with one clue that gives its area."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from puzzles.clues import Clue, Kind
from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE
from solvers.engine.rule import Lemma, Rule
from solvers.rules.blocks import Blocks, refuse_zeros


class _Rectangle(NamedTuple):
    rows: range
    cols: range


def _rectangles(puzzle: Puzzle, clue: Clue, clued: list[list[int]]) -> Iterator[_Rectangle]:
    """Those of the clue's area that hold it and no other clue. `clued` has the columns of each row's clues."""
    (row, col), area = clue.cell, clue.number
    reach = area or max(puzzle.rows, puzzle.cols)
    for top, bottom in product(range(max(0, row - reach + 1), row + 1), range(row, min(puzzle.rows, row + reach))):
        rows = range(top, bottom + 1)
        if area and area % len(rows):
            continue
        taken = [c for r in rows for c in clued[r] if (r, c) != clue.cell]
        first = max((c + 1 for c in taken if c <= col), default=0)
        end = min((c for c in taken if c >= col), default=puzzle.cols)
        for left in range(first, col + 1):
            stops = [left + area // len(rows)] if area else range(col + 1, end + 1)
            yield from (_Rectangle(rows, range(left, stop)) for stop in stops if col < stop <= end)


def _placements(board: Board) -> dict[Clue, dict[_Rectangle, int]]:
    """For each clue's rectangles, a literal that is true only if that one is a block."""
    puzzle, formula, blocks = board.puzzle, board.formula, board.shared(Blocks)
    clues = puzzle.clues_of(Kind.NUMBER)
    clued = [[clue.cell[1] for clue in clues if clue.cell[0] == r] for r in range(puzzle.rows)]
    placements: dict[Clue, dict[_Rectangle, int]] = {clue: {} for clue in clues}
    for clue, options in placements.items():
        for rectangle in _rectangles(puzzle, clue, clued):
            formula.mind_clock()
            rows, cols = rectangle
            chosen = options[rectangle] = formula.new()
            formula.definitions += [(-chosen, blocks.run((r, cols[0]), "e", len(cols))) for r in rows]
            formula.definitions += [(-chosen, blocks.run((rows[0], c), "s", len(rows))) for c in cols]
    return placements


class NumberedRectangles(Rule):
    name = "rectangle-area"
    text = "Every block is a rectangle with exactly one clue. A number is its area, and a ? may be any area."
    claims = (Kind.NUMBER,)

    def check(self, puzzle: Puzzle) -> None:
        refuse_zeros(puzzle, "an area")

    def encode(self, board: Board) -> None:
        for clue, options in board.shared(_placements).items():
            size = " of area {n}" if clue.number else ""
            out = board.group(f"The {{n}} at {{at}} lies in a rectangle{size} that holds no other clue.", (), clue)
            out.append(list(options.values()))


class RectanglesCover(Lemma):
    name = "rectangles-cover"
    premises = ("rectangle-area", "block-has-clue")
    supersedes = ("block-has-clue",)
    known_to_solvers = True

    def encode(self, board: Board) -> None:
        placements = board.shared(_placements)
        total, cells = sum(clue.number or 1 for clue in placements), len(board.puzzle.cells)
        if total > cells or (total < cells and all(clue.number for clue in placements)):
            board.group(f"The clues' areas add up to {total}, but the grid has {cells} cells.").append((FALSE,))
        covering: dict[Cell, list[int]] = {cell: [] for cell in board.puzzle.cells}
        for options in placements.values():
            for rectangle, chosen in options.items():
                board.formula.mind_clock()
                for cell in product(*rectangle):
                    covering[cell].append(chosen)
        for clue in placements:
            del covering[clue.cell]
        for cell, options_here in covering.items():
            text = "Some clue's rectangle has to reach {at}."
            board.group(text, (cell,), effort=1.3).append(options_here)

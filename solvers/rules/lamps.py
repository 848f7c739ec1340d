"""Akari's lamps, and what they light."""

from collections import defaultdict

from puzzles.grid import Cell
from puzzles.marks import Symbol
from solvers.engine.board import Board
from solvers.engine.rule import Rule
from solvers.rules.walls import walls, white_runs

# A longer run gets one literal for "it holds a lamp", which keeps an open grid's clauses short.
_MAX_RUN_LISTED = 20


def _runs(board: Board) -> list[tuple[list[Cell], list[int]]]:
    """The cells of each run, and the literals of their lamps."""
    return [
        (cells, [board.symbols[cell][Symbol.STAR] for cell in cells])
        for *_, cells in white_runs(board.puzzle, walls(board.puzzle))
    ]


class EveryCellLit(Rule):
    name = "all-lit"
    text = "A lamp lights its own cell, and its row and column as far as a wall. Every white cell is lit."

    def encode(self, board: Board) -> None:
        sources: defaultdict[Cell, set[int]] = defaultdict(set)
        for cells, lamps in board.shared(_runs):
            lights = lamps if len(lamps) <= _MAX_RUN_LISTED else [board.formula.any_of(lamps)]
            for cell in cells:
                sources[cell].update(lights)
        for cell, literals in sources.items():
            board.group("{at} must be lit, by a lamp there or in line with it.", (cell,)).append(sorted(literals))


class LampsApart(Rule):
    name = "lamps-apart"
    text = "No lamp lights another."

    def encode(self, board: Board) -> None:
        text = "Two lamps in the run from {at} to {last} would light each other."
        for cells, lamps in board.shared(_runs):
            if len(cells) > 1:
                board.group(text, cells, effort=0.4, obvious=True).extend(board.formula.at_most(lamps, 1))

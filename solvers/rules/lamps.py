"""Akari's lamps, and what they light."""

from collections import defaultdict
from collections.abc import Iterator

from puzzles.clues import Kind
from puzzles.grid import Cell, adjacent
from puzzles.marks import Symbol
from solvers.engine.board import Board
from solvers.engine.formula import Clause, Model
from solvers.engine.rule import Rule
from solvers.rules.walls import walls, white_runs

_MAX_SHORT_RUN = 7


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
        runs_at: defaultdict[Cell, list[list[int]]] = defaultdict(list)
        for cells, lamps in board.shared(_runs):
            for cell in cells:
                runs_at[cell].append(lamps)
        open_cells = {}
        for cell, (across, down) in runs_at.items():
            if board.explaining or min(len(across), len(down)) <= _MAX_SHORT_RUN:
                out = board.group("{at} must be lit, by a lamp there or in line with it.", (cell,))
                out.append(sorted({*across, *down}))
            else:
                open_cells[cell] = across, down
        if open_cells:
            space = _OpenSpace(board, open_cells)
            board.group("Every white cell must be lit.", cuts=space.cuts, guess=space.guess)


class _OpenSpace:
    """Lights the cells between two long runs lazily.

    Told of them all at once, the solver leaves a row dark and then tries every way to fit a lamp for each column into
    the other rows. Putting a lamp in each dark cell in turn finishes a draft at once.
    """

    def __init__(self, board: Board, runs_at: dict[Cell, tuple[list[int], list[int]]]) -> None:
        self._lamps = {cell: symbols[Symbol.STAR] for cell, symbols in board.symbols.items()}
        self._runs, self._runs_at = board.shared(_runs), runs_at
        self._counted = {cell for clue in board.puzzle.clues_of(Kind.NUMBER) for cell in adjacent(clue.cell)}
        self._added: list[int] = []

    def cuts(self, model: Model) -> Iterator[Clause]:
        lit = {lamp for _, lamps in self._runs if not model.isdisjoint(lamps) for lamp in lamps}
        self._added = []
        for cell, (across, down) in self._runs_at.items():
            if self._lamps[cell] not in lit:
                yield [*across, *down]
                if cell not in self._counted:
                    self._added.append(self._lamps[cell])
                    lit.update(across, down)

    def guess(self, model: Model) -> list[int]:
        return [*filter(model.__contains__, self._lamps.values()), *self._added]


class LampsApart(Rule):
    name = "lamps-apart"
    text = "No lamp lights another."

    def encode(self, board: Board) -> None:
        text = "Two lamps in the run from {at} to {last} would light each other."
        for cells, lamps in board.shared(_runs):
            if len(cells) > 1:
                board.group(text, cells, effort=0.4, obvious=True).extend(board.formula.at_most(lamps, 1))

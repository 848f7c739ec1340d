"""Lights the cells between two long runs lazily.

Told of them all at once, the solver leaves a row dark and then tries every way to fit a lamp for each column into the
other rows. Putting a lamp in each dark cell in turn finishes a draft at once.
"""

from collections import defaultdict
from collections.abc import Iterator

from puzzles.grid import Cell, adjacent
from solvers.engine.board import Board
from solvers.engine.formula import Clause, Model
from solvers.engine.rule import Lemma
from solvers.language.places import Sites
from solvers.language.scope import Here
from solvers.language.terms import Claim
from solvers.words.graphs import by_cell

_MAX_SHORT_RUN = 7


class LitLazily(Lemma):
    def __init__(self, all_lit: Claim, lamp: Claim, runs: Sites) -> None:
        """`all_lit` says that each cell of the runs has a lamp in one of its two."""
        super().__init__("lit-lazily", instead_of=all_lit)
        self._lamp, self._runs = lamp, runs

    def encode(self, board: Board) -> None:
        start = Here.start(board)
        lamps, runs = by_cell(self._lamp, start.scope), list[list[int]]()
        runs_at: defaultdict[Cell, list[list[int]]] = defaultdict(list)
        for here in self._runs.visit(start):
            runs.append([lamps[cell] for cell in here.site.cells])
            for cell in here.site.cells:
                runs_at[cell].append(runs[-1])
        out, open_cells = board.group("Every white cell must be lit."), {}
        for cell, (across, down) in runs_at.items():
            if min(len(across), len(down)) <= _MAX_SHORT_RUN:
                out.append(across + down)
            else:
                open_cells[cell] = across + down
        if open_cells:
            counted = {cell for clue in board.puzzle.clues if clue.values for cell in adjacent(clue.cell)}
            space = _OpenSpace(lamps, runs, open_cells, counted)
            board.group("Every white cell must be lit.", cuts=space.cuts, guess=space.guess)


class _OpenSpace:
    def __init__(
        self, lamps: dict[Cell, int], runs: list[list[int]], in_sight: dict[Cell, list[int]], counted: set[Cell]
    ) -> None:
        self._lamps, self._runs, self._in_sight, self._counted = lamps, runs, in_sight, counted
        self._added: list[int] = []

    def cuts(self, model: Model) -> Iterator[Clause]:
        lit = {lamp for lamps in self._runs if not model.isdisjoint(lamps) for lamp in lamps}
        self._added = []
        for cell, in_sight in self._in_sight.items():
            if self._lamps[cell] not in lit:
                yield in_sight
                if cell not in self._counted:
                    self._added.append(self._lamps[cell])
                    lit.update(in_sight)

    def guess(self, model: Model) -> list[int]:
        return [*filter(model.__contains__, self._lamps.values()), *self._added]

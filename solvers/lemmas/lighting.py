"""Lights the cells between two long runs lazily.

Told of them all at once, the solver leaves a row dark and then tries every way to fit a lamp for each column into the
other rows. Putting a lamp in each dark cell in turn finishes a draft at once.
"""

from collections.abc import Iterator

from puzzles.grid import Cell, adjacent
from solvers.engine.board import Board
from solvers.engine.formula import Clause, Model
from solvers.engine.rule import Lemma
from solvers.language.scope import Scope
from solvers.language.terms import Claim
from solvers.words.graphs import by_cell
from solvers.words.sites import Groups

_MAX_SHORT_RUN = 7


class LitLazily(Lemma):
    def __init__(self, all_lit: Claim, apart: Claim, lamp: Claim, runs: Groups) -> None:
        """`all_lit` says that each cell of the runs has a lamp in one of its two, and `apart` that no run has two."""
        super().__init__("lit-lazily")
        self.premises = self.supersedes = all_lit, apart
        self._lamp, self._runs = lamp, runs

    def encode(self, board: Board) -> None:
        scope, out = board.shared(Scope), board.group("Every white cell must be lit, and no lamp lights another.")
        lamps, runs = by_cell(self._lamp, scope), list[list[int]]()
        first_run: dict[Cell, list[int]] = {}
        open_cells: dict[Cell, list[int]] = {}
        for cells, _, _ in self._runs.found(scope):
            runs.append(run := [lamps[cell] for cell in cells])
            for cell in cells:
                if (other := first_run.setdefault(cell, run)) is run:
                    continue
                if len(run) <= _MAX_SHORT_RUN or len(other) <= _MAX_SHORT_RUN:
                    out.append(other + run)
                else:
                    open_cells[cell] = other + run
        shared = [run for run in runs if len(run) > 1]
        if board.switches:
            out += [clause for run in shared for clause in board.formula.at_most(run, 1)]
        else:
            board.formula.exclude(shared)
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

"""Looks for the easiest deduction: first what one reason forces at sight, then ever wider arguments."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import inf
from time import monotonic
from typing import NamedTuple

from puzzles.grid import Cell, touching
from solvers.diagnosis import distance
from solvers.engine.cores import refute, shrink
from solvers.hints.knowledge import Knowledge


class Finding(NamedTuple):
    cost: float
    target: int
    groups: tuple[int, ...]


class _Sweep(NamedTuple):
    radius: int | None  # take the groups this near to each target, or all of them
    conflicts: int  # the search allowed for each target; with 0, only what supposing its opposite shows at sight
    good_enough: float  # stop looking once a finding costs no more than this


_SWEEPS = (
    _Sweep(0, 0, 2.4),
    _Sweep(1, 0, 2.8),
    _Sweep(0, 100, 3.6),
    _Sweep(2, 0, 4),
    _Sweep(1, 200, 5.5),
    _Sweep(2, 300, 7),
    _Sweep(None, 0, 9),
    _Sweep(4, 500, inf),
    _Sweep(None, 500, inf),
    _Sweep(None, 10_000, inf),
)
_GOOD_AT_SIGHT = 2
_CORES_PER_SWEEP = 24
_SHRUNK_PER_SWEEP = 6
_SWEEP_SHARE = 0.22  # of the time left
_FAR = 6


class Finder:
    def __init__(self, knowledge: Knowledge, recent: Sequence[Cell]) -> None:
        """`recent` is where the last step was."""
        self._knowledge, self._recent = knowledge, recent[:1]
        self._labels, self._search = knowledge.labels, knowledge.settled_search
        self._remoteness = self._spread(knowledge.worked or {clue.cell for clue in knowledge.puzzle.clues})

    def easiest(self, deadline: float) -> Finding | None:
        """The best finding by the deadline, if there is any."""
        best = min(self._at_sight(), default=None)
        if best and best.cost <= _GOOD_AT_SIGHT:
            return best
        targets = sorted(self._knowledge.open, key=self._appeal)
        for sweep in _SWEEPS:
            best = self._sweep(sweep, targets, best, deadline)
            if (best and best.cost <= sweep.good_enough) or monotonic() > deadline:
                break
        return best

    def nearest_mark(self) -> int:
        """The open mark that a solver would most like to be given."""
        knowledge = self._knowledge
        marks = (literal for literal in knowledge.open if literal in knowledge.spots)
        return min(marks, key=lambda literal: (knowledge.is_empty(literal), self._appeal(literal)))

    def _at_sight(self) -> Iterator[Finding]:
        for selector in self._labels:
            if forced := self._knowledge.at_sight([selector]):
                target = min(forced, key=self._appeal)
                yield self._finding(target, [selector], bonus=0.02 * min(len(forced), 5))

    def _sweep(self, sweep: _Sweep, targets: list[int], best: Finding | None, deadline: float) -> Finding | None:
        # A sweep may use only part of the time, so that some is left for the wider ones, and for shrinking.
        self._allow(deadline, _SWEEP_SHARE)
        cores = sorted(islice(self._cores(sweep, targets), _CORES_PER_SWEEP))
        self._allow(deadline, 2 * _SWEEP_SHARE)
        for _, target, groups in cores[:_SHRUNK_PER_SWEEP]:
            found = self._shrunk(target, groups, best.cost if best else inf)
            best = min(best, found) if best else found
        return best

    def _allow(self, deadline: float, share: float) -> None:
        now = monotonic()
        self._search.deadline = now + (deadline - now) * share

    def _cores(self, sweep: _Sweep, targets: list[int]) -> Iterator[Finding]:
        for target in targets:
            if self._search.overdue:
                return
            question = [-target, *self._knowledge.atlas.around(self._knowledge.open[target], sweep.radius)]
            if sweep.conflicts or self._search.propagate(question) is None:
                core = refute(self._search, question, sweep.conflicts or 20)
                if core is not None:
                    yield self._finding(target, [selector for selector in question[1:] if selector in core])

    def _shrunk(self, target: int, groups: Sequence[int], to_beat: float) -> Finding:
        cells = self._knowledge.open[target]
        labels = self._labels
        # The last are dropped first: the hard ones, and those far away.
        ordered = sorted(groups, key=lambda s: labels[s].effort + 0.3 * distance(labels[s].cells, cells))
        needed = shrink(self._search, [-target], ordered, lambda kept: sum(labels[s].effort for s in kept) > to_beat)
        return self._finding(target, needed)

    def _finding(self, target: int, groups: Sequence[int], bonus: float = 0) -> Finding:
        cells = self._knowledge.open[target][:2]
        labels = [self._labels[selector] for selector in groups]
        reach = max((distance(label.cells, cells) for label in labels), default=0) if len(labels) > 1 else 0
        cost = sum(label.effort + 0.1 for label in labels) + 0.05 * reach + self._appeal(target) - bonus
        return Finding(cost, target, tuple(groups))

    def _appeal(self, literal: int) -> float:
        """Lower for a target that is drawn, and near the solver's work."""
        knowledge = self._knowledge
        cells = knowledge.open[literal][:1]
        kind = 0.25 if literal not in knowledge.spots else 0.15 * knowledge.is_empty(literal)
        remoteness = self._remoteness.get(cells[0], _FAR) if cells else 0
        return kind + 0.04 * remoteness + 0.03 * min(distance(cells, self._recent), _FAR)

    def _spread(self, cells: set[Cell]) -> dict[Cell, int]:
        """How far each cell is from these, up to `_FAR`."""
        found = dict.fromkeys(cells, 0)
        for steps in range(1, _FAR):
            cells = {other for cell in cells for other in touching(cell) if other not in found}
            found |= dict.fromkeys(cells, steps)
        return found

"""Tries drafts on the quick solver, and says how far each is from the aim."""

from math import inf
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.grid import Cell
from solvers.generating.bands import Aim
from solvers.generating.customs import Custom
from solvers.generating.deducing import Limits, trace
from solvers.generating.drafts import Draft, is_sensible
from solvers.generating.progress import Meter
from solvers.generating.rivals import BRIEF, THOROUGH, disputed

_SEARCHED = 2  # the toil of a grid in which only a search settles anything


class Trial(NamedTuple):
    draft: Draft
    stuck: tuple[Cell, ...]  # a cell for each mark that stayed open
    toil: float  # in the terms of `Aim`


class Tester:
    def __init__(self, custom: Custom, aim: Aim, deadline: float, meter: Meter) -> None:
        self._plain, self._hard = custom.suppositions
        self.aim, self.deadline, self.meter, self.climbs = aim, deadline, meter, custom.climbs

    def tried(self, draft: Draft | None) -> Trial | None:
        """None if the rules refuse it."""
        return self._traced(draft, glance=self._plain) if draft and is_sensible(draft.puzzle) else None

    def screened(self, draft: Draft | None, most_stuck: float = inf) -> Trial | None:
        """Quickly, for where it is stuck and not for its toil. None if it is stuck at more marks than that.

        Mending until the quick solver finishes makes a puzzle easy. For a climb, only other solutions count.
        """
        if not (draft and is_sensible(draft.puzzle)):
            return None
        if self.climbs:
            self.meter.tick()
            cells = disputed(draft.puzzle, draft.answer, most_stuck, self.deadline)
            return None if cells is None else Trial(draft, cells, 0)
        trial = self._traced(draft, glance=self._reach)
        return trial if trial and len(trial.stuck) <= most_stuck else None

    def miss(self, trial: Trial) -> float:
        return max(0, self.aim.least_toil - trial.toil, trial.toil - self.aim.most_toil)

    @property
    def _reach(self) -> float:
        return max(self._plain, self.aim.reach * self._hard)

    def _traced(self, draft: Draft, glance: float) -> Trial | None:
        self.meter.tick()
        budget = THOROUGH if self.climbs else BRIEF if self.aim.searches else None
        try:
            found = trace(draft.puzzle, draft.answer, Limits(glance, self._reach, budget), self.deadline)
        except InputError:
            return None
        if found is None:
            return None
        toil = found.longest / self._hard + _SEARCHED * len(found.stuck) / len(draft.answer)
        return Trial(draft, () if found.is_unique else found.stuck, toil)

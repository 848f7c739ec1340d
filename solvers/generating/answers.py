"""Finds an answer on a layout, and every clue that is true of it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from puzzles.clues import Clue, Where
from puzzles.grid import Cell
from puzzles.marks import Marks
from puzzles.puzzle import Puzzle
from solvers.engine.formula import FALSE, Model
from solvers.engine.rule import ruleset_of
from solvers.engine.search import Search
from solvers.generating.customs import Custom
from solvers.generating.disguises import Disguiser
from solvers.generating.doodles import is_lively
from solvers.generating.drafts import Draft, Orbit, is_sensible
from solvers.generating.opening import Choices, open_board
from solvers.generating.places import by_place, forms_at, orbit_of, places_of, range_of
from solvers.generating.regions import apart
from solvers.generating.wishes import Wisher, granting

_LOOSENED = 3  # how far from a change a clue may take another value


class Answerer:
    def __init__(self, grid: Puzzle, custom: Custom, rng: Random, deadline: float) -> None:
        self._custom, self._rng, self._deadline = custom, rng, deadline
        self._sowings = {sowing.type.id: sowing for sowing in custom.sowings}
        self._disguiser = Disguiser(ruleset_of(grid), rng)

    def draft(self, layout: Puzzle, near: Marks, changes: Sequence[Cell] = ()) -> Draft | None:
        """With an answer that keeps as much of `near` as it can, the first marks above all. None if it is dull.

        After `changes`, the layout's clues keep their values, unless they are near one of those cells.
        """
        candidates = self._candidates(layout)
        everything = replace(layout, clues=(*layout.clues, *candidates))
        loose = [clue for clue in layout.clues if not changes or _distance(clue, changes) <= _LOOSENED]
        valued = (clue for clue in (*loose, *candidates) if clue.values)
        ranges = {clue: range_of(self._sowings[clue.type.id], clue, layout) for clue in valued}
        try:
            board, choices = open_board(everything, candidates, ranges, self._deadline)
        except ValueError:
            if is_sensible(everything):
                raise
            return None  # a rule may take for granted what its checks demand, such as a single start
        wisher = Wisher(layout, choices, self._custom, self._rng)
        wishes = wisher.after(changes) if changes else wisher.everywhere(candidates)
        with Search(board.formula, self._deadline) as search:
            model = granting(search, [*wishes, *board.literals(near)])
            if model is None or not is_lively(layout, answer := board.marks(model), self._custom.ink):
                return None
            if candidates or choices.lying:
                search.add([literal] for literal in board.literals(answer) if literal != FALSE)
                model = granting(search, self._plausible(search, choices, model) + self._honesty(choices))
        board.formula.release()
        if model is None:
            return None
        drawn = replace(layout, clues=tuple(choices.read(clue, model) for clue in layout.clues))
        if self._is_monotonous(drawn):
            return None
        true = [choices.read(clue, model) for clue in candidates if choices.present[clue] in model]
        liars = {choices.read(clue, model) for clue, lying in choices.lying.items() if lying in model}
        return self._drafted(drawn, answer, true, liars)

    def _candidates(self, layout: Puzzle) -> list[Clue]:
        candidates, taken = [], {clue.cells for clue in layout.clues if clue.type.where is Where.CELL}
        for sowing in (each for each in self._custom.sowings if not each.is_layout):
            places = places_of(sowing, layout, self._custom, self._rng)
            if sowing.is_added and sowing.type.where is not Where.REGION:
                places = self._rng.sample(places, max(1, round(len(places) * sowing.share)))
            free = (place for place in places if place not in taken or sowing.type.where is not Where.CELL)
            candidates += [clue for place in free for clue in forms_at(sowing, place, layout)]
        return candidates

    def _plausible(self, search: Search, choices: Choices, model: Model) -> list[int]:
        """The candidates that the answer does not rule out at sight."""
        return [each for each in choices.present.values() if each in model or search.propagate([each]) is not None]

    def _honesty(self, choices: Choices) -> list[int]:
        """Wishes that no clue lie. Those that the rules then force to are much the same from draft to draft."""
        return [-choices.lying[clue] for clue in sorted(choices.lying, key=self._disguiser.readiness_to_lie)]

    def _is_monotonous(self, layout: Puzzle) -> bool:
        """The smallest value is the easiest to fit, so a search drifts towards it."""
        for sowing in self._custom.sowings:
            clues = layout.clues_of(sowing.type) if sowing.is_varied else []
            if sum(clue.values == (sowing.least,) for clue in clues) > self._custom.most_smallest * len(clues) + 0.5:
                return True
        return False

    def _drafted(self, layout: Puzzle, answer: Marks, true: list[Clue], liars: Collection[Clue]) -> Draft:
        """One clue for each place, where its orbit can be filled, as it is printed."""
        custom, orbits = self._custom, list[Orbit]()
        for clues in (layout.clues, true):
            found = by_place(clues)
            chosen = {place: self._rng.choice(forms) for place, forms in found.items()}
            for orbit in dict.fromkeys(orbit_of(place, clue.type, layout, custom) for place, clue in chosen.items()):
                if all(place in chosen for place in orbit):
                    orbits.append(tuple(self._printed(chosen[place], layout, liars) for place in orbit))
        shown = tuple(clue for orbit in orbits for clue in orbit)
        if custom.blanks:
            orbits = [(clue,) for clue in shown if clue.values]
        lies = {self._printed(clue, layout, liars) for clue in liars}
        spare = (orbit for orbit in orbits if lies.isdisjoint(orbit) and not self._sowings[orbit[0].type.id].is_kept)
        return Draft(layout, answer, shown, tuple(spare), custom.blanks)

    def _printed(self, clue: Clue, layout: Puzzle, liars: Collection[Clue]) -> Clue:
        return self._disguiser.printed(clue, range_of(self._sowings[clue.type.id], clue, layout), liars)


def _distance(clue: Clue, cells: Sequence[Cell]) -> int:
    return min(apart(own, cell) for own in clue.cells for cell in cells)

"""What an answer and its clues should be like, as literals that the solver grants where it can."""

from collections.abc import Sequence
from random import Random

from puzzles.clues import Clue, Where
from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from solvers.engine.formula import TRUE, Model
from solvers.engine.search import Search
from solvers.generating.customs import Custom
from solvers.generating.opening import Choices
from solvers.generating.places import by_place, orbit_of
from solvers.generating.rivals import unless_too_hard

_CONFLICTS, _ROUNDS = 1500, 150  # the effort for one question
_MOST_SETBACKS = 3  # questions that were too hard, each of which costs most of the wishes
_PRESSED, _PRESSED_UP = 0.5, 0.7  # the chance that a region's number is pressed, and then upwards


class Wisher:
    def __init__(self, layout: Puzzle, choices: Choices, custom: Custom, rng: Random) -> None:
        self._layout, self._choices, self._custom, self._rng = layout, choices, custom, rng

    def everywhere(self, candidates: Sequence[Clue]) -> list[int]:
        pressing = self._pressing([region[0] for region in self._layout.regions])
        return pressing + self._varied(self._layout.cells) + self._room_for(candidates)

    def after(self, changes: Sequence[Cell]) -> list[int]:
        """The first cell is where the change was aimed, and the second has a new clue, if any has."""
        return self._varied(changes[1:2]) + self._pressing(changes[:1])

    def _room_for(self, candidates: Sequence[Clue]) -> list[int]:
        """That the usual share of the candidates be true."""
        rng, wishes = self._rng, list[int]()
        for sowing in self._custom.sowings:
            forms = by_place(clue for clue in candidates if clue.type is sowing.type)
            for orbit in dict.fromkeys(orbit_of(place, sowing.type, self._layout, self._custom) for place in forms):
                if (sowing.is_kept or rng.random() < sowing.share) and all(place in forms for place in orbit):
                    wishes += [self._choices.present[rng.choice(forms[place])] for place in orbit]
        return rng.sample(wishes, len(wishes))

    def _varied(self, cells: Sequence[Cell]) -> list[int]:
        """For random values in these cells. Left alone, the solver gives the smallest that it can."""
        varied = {sowing.type.id for sowing in self._custom.sowings if sowing.is_varied}
        clues = (clue for clue in self._layout.clues if clue.type.id in varied and clue.cell in cells)
        amounts = [each for clue in clues for each in self._choices.values.get(clue, ())]
        return [each.equals(self._rng.randint(each.low, each.high)) for each in self._rng.sample(amounts, len(amounts))]

    def _pressing(self, cells: Sequence[Cell]) -> list[int]:
        """That the numbers of some of these cells' regions go to an extreme, where they say the most."""
        region_of, wishes = self._layout.region_of, list[int]()
        homes = {region_of.get(cell) for cell in cells}
        for clue, (amount, *_) in self._choices.values.items():
            if clue.type.where is Where.REGION and region_of[clue.cell] in homes and self._rng.random() < _PRESSED:
                rungs = [amount.at_least(least) for least in range(amount.low + 1, amount.high + 1)]
                wishes += rungs if self._rng.random() < _PRESSED_UP else [-rung for rung in reversed(rungs)]
        return wishes


def granting(search: Search, wishes: list[int]) -> Model | None:
    """A model with as many of the wishes as is easy. Of those that conflict, the last is dropped."""
    wishes = [wish for wish in dict.fromkeys(wishes) if abs(wish) != TRUE]
    for _ in range(_MOST_SETBACKS):
        with unless_too_hard(search):
            while (model := search.solve(wishes, conflicts=_CONFLICTS, rounds=_ROUNDS)) is None:
                if not (core := set(search.core()).intersection(wishes)):
                    return None
                wishes.remove(next(wish for wish in reversed(wishes) if wish in core))
            return model
        wishes = wishes[: len(wishes) // 3]
    return None

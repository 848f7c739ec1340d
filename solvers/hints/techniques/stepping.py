"""Numbers that form a path, as in Hidoku: each has to lie within reach of those placed before and after it."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from puzzles.graph import distances
from puzzles.grid import Cell, cell_name
from solvers.engine.formula import TRUE
from solvers.engine.wording import listed
from solvers.hints.argument import Argument, Idea
from solvers.hints.houses import House, Succession, succession_of
from solvers.hints.knowledge import Knowledge
from solvers.hints.sources import demands, word_of
from solvers.language.terms import Claim
from solvers.words.occurrences import Occurs

_Onward = Mapping[tuple[Cell, int], set[Cell]]
"""For a cell and an offset, the empty cells that may hold its number plus that."""

_ALONE_IN_REACH = (
    "Count steps through empty cells from the placed numbers: of those missing, only the {number} can get to {cell}."
)


class _Tether(NamedTuple):
    """From a placed number to one that is missing."""

    placed: int
    cell: Cell
    length: int
    reach: Mapping[Cell, int]  # the steps to each cell, by way of empty ones

    @property
    def text(self) -> str:
        near = f"within {self.length} steps of" if self.length > 1 else "next to"
        return f"{near} the {self.placed} at {cell_name(self.cell)}"


class Stepping:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._digits = knowledge, knowledge.board.digits
        self._links: dict[tuple[Cell, int], Succession] = {}
        self._selectors: defaultdict[Cell, dict[int, None]] = defaultdict(dict)
        houses = [house for house in knowledge.houses if house.is_complete]
        for selector, label in knowledge.labels.items() if houses else ():
            if label.clue or not label.cells or selector in knowledge.guarded or not _asks_for_a_number(word_of(label)):
                continue
            for link in filter(None, map(succession_of, demands(label, knowledge.board))):
                self._links[link.home, link.offset] = link
                self._selectors[link.home][selector] = None
        self._houses = list(filter(self._is_path, houses))

    def arguments(self) -> Iterator[Argument]:
        for house in self._houses:
            held = ((digit, cell, each) for cell in house.cells for digit, each in self._digits[cell].items())
            if placed := {digit: cell for digit, cell, each in held if each in self._knowledge.known or each == TRUE}:
                empty = set(house.cells).difference(placed.values())
                onward = {key: empty.intersection(link.cells) for key, link in self._links.items()}
                tethers = {n: list(_tethers(n, placed, onward)) for n in house.digits if n not in placed}
                yield from self._singles(house, tethers, placed, empty)

    def _is_path(self, house: House) -> bool:
        """Whichever number a cell holds, the one before and the one after have to be beside it."""
        return all(
            (link := self._links.get((cell, offset)))
            and set(link.cells) <= set(house.cells)
            and all(link.applies.passes({cell: digit}) for digit in digits)
            for offset, digits in ((1, house.digits[:-1]), (-1, house.digits[1:]))
            for cell in house.cells
        )

    def _singles(
        self, house: House, tethers: Mapping[int, Sequence[_Tether]], placed: Mapping[int, Cell], empty: set[Cell]
    ) -> Iterator[Argument]:
        places = {number: empty.intersection(*(each.reach for each in own)) for number, own in tethers.items()}
        for number, own in tethers.items():
            if len(places[number]) == 1:
                (cell,), steps = places[number], sum(each.length - 1 for each in own)
                where = f"The {number} has to be {listed(each.text for each in own)}"
                text = f"{where}{', by way of empty cells' * bool(steps)}. Only one cell fits."
                idea = Idea("", text, 0.9 + 0.2 * steps, cells=[cell, *(each.cell for each in own)])
                yield self._argument(house, own, placed, self._digits[cell][number], idea)
        for cell in sorted(empty):
            if len(numbers := [number for number in places if cell in places[number]]) == 1 < len(places[numbers[0]]):
                text = _ALONE_IN_REACH.format(number=numbers[0], cell=cell_name(cell))
                every = [each for own in tethers.values() for each in own]
                yield self._argument(house, every, placed, self._digits[cell][numbers[0]], Idea("", text, 2))

    def _argument(
        self, house: House, tethers: Sequence[_Tether], placed: Mapping[int, Cell], result: int, idea: Idea
    ) -> Argument:
        passed = dict.fromkeys(cell for each in tethers for cell, steps in each.reach.items() if steps < each.length)
        near = {other for cell in passed for offset in (1, -1) for other in self._links[cell, offset].cells}
        premises = [self._digits[cell][digit] for digit, cell in placed.items() if cell in near or cell in passed]
        reasons = [*(selector for cell in passed for selector in self._selectors[cell]), house.selector]
        return Argument(reasons[:1], [result], idea=idea._replace(premises=premises, unspoken=reasons[1:]))


@lru_cache(maxsize=256)
def _asks_for_a_number(word: object) -> bool:
    """Spares every other genre a walk through its reasons."""
    return isinstance(word, Claim) and any(isinstance(each, Occurs) for each in word.walk())


def _tethers(number: int, placed: Mapping[int, Cell], onward: _Onward) -> Iterator[_Tether]:
    order = sorted(placed)
    place = bisect(order, number)
    for end in order[max(place - 1, 0) : place + 1]:
        offset, length = 1 if end < number else -1, abs(number - end)
        yield _Tether(end, placed[end], length, distances([placed[end]], partial(_beside, onward, offset), length))


def _beside(onward: _Onward, offset: int, cell: Cell) -> set[Cell]:
    return onward[cell, offset]

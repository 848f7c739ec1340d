"""How many cells of some kind each area holds, for every cell at once."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain

from puzzles.grid import Cell
from solvers.encodings.partition import Partition
from solvers.engine.formula import Clause, Model


class AreaCounts:
    """Exact, by lazy definitions. Counting round one cell is far faster, where a bound on the size allows it."""

    def __init__(self, partition: Partition, counted: Mapping[Cell, Sequence[int]]) -> None:
        """Each cell has some literals, of which those that are true count."""
        self._partition, self._counted = partition, counted
        self._floors: dict[int, dict[Cell, int]] = {}

    def at_least(self, least: int) -> Mapping[Cell, int]:
        """For each cell, true if it is in an area that holds so many."""
        if least not in self._floors:
            self._floors[least] = self._define(least)
        return self._floors[least]

    def _define(self, least: int) -> dict[Cell, int]:
        partition, formula = self._partition, self._partition.formula
        formula.check_limits()
        floors = dict(zip(partition.members, formula.news(len(partition.members)), strict=True))
        out = formula.definitions
        for cell, floor in floors.items():
            member, counted = partition.members[cell], self._counted[cell]
            out += (-floor, member), (-floor, *(counted if len(counted) >= least else ()), *partition.ways_out([cell]))
            out += [(floor, -member, -each) for each in counted] if least == 1 else []
        for (a, b), wall in partition.parted.items():
            out += (wall, -floors[a], floors[b]), (wall, floors[a], -floors[b])
        for other, literals in self._floors.items():
            more, fewer = (floors, literals) if least > other else (literals, floors)
            out += [(-more[cell], fewer[cell]) for cell in floors] if self._is_next(least, other) else []
        formula.define_lazily(partial(self._cuts, least, floors))
        return floors

    def _is_next(self, least: int, other: int) -> bool:
        return not any(min(least, other) < each < max(least, other) for each in self._floors)

    def _cuts(self, least: int, floors: Mapping[Cell, int], model: Model) -> Iterator[Clause]:
        partition, counted = self._partition, self._counted
        for area in partition.found_in(model):
            every = [literal for cell in area for literal in counted[cell]]
            is_enough = sum(map(model.__contains__, every)) >= least
            if not is_enough and floors[area[0]] in model:
                more = [*partition.ways_out(area), *set(every) - model]
                yield from ([-floors[cell], *more] for cell in area)
            elif is_enough and floors[area[0]] not in model:
                starts = (cell for cell in area if not model.isdisjoint(counted[cell]))
                yield from (self._enough(cell, least, floors[cell], model) for cell in starts)

    def _enough(self, start: Cell, least: int, floor: int, model: Model) -> Clause:
        """The start's area holds enough while it keeps its nearest counted cells, and the ways to them."""
        partition, clause, source = self._partition, [floor, -self._partition.members[start]], dict[Cell, Cell]()
        for cell, before in chain([(start, start)], partition.spread(start, model)):
            source[cell] = before
            if true := [literal for literal in self._counted[cell] if literal in model][:least]:
                clause += (-literal for literal in true)
                least -= len(true)
                while cell != start and cell in source:
                    clause.append(partition.around[cell][source[cell]])
                    cell = source.pop(cell)
                if not least:
                    break
        return clause

"""An area as it stands, and what its size allows it to do next."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from itertools import islice
from math import inf
from typing import Self

from puzzles.graph import spread
from puzzles.grid import Cell, cell_name
from solvers.hints.phrases import cell_list, counted
from solvers.hints.telling.sight import FAILS, Sight, Telling, denied
from solvers.language.scope import Here
from solvers.words.areas import Areas, block

_MOST_CHOKED = 40  # cells of room in which narrow places are looked for

_Walls = Mapping[Cell, Mapping[Cell, int]]
"""For each cell and neighbour, the literal that keeps an area from spreading that way."""


class Growth:
    def __init__(self, home: Cell, walls: _Walls, members: Mapping[Cell, int], sight: Sight) -> None:
        self.home, self._walls, self._members, self._sight = home, walls, members, sight
        self.joins_any_two = False  # adjacent members, as shaded cells do and the cells of blocks do not
        self.shows_size = False  # as the digit of each cell
        self.uncounted = 0  # 1 where the home cell adds nothing to the size
        self.piece = self._joined([home])
        self.exits: dict[Cell, list[int]] = {}
        """The cells that it may grow to, each with the walls that would keep it out."""
        for cell in self.piece:
            for other, wall in walls[cell].items():
                if other not in self.piece and not sight.is_true(wall):
                    self.exits.setdefault(other, []).append(wall)

    @classmethod
    def of(cls, kind: Areas, at: Here, sight: Sight) -> Self:
        areas = kind.on(at.scope)
        growth = cls(at.cell, areas.partition.around, areas.members, sight)
        growth.joins_any_two = kind.joined is None
        growth.shows_size = sight.puzzle.genre.shows_sizes and kind.key == block.key
        return growth

    @classmethod
    def beside(cls, home: Cell, members: Mapping[Cell, int], sight: Sight) -> Self:
        """All the areas that share a side with a cell."""
        neighbours = sight.puzzle.neighbours
        walls = {cell: {other: -members[other] for other in neighbours(cell) if other != home} for cell in members}
        growth = cls(home, walls, members, sight)
        growth.uncounted = 1
        return growth

    def sized(self, size: int, rivals: Set[Cell] = frozenset()) -> Iterator[Telling]:
        yield from self.too_large(size, rivals)
        yield from self._too_small(size)
        if (has := self._size(self.piece)) < size:
            fitting = [cell for cell in self.exits if self._size(self.with_cell(cell)) <= size]
            so_far = _so_far(has, size)
            if self.exits and not fitting:
                yield Telling(f"{so_far}, and {cell_list(self.exits, 'or')} would give it too many", FAILS)
            elif len(fitting) == 1 < len(self.exits):
                others = cell_list(set(self.exits).difference(fitting), "or")
                yield Telling(f"{so_far}, and {others} would give it too many", self._taking(fitting[0], size))

    def too_large(self, most: float, rivals: Set[Cell] = frozenset()) -> Iterator[Telling]:
        """`rivals` are the clues of other areas."""
        has = self._size(self.piece)
        if met := rivals & set(self.piece):
            yield Telling(f"{{it}} is joined to the clue at {cell_name(min(met))}", FAILS)
        if has > most:
            yield Telling(f"{{it}} has {counted(has, 'cell')}, which is too many", FAILS)
        elif has == most:
            yield Telling(f"{{it}} already has its {counted(has, 'cell')}", self._shutting(self.exits))
        else:
            grown = {cell: self.with_cell(cell) for cell in self.exits}
            if joining := sorted(cell for cell, area in grown.items() if not rivals.isdisjoint(area)):
                clues = sorted(rivals & {each for cell in joining for each in grown[cell]})
                clause = f"{cell_list(joining, 'or')} would join {{it}} to the clue at {cell_list(clues, 'or')}"
                yield Telling(clause, self._shutting(joining), cells=clues)
            for cell, area in grown.items():
                if (size := self._size(area)) > most:
                    yield Telling(f"{cell_name(cell)} would take {{it}} to {size} cells", self.exits[cell], cells=area)

    def _too_small(self, least: int) -> Iterator[Telling]:
        has, room = self._size(self.piece), self.room(least + _MOST_CHOKED, size=least)
        if self._size(room) < least:
            yield Telling(f"{{it}} has room for only {counted(self._size(room), 'cell')}", FAILS, cells=room)
        elif has < least == self._size(room):
            forces = [*(each for cell in room[1:] for each in self._holding(cell, least)), *self._bridges(room)]
            yield Telling(f"{{it}} has room for just its {counted(least, 'cell')}", forces, cells=room)
        elif has < least:
            yield from self.must_grow(_so_far(has, least), least)
            for cell in (cell for cell in room[: least + 1] if cell not in self.piece):
                if (size := self._size(rest := self.room(least + self.uncounted, cell, least))) < least:
                    clause = f"without {cell_name(cell)}, {{it}} has room for only {counted(size, 'cell')}"
                    yield Telling(clause, self._holding(cell, least), cells=rest)

    def must_grow(self, because: str, size: int = 0) -> Iterator[Telling]:
        if len(self.exits) == 1:
            (cell,) = self.exits
            yield Telling(f"{because} and can grow only to {cell_name(cell)}", self._taking(cell, size))

    def room(self, most: float, without: Cell | None = None, size: int = 0) -> list[Cell]:
        """Given its size, less the cells that cannot show that."""

        def passes(cell: Cell, wall: int) -> bool:
            is_shut = cell == without or self._sight.is_true(wall)
            return not (is_shut or any(map(self._sight.is_false, self._showing(cell, size))))

        return self._flood([self.home], passes, most)

    def way_to(self, goal: Cell) -> list[Cell]:
        """The cells on a shortest way from home to the goal, which must be in its room."""

        def onward(cell: Cell) -> list[Cell]:
            return [other for other, wall in self._walls[cell].items() if not self._sight.is_true(wall)]

        sources, way = dict(spread([self.home], onward)), [goal]
        while sources[way[-1]] != self.home:
            way.append(sources[way[-1]])
        return way[1:]

    def _size(self, cells: list[Cell]) -> int:
        return len(cells) - self.uncounted

    def _shutting(self, exits: Iterable[Cell]) -> list[int]:
        return [wall for cell in exits for wall in self.exits[cell]]

    def _joined(self, cells: list[Cell]) -> list[Cell]:
        return self._flood(cells, lambda _, wall: self._sight.is_false(wall), inf)

    def with_cell(self, cell: Cell) -> list[Cell]:
        """The area once it takes this cell, and so whatever that must be joined to."""
        beside = self._walls[cell] if self.joins_any_two else ()
        members = (other for other in beside if self._sight.is_true(self._members[other]))
        return self._joined([self.home, cell, *members])

    def _taking(self, cell: Cell, size: int) -> list[int]:
        """What shows that it grows straight to the cell."""
        walls = self.exits[cell]
        return [*self._holding(cell, size), *(denied(walls) if len(walls) == 1 else ())]

    def _holding(self, cell: Cell, size: int) -> list[int]:
        """What shows that the cell is in the area."""
        return [self._members[cell], *self._showing(cell, size)]

    def _showing(self, cell: Cell, size: int) -> list[int]:
        digits = self._sight.board.digits[cell] if self.shows_size and size else {}
        return [digits[size]] if size in digits else []

    def _bridges(self, room: list[Cell]) -> list[int]:
        """Where a room has no ring, filling it takes every passage."""
        walls = {wall for cell in room for wall in self._sight.opens(self._walls[cell].values())}
        passages = sum(not self._sight.is_true(wall) for cell in room for wall in self._walls[cell].values())
        return denied(walls) if passages == 2 * (len(room) - 1) and not self.uncounted else []

    def _flood(self, starts: list[Cell], passes: Callable[[Cell, int], bool], most: float) -> list[Cell]:
        def onward(cell: Cell) -> list[Cell]:
            return [other for other, wall in self._walls[cell].items() if passes(other, wall)]

        found = (cell for cell, _ in spread(starts, onward))
        return list(dict.fromkeys([*starts, *islice(found, None if most == inf else int(most))]))


def _so_far(has: int, size: int) -> str:
    return f"{{it}} {f'has {has} of its' if has else 'needs'} {counted(size, 'cell')}"


def about(name: str, growth: Growth, tellings: Iterable[Telling], is_whole: bool = True) -> Iterator[Telling]:
    """The tellings, with the area's name and its cells."""
    for each in tellings:
        clause = each.clause.replace("{it}", name)
        yield each._replace(clause=clause, is_whole=is_whole, cells=[*growth.piece, *each.cells])

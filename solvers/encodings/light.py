"""Beams that letters outside the grid send among mirrors."""

from collections import defaultdict
from collections.abc import Iterator

from puzzles.clue_types import BEAM
from puzzles.clues import Clue
from puzzles.grid import DIRECTIONS, OPPOSITE, Cell, step
from puzzles.pens import BACKSLASH, SLASH
from puzzles.puzzle import Puzzle
from solvers.encodings.amounts import Amount
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, TRUE, Clause, Model

PAIRED = "beams pair up"
"""The key of the statement that every beam leaves at its own letter."""

_Ray = tuple[Cell, str]
"""Light as it enters a cell, or a place outside, and its heading."""

_HEADINGS: dict[int, dict[str, str]] = {
    0: dict(zip(DIRECTIONS, "nesw", strict=True)),
    SLASH.value: dict(zip(DIRECTIONS, "enws", strict=True)),
    BACKSLASH.value: dict(zip(DIRECTIONS, "wsen", strict=True)),
}


def beam_ends(puzzle: Puzzle) -> dict[str, list[Clue]]:
    ends = defaultdict(list)
    for clue in puzzle.clues_of(BEAM):
        ends[str(clue.values[0])].append(clue)
    return dict(sorted(ends.items()))


def _reverse(ray: _Ray) -> _Ray:
    """The light that crosses the same side the other way."""
    back = OPPOSITE[ray[1]]
    return step(ray[0], back), back


class Light:
    """Where each letter's light goes, whatever the mirrors are. Use it through `Board.shared`."""

    def __init__(self, board: Board) -> None:
        self._board, puzzle = board, board.puzzle
        self._next: dict[_Ray, list[tuple[int, _Ray]]] = {
            (cell, heading): [
                (literal, (step(cell, _HEADINGS[symbol][heading]), _HEADINGS[symbol][heading]))
                for symbol, literal in symbols.items()
            ]
            for cell, symbols in board.symbols.items()
            for heading in DIRECTIONS
        }
        """For each ray, where it goes on with no mirror, then with each mirror."""
        self.exits = [_reverse(ray) for ray in self._next if _reverse(ray)[0] not in puzzle]
        self.rays = {letter: self._trace(ends) for letter, ends in beam_ends(puzzle).items()}
        self.lit = {letter: self._entered(rays) for letter, rays in self.rays.items()}
        """For each letter, whether its light enters each cell."""
        self._bounces = [dict.fromkeys([*self._next, *self.exits], TRUE)]
        board.formula.define_lazily(self._cut_rings)

    def entry(self, place: Cell) -> _Ray:
        heading = self._board.puzzle.inward(place)
        return step(place, heading), heading

    def bounces(self, ray: _Ray, count: int) -> int:
        """True when the ray has at least that many bounces ahead of it."""
        formula = self._board.formula
        while len(self._bounces) <= count:
            formula.check_limits()
            fewer = self._bounces[-1]
            more = dict(zip(self._next, formula.news(len(self._next)), strict=True)) | dict.fromkeys(self.exits, FALSE)
            for start, ways in self._next.items():
                here = more[start]
                formula.definitions.append((-here, fewer[start]))
                for (symbol, onward), counts in zip(ways, (more, fewer, fewer), strict=True):
                    formula.definitions += (-symbol, -here, counts[onward]), (-symbol, here, -counts[onward])
            self._bounces.append(more)
        return self._bounces[count][ray]

    def follow(self, start: _Ray, model: Model) -> Iterator[tuple[_Ray, int]]:
        """Each ray from here until the light leaves or comes round again, and the true literal of its cell."""
        ray = start
        while ray in self._next:
            symbol, onward = next(way for way in self._next[ray] if way[0] in model)
            yield ray, symbol
            ray = onward
            if ray == start:
                return

    def _trace(self, ends: list[Clue]) -> dict[_Ray, int]:
        formula, places = self._board.formula, {clue.cell for clue in ends}
        formula.check_limits()
        rays = {_reverse(ray): TRUE if ray[0] in places else FALSE for ray in self.exits}
        # Once beams are known to pair up, light runs both ways and one literal serves for both.
        two_way = self._board.relies_on(PAIRED)
        for ray in (*self._next, *self.exits):
            if ray not in rays:
                rays[ray] = (two_way and rays.get(_reverse(ray))) or formula.new()
        for ray, ways in self._next.items():
            for symbol, onward in ways:
                formula.definitions.append((-symbol, -rays[ray], rays[onward]))
                if not two_way:
                    formula.definitions.append((-symbol, rays[ray], -rays[onward]))
        return rays

    def _entered(self, rays: dict[_Ray, int]) -> dict[Cell, int]:
        formula = self._board.formula
        formula.check_limits()
        return {cell: formula.any_of([rays[cell, way] for way in DIRECTIONS]) for cell in self._board.puzzle.cells}

    def _cut_rings(self, model: Model) -> Iterator[Clause]:
        """Light that runs round a ring of mirrors came from no letter."""
        seen = {ray for out in self.exits for ray, _ in self.follow(_reverse(out), model)}
        for start in self._next:
            if start not in seen:
                ring = dict(self.follow(start, model))
                seen.update(ring)
                if any(rays[start] in model for rays in self.rays.values()):
                    changed = [-symbol for symbol in set(ring.values())]
                    yield from ([-rays[start], *changed] for rays in self.rays.values())


class Bounces(Amount):
    """How often the beam from a place outside bounces."""

    def __init__(self, board: Board, place: Cell, most: int) -> None:
        self._board, self._light = board, board.shared(Light)
        self._entry = self._light.entry(place)
        self.formula, self.low, self.high = board.formula, 0, most

    def _at_least(self, least: int) -> int:
        return self._light.bounces(self._entry, least)

    def value_in(self, model: Model) -> int:
        return sum(self._board.symbols[cell][0] not in model for (cell, _), _ in self._light.follow(self._entry, model))

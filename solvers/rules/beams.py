"""Kin-Kon-Kan: mirrors, and the beams that letters outside the grid send among them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from puzzles.clues import Clue, Kind
from puzzles.errors import InputError
from puzzles.grid import DIRECTIONS, OPPOSITE, Cell, step
from puzzles.marks import MIRRORS, Layer, Symbol
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, TRUE, Clause, Model
from solvers.engine.rule import Rule
from solvers.engine.wording import listed
from solvers.rules.letter_counts import equals

_Ray = tuple[Cell, str]
"""Light as it enters a cell, or a place outside, and its heading."""

_HEADINGS: dict[int, dict[str, str]] = {
    0: dict(zip(DIRECTIONS, "nesw", strict=True)),
    Symbol.SLASH: dict(zip(DIRECTIONS, "enws", strict=True)),
    Symbol.BACKSLASH: dict(zip(DIRECTIONS, "wsen", strict=True)),
}


def beam_ends(puzzle: Puzzle) -> dict[str, list[Clue]]:
    ends = defaultdict(list)
    for clue in puzzle.clues_of(Kind.BEAM):
        ends[str(clue.values[0])].append(clue)
    return dict(sorted(ends.items()))


def mirrors(board: Board) -> dict[Cell, int]:
    """Whether each cell holds a mirror. Use it through `Board.shared`."""
    board.offer_symbols(board.puzzle.cells)
    return {cell: -symbols[0] for cell, symbols in board.symbols.items()}


def _reverse(ray: _Ray) -> _Ray:
    """The light that crosses the same side the other way."""
    back = OPPOSITE[ray[1]]
    return step(ray[0], back), back


class Light:
    """Where each letter's light goes, whatever the mirrors are. Use it through `Board.shared`."""

    def __init__(self, board: Board) -> None:
        self._board, puzzle = board, board.puzzle
        board.shared(mirrors)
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
            formula.mind_clock()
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
        formula.mind_clock()
        rays = {_reverse(ray): TRUE if ray[0] in places else FALSE for ray in self.exits}
        # Once beams are known to pair up, light runs both ways and one literal serves for both.
        two_way = self._board.relies_on("beam-pairs")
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
        formula.mind_clock()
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


class Bounces(NamedTuple):
    """How often the beam from a place outside bounces."""

    board: Board
    place: Cell

    def at_least(self, count: int) -> int:
        light = self.board.shared(Light)
        return light.bounces(light.entry(self.place), count)

    def value_in(self, model: Model) -> int:
        light, mirror = self.board.shared(Light), self.board.shared(mirrors)
        return sum(mirror[cell] in model for (cell, _), _ in light.follow(light.entry(self.place), model))


class MirrorPerRegion(Rule):
    name = "one-mirror"
    text = "Put exactly one diagonal mirror in each region, and none elsewhere. Mirrors reflect on both sides."
    reads = (Kind.REGIONS,)
    layers = (Layer.MARK,)
    symbols = MIRRORS

    def encode(self, board: Board) -> None:
        mirror = board.shared(mirrors)
        for region in board.puzzle.regions:
            out = board.group("The region at {at} holds exactly one mirror.", region, effort=0.6, obvious=True)
            out += board.formula.exactly([mirror[cell] for cell in region], 1)
        for cell in sorted(board.puzzle.regionless):
            out = board.group("{at} is in no region, so it has no mirror.", (cell,), effort=0.2, obvious=True)
            out.append((-mirror[cell],))


class BeamsPairUp(Rule):
    name = "beam-pairs"
    text = (
        "A beam enters at each letter outside the grid, turns at every mirror, and must leave at another place with "
        "the same letter. Beams may cross."
    )
    claims = (Kind.BEAM,)

    def check(self, puzzle: Puzzle) -> None:
        for letter, ends in beam_ends(puzzle).items():
            if len(ends) % 2:
                places = listed(puzzle.place_name(clue.cell) for clue in ends)
                raise InputError(f"The letter {letter} stands at {places}, so a beam lacks its other end. Add that.")

    def encode(self, board: Board) -> None:
        light = board.shared(Light)
        for letter, ends in beam_ends(board.puzzle).items():
            places = [clue.cell for clue in ends]
            route = "runs from {at} to {last}" if len(ends) == 2 else f"leaves at another {letter}"
            out = board.group(f"Beam {letter} {route}.", places, ends[0])
            out += [(light.rays[letter][ray] * (1 if ray[0] in places else -1),) for ray in light.exits]


class BounceCounts(Rule):
    name = "beam-bounces"
    text = (
        "A number by a letter counts that beam's bounces, and a mirror met twice counts twice. "
        "Without a number, the beam may bounce any number of times."
    )
    reads = (Kind.BEAM,)

    def encode(self, board: Board) -> None:
        puzzle = board.puzzle
        most = 2 * len(puzzle.regions if board.relies_on("one-mirror") else puzzle.cells)
        for clue in puzzle.clues_of(Kind.BEAM):
            if clue.number is not None:
                times = {0: "meets no mirror", 1: "bounces once", 2: "bounces twice"}.get(clue.number)
                text = f"Beam {clue.values[0]}, from {{at}}, {times or f'bounces {clue.number} times'}."
                board.group(text, (), clue).extend(equals(Bounces(board, clue.cell), clue.number, most))


class MirrorsLit(Rule):
    name = "mirror-lit"
    text = "Every mirror is met by some beam."

    def encode(self, board: Board) -> None:
        lit = board.shared(Light).lit.values()
        for cell, mirror in board.shared(mirrors).items():
            out = board.group("A mirror at {at} would have to be met by a beam.", (cell,))
            out.append((-mirror, *(cells[cell] for cells in lit)))

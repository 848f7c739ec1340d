"""Lines that run one way, from clue to clue."""

from collections.abc import Container, Iterator
from itertools import permutations

from puzzles.clues import ClueType
from puzzles.errors import InputError
from puzzles.grid import DIRECTIONS, OPPOSITE, Cell, step
from solvers.encodings.amounts import Amount, Choice
from solvers.engine.formula import FALSE, Clauses
from solvers.language.kinds import Field
from solvers.language.node import Sense
from solvers.language.scope import Here, Scope
from solvers.language.terms import Claim, Number
from solvers.words.around import ahead, back, ways
from solvers.words.clues import clues_by_cell
from solvers.words.counting import count
from solvers.words.logic import each
from solvers.words.marks import line
from solvers.words.sites import CELLS


class _Flow:
    """Which way each line runs. A senseless line may run both ways, which only the clues at its ends can forbid."""

    def __init__(self, scope: Scope, stops: Container[Cell], one_way: bool) -> None:
        formula, lines = scope.formula, scope.board.lines
        self.out: dict[tuple[Cell, str], int] = {}
        for a, b in scope.puzzle.pairs:
            way, drawn = "e" if a[0] == b[0] else "s", lines.between((a, b))
            forth, backward = self.out[a, way], self.out[b, OPPOSITE[way]] = formula.new(), formula.new()
            formula.definitions += (-drawn, forth, backward), (drawn, -forth), (drawn, -backward)
            if one_way:
                formula.definitions.append((-forth, -backward))
        for cell in (cell for cell in lines.sides if cell not in stops):
            sides = [
                (drawn, self.out[step(cell, way), OPPOSITE[way]], self.out[cell, way])
                for way, drawn in zip(DIRECTIONS, lines.sides[cell], strict=True)
                if drawn != FALSE
            ]
            for (entry, enters, _), (exit_, _, leaves) in permutations(sides, 2):
                formula.definitions += (-enters, -exit_, leaves), (-leaves, -entry, enters)


class Leaves(Field):
    stops: tuple[ClueType, ...]
    own_senses = Sense.WAY

    def flow(self, scope: Scope) -> _Flow:
        def make() -> _Flow:
            return _Flow(scope, clues_by_cell(scope, self.stops), scope.relies_on(paths_between(*self.stops)))

        return scope.once(self.key, make)

    def make_table(self, scope: Scope, way: str) -> list[int]:
        out = self.flow(scope).out
        return [out.get((cell, way), FALSE) for cell in scope.puzzle.cells]


class _Routes:
    """Literals that promise a line from a cell, setting off one way, to a stop after so many turns.

    They count the turns still to come, so all the lines share them.
    """

    def __init__(self, scope: Scope, stops: tuple[ClueType, ...]) -> None:
        self._scope, self._stops = scope, clues_by_cell(scope, stops)
        self._flow = Leaves(stops).flow(scope)
        self._literals: dict[tuple[Cell, str, int], int] = {}
        self._undefined: list[tuple[Cell, str, int]] = []

    def exists(self, cell: Cell, way: str, turns: int) -> int:
        scope, wanted = self._scope, self._named(cell, way, turns)
        while self._undefined:
            scope.formula.check_limits()
            cell, way, turns = route = self._undefined.pop()
            literal, onward = self._literals[route], step(cell, way)
            scope.formula.definitions.append((-literal, self._flow.out[cell, way]))
            if onward not in self._stops:
                scope.formula.definitions.append((-literal, *self._onward(onward, way, turns)))
        return wanted

    def _named(self, cell: Cell, way: str, turns: int) -> int:
        onward = step(cell, way)
        if turns < 0 or onward not in self._scope.puzzle or (turns and onward in self._stops):
            return FALSE
        if (cell, way, turns) not in self._literals:
            self._literals[cell, way, turns] = self._scope.formula.new()
            self._undefined.append((cell, way, turns))
        return self._literals[cell, way, turns]

    def _onward(self, cell: Cell, way: str, turns: int) -> Iterator[int]:
        return (self._named(cell, new, turns - (new != way)) for new in DIRECTIONS if new != OPPOSITE[way])


class _Turns(Amount):
    def __init__(self, routes: _Routes, at: Here) -> None:
        self._routes, self._at = routes, at
        self.formula, self.low, self.high = at.scope.formula, 0, len(at.scope.puzzle.cells) - 1

    def _at_least(self, least: int) -> int:
        raise InputError("The turns of a line can only be compared with a number for equality. Reword the rule.")

    def between(self, low: int, high: int) -> Clauses:
        return [[self._routes.exists(self._at.cell, self._at.way, turns) for turns in range(low, high + 1)]]

    def narrowed(self, low: int, high: int) -> tuple[Amount, Clauses]:
        chosen = Choice.free(self.formula, range(max(low, 0), max(high, 0) + 1))
        return chosen, [(-is_, *self.between(turns, turns)[0]) for turns, is_ in chosen.options().items()]


class TurnsUntil(Number):
    stops: tuple[ClueType, ...]
    own_senses = Sense.WAY

    def amount(self, at: Here) -> Amount:
        scope = at.scope
        return _Turns(scope.once(self.key, lambda: _Routes(scope, self.stops)), at)


NO_LOOSE_END = count(line[ways]).among(0, 2)


def paths_between(*stops: ClueType) -> Claim:
    """Away from these clues, lines never stop, branch or cross."""
    text = "A line cannot stop, branch or cross at {at}."
    return each(CELLS.without(*stops), NO_LOOSE_END, text, effort=0.4, obvious=True)


def leaves(*stops: ClueType) -> Claim:
    """The line ahead runs away from this cell. Each line runs one way, from one such clue to the next."""
    return Leaves(stops)


def enters(*stops: ClueType) -> Claim:
    return Leaves(stops)[back][ahead]


def turns_until(*stops: ClueType) -> Number:
    """How often the line that `leaves` ahead turns before it comes to such a clue."""
    return TurnsUntil(stops)

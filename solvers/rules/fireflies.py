"""Fireflies, and the lines of light that join them."""

from collections.abc import Iterator
from itertools import permutations

from puzzles.clues import Clue, Kind
from puzzles.errors import InputError
from puzzles.genre import Trait
from puzzles.grid import DIRECTIONS, OPPOSITE, Cell, cell_name, step
from puzzles.marks import LINES
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.connectivity import ConnectedLines
from solvers.engine.formula import FALSE
from solvers.engine.rule import Lemma, Rule

_FIREFLIES = (Kind.POINTER, Kind.NUMBER)


def _fireflies(board: Board) -> dict[Cell, Clue]:
    return {clue.cell: clue for clue in board.puzzle.clues_of(*_FIREFLIES)}


class _Flow:
    """Which way each line runs. A senseless line may run both ways, which only the fireflies forbid."""

    def __init__(self, board: Board) -> None:
        formula, lines = board.formula, board.lines
        self._out: dict[tuple[Cell, str], int] = {}
        for a, b in board.puzzle.pairs:
            way, line = "e" if a[0] == b[0] else "s", lines.between((a, b))
            forth, back = self._out[a, way], self._out[b, OPPOSITE[way]] = formula.new(), formula.new()
            formula.definitions += (-line, forth, back), (line, -forth), (line, -back)
            if board.relies_on("firefly-path", "firefly-dot"):
                formula.definitions.append((-forth, -back))
        for point in lines.sides.keys() - board.shared(_fireflies).keys():
            for entry, exit_ in permutations(DIRECTIONS, 2):
                enters, leaves = self.into(point, entry), self.out_of(point, exit_)
                if FALSE not in (enters, leaves):
                    formula.definitions.append((-enters, -lines.toward(point, exit_), leaves))
                    formula.definitions.append((-leaves, -lines.toward(point, entry), enters))

    def out_of(self, point: Cell, side: str) -> int:
        return self._out.get((point, side), FALSE)

    def into(self, point: Cell, side: str) -> int:
        return self.out_of(step(point, side), OPPOSITE[side])


class PathsBetweenFireflies(Rule):
    name = "firefly-path"
    text = "Draw lines along the grid from firefly to firefly. Between fireflies they never branch, cross or stop."
    layers = LINES
    traits = (Trait.POINTS,)

    def encode(self, board: Board) -> None:
        fireflies = board.shared(_fireflies)
        for point, sides in board.lines.sides.items():
            if point not in fireflies:
                out = board.group("A line cannot stop, branch or cross at {at}.", (point,), effort=0.4, obvious=True)
                out += board.formula.at_most(sides, 2)
                out += [(-side, *sides[:index], *sides[index + 1 :]) for index, side in enumerate(sides)]


class LinesLeaveByDots(Rule):
    name = "firefly-dot"
    text = (
        "One line leaves each firefly by its dot, and ends at a firefly, maybe the same one, on a side without a dot. "
        "There are no other lines. A firefly with no dot sends none, and need not be reached."
    )
    claims = _FIREFLIES

    def check(self, puzzle: Puzzle) -> None:
        for clue in puzzle.clues_of(*_FIREFLIES):
            where = f"The firefly at {cell_name(clue.cell)}"
            if not clue.directions and clue.number is not None:
                raise InputError(f"{where} has a number but no dot. Give it a dot, or make it a ?.")
            if clue.directions and step(clue.cell, clue.directions) not in puzzle:
                raise InputError(f"{where} has its dot facing off the grid. Move the dot to another side.")

    def encode(self, board: Board) -> None:
        flow, lines = board.shared(_Flow), board.lines
        for point, clue in board.shared(_fireflies).items():
            if dot := clue.directions:
                text = "The firefly at {at} sends a line {way} from its dot, and none may end there."
                out = board.group(text, (), clue, effort=0.6)
                out += (lines.toward(point, dot),), (-flow.into(point, dot),)
                lines.must_visit.append((point,))
            else:
                out = board.group("The firefly at {at} has no dot, so lines only end there.", (), clue, effort=0.6)
            out += [(-flow.out_of(point, side),) for side in DIRECTIONS if side != dot]
        if not board.puzzle.clues_of(Kind.POINTER):
            out = board.group("No firefly has a dot, so there are no lines.")
            out += [(-lines.between(pair),) for pair in board.puzzle.pairs]


class EveryDotStartsLine(Lemma):
    """Lets one hint draw the first step from all the dots. A proof gains nothing by it."""

    name = "every-dot"
    premises = ("firefly-dot",)
    known_to_solvers = True

    def encode(self, board: Board) -> None:
        if board.explaining and (senders := board.puzzle.clues_of(Kind.POINTER)):
            out = board.group("A line starts at every dot.", [clue.cell for clue in senders], effort=0.2)
            out += [(board.lines.toward(clue.cell, clue.directions),) for clue in senders]


class TurnsFromFirefly(Rule):
    name = "firefly-turns"
    text = "A number counts the turns of the line that leaves its firefly."

    def encode(self, board: Board) -> None:
        routes, puzzle = _Routes(board), board.puzzle
        for clue in puzzle.clues_of(Kind.POINTER):
            if (turns := clue.number) is not None:
                text = "The line from the firefly at {at} reaches a firefly after exactly {n} "
                route = routes.exists(clue.cell, clue.directions, turns) if turns < len(puzzle.cells) else FALSE
                board.group(text + ("turn." if turns == 1 else "turns."), (), clue).append((route,))
        routes.define()


class _Routes:
    """Literals that promise a line from a point, setting off one way, to a firefly after so many turns.

    They count the turns still to come, so all the fireflies share them.
    """

    def __init__(self, board: Board) -> None:
        self._board, self._fireflies = board, board.shared(_fireflies)
        self._literals: dict[tuple[Cell, str, int], int] = {}
        self._undefined: list[tuple[Cell, str, int]] = []

    def exists(self, point: Cell, way: str, turns: int) -> int:
        ahead = step(point, way)
        if turns < 0 or ahead not in self._board.puzzle or (turns and ahead in self._fireflies):
            return FALSE
        if (point, way, turns) not in self._literals:
            self._literals[point, way, turns] = self._board.formula.new()
            self._undefined.append((point, way, turns))
        return self._literals[point, way, turns]

    def define(self) -> None:
        board = self._board
        directed = board.relies_on("firefly-path", "firefly-dot")
        while self._undefined:
            board.formula.mind_clock()
            point, way, turns = route = self._undefined.pop()
            literal, ahead = self._literals[route], step(point, way)
            first = board.shared(_Flow).out_of(point, way) if directed else board.lines.toward(point, way)
            board.formula.definitions.append((-literal, first))
            if ahead not in self._fireflies:
                board.formula.definitions.append((-literal, *self._onward(ahead, way, turns)))

    def _onward(self, point: Cell, way: str, turns: int) -> Iterator[int]:
        return (self.exists(point, new, turns - (new != way)) for new in DIRECTIONS if new != OPPOSITE[way])


class LinesConnected(Rule):
    name = "lines-connected"
    text = "All the lines are connected, through the fireflies."

    def encode(self, board: Board) -> None:
        cuts = ConnectedLines(board.lines, trusting=not board.explaining)
        board.group("All the lines must connect, so no group may close off alone.", effort=1.5, cuts=cuts)

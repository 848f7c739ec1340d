"""Masyu's circles, and the twists on them: other fits, a choice of fit, skipping, and lying about their place."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from puzzles.clues import Clue, Kind
from puzzles.grid import Cell
from puzzles.options import Option, OptionType
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import Clauses, when
from solvers.engine.lines import Lines
from solvers.engine.rule import Rule

CIRCLES = (Kind.WHITE, Kind.BLACK)
SHADE_CIRCLES = Option(
    "shade_circles", OptionType.FLAG, "Circles may be shaded. By default they may only if every cell holds one."
)


class Fit(NamedTuple):
    """What the loop does in a circle's cell."""

    text: str  # completes "The loop ...", with {} for the circle
    clauses: Callable[[Board, Cell], Clauses]
    prefix: str = ""  # starts the name of a rule that uses it


def _next_lines(lines: Lines, cell: Cell) -> list[int]:
    """The second line out from the cell, in each direction."""
    return [lines.toward(cell, direction, 1) for direction in "nesw"]


def _white(board: Board, cell: Cell) -> Clauses:
    n, e, s, w = board.lines.sides[cell]
    far_n, far_e, far_s, far_w = _next_lines(board.lines, cell)
    return [(-n, s), (n, -s), (-e, w), (e, -w), (n, e), (-n, -e), (-n, -far_n, -far_s), (-e, -far_e, -far_w)]


def _black(board: Board, cell: Cell) -> Clauses:
    n, e, s, w = board.lines.sides[cell]
    far_n, far_e, far_s, far_w = _next_lines(board.lines, cell)
    return [(n, s), (-n, -s), (e, w), (-e, -w), (-n, far_n), (-e, far_e), (-s, far_s), (-w, far_w)]


def _syuma_white(board: Board, cell: Cell) -> Clauses:
    n, e, s, w = board.lines.sides[cell]
    far_n, far_e, far_s, far_w = _next_lines(board.lines, cell)
    straight: Clauses = [(-n, s), (n, -s), (-e, w), (e, -w), (n, e), (-n, -e)]
    return [*straight, (-n, -far_n), (-e, -far_e), (-s, -far_s), (-w, -far_w)]


def _syuma_black(board: Board, cell: Cell) -> Clauses:
    n, e, s, w = sides = board.lines.sides[cell]
    long_arms = map(board.formula.all_of, zip(sides, _next_lines(board.lines, cell), strict=True))
    return [(n, s), (-n, -s), (e, w), (-e, -w), tuple(long_arms)]


FITS_WHITE = Fit("goes straight through {} and turns in the cell just before or after", _white)
FITS_BLACK = Fit("turns on {} and goes straight through the next cell on both sides", _black)
SYUMA_WHITE = Fit("goes straight through {} and turns in the next cell on both sides", _syuma_white, "syuma-")
SYUMA_BLACK = Fit("turns on {} and goes straight through the next cell on at least one side", _syuma_black, "syuma-")


def fitting(board: Board) -> Callable[[Fit, Cell], int]:
    """Gives the literal that says a cell has that fit, circled or not. Use it through `Board.shared`."""
    return cache(lambda fit, cell: board.formula.holds(fit.clauses(board, cell)))


def _destinations(board: Board) -> dict[Clue, dict[Cell, int]]:
    """For each lying circle, a literal for each cell that it may move to."""
    found = {}
    for clue in board.puzzle.clues_of(*CIRCLES):
        cells = board.puzzle.neighbours(clue.cell)
        found[clue] = dict(zip(cells, board.formula.one_of(len(cells)) if cells else (), strict=True))
    return found


def arrivals(board: Board) -> dict[Cell, list[int]]:
    """For each cell, the literals that say some lying circle ends there."""
    found = defaultdict(list)
    for destinations in board.shared(_destinations).values():
        for cell, literal in destinations.items():
            found[cell].append(literal)
    return found


@dataclass(eq=False)
class Circle(Rule):
    """The loop visits every circle of one colour, and fits it. Each twist is a field, so that they combine freely."""

    kind: Kind
    fit: Fit
    deformed: Fit | None = None  # the black circle's fit, where that will do as well
    skippable: bool | Option = False  # whether the loop may miss it, or the option that decides
    lies: bool = False  # it moves first; this goes with `CirclesMove`

    def __post_init__(self) -> None:
        twists = {"liar-": self.lies, "deformable-": self.deformed, "skippable-": self.skippable}
        self.name = "".join(filter(twists.get, twists)) + self.fit.prefix + self.kind.replace(" ", "-")
        self.claims = (self.kind,)
        self.options = (self.skippable,) if isinstance(self.skippable, Option) else ()
        self.text = self._general(bool(self.skippable))
        self.text += "".join(f" It may miss one only under the option {option.name}." for option in self.options)

    def describe(self, puzzle: Puzzle) -> str:
        return self._general(self._may_skip(puzzle))

    def encode(self, board: Board) -> None:
        lines, may_skip = board.lines, self._may_skip(board.puzzle)
        if self.lies:
            sentence = self._sentence("that cell", may_skip)
            text = f"The {self.kind} at {{at}} moves to an adjacent cell, and {sentence[0].lower()}{sentence[1:]}"
        else:
            text = self._sentence(f"the {self.kind} at {{at}}", may_skip)
        for clue in board.puzzle.clues_of(self.kind):
            if self.lies:
                cells = tuple(board.puzzle.neighbours(clue.cell))
                board.group(text, cells, clue, effort=1.5).extend(self._moved(board, clue, may_skip))
            else:
                cells = (clue.cell,)
                board.group(text, (), clue).extend(self._at(board, clue.cell, may_skip))
            if cells and not may_skip:
                lines.must_visit.append(cells)

    def _at(self, board: Board, cell: Cell, may_skip: bool) -> Clauses:
        clauses: Clauses
        if self.deformed:
            fits = board.shared(fitting)
            clauses = [(fits(self.fit, cell), fits(self.deformed, cell)), board.lines.sides[cell]]
        else:
            clauses = self.fit.clauses(board, cell)
        return when(board.lines.visited[cell], clauses) if may_skip else clauses

    def _moved(self, board: Board, clue: Clue, may_skip: bool) -> Clauses:
        destinations = board.shared(_destinations)[clue]
        clauses: Clauses = [tuple(destinations.values())]
        for cell, literal in destinations.items():
            clauses += when(literal, self._at(board, cell, may_skip))
            move = clue.cell, cell
            board.fact("{at}>{last}", literal, f"the {self.kind} at {{at}} moves to {{last}}", move)
            board.fact("not {at}>{last}", -literal, f"the {self.kind} at {{at}} cannot move to {{last}}", move)
        return clauses

    def _may_skip(self, puzzle: Puzzle) -> bool:
        if not isinstance(self.skippable, Option):
            return self.skippable
        chosen = puzzle.option(self.skippable.name)
        return len(puzzle.clues_of(*CIRCLES)) == len(puzzle.cells) if chosen is None else bool(chosen)

    def _general(self, may_skip: bool) -> str:
        return self._sentence(f"{'a' if may_skip else 'every'} {self.kind}", may_skip)

    def _sentence(self, place: str, may_skip: bool) -> str:
        otherwise = ", or else treats it as a black circle" if self.deformed else ""
        if may_skip:
            return f"If the loop visits {place}, it {self.fit.text.format('it')}{otherwise}."
        return f"The loop {self.fit.text.format(place)}{otherwise}."


class CirclesMove(Rule):
    name = "circles-move-apart"
    text = (
        "Every circle lies about its place: it first moves to an adjacent cell, and the rules hold for it there. "
        "No two end in one cell, but one may end where another began, and two may swap. You need not draw the moves."
    )

    def encode(self, board: Board) -> None:
        for cell, literals in sorted(arrivals(board).items()):
            if len(literals) > 1:
                out = board.group("No two circles can both move to {at}.", (cell,), effort=0.6)
                out += board.formula.at_most(literals, 1)

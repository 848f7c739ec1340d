"""Shivers: paths that turn in every cell, and the clues that measure them."""

from collections.abc import Iterator, Mapping
from itertools import compress
from typing import NamedTuple

from puzzles.clue_types import DASHED, LETTER, NUMBER, WALL
from puzzles.errors import InputError
from puzzles.graph import components
from puzzles.grid import Cell, adjacent, areas, cell_name
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, TRUE, Clause, Model
from solvers.engine.rule import Rule
from solvers.hybrids.letter_counts import tie_to_letter
from solvers.words.checks import numbers_from

SHIVER_CLUES = (DASHED, NUMBER, LETTER)
_LONG_ENOUGH = numbers_from(3, NUMBER, "a shiver has at least 3 cells")

_Arm = tuple[Cell, bool]
"""What lies beyond a cell along its shiver, setting out level (true) or upright (false)."""


class Arms:
    """Follows shivers from cell to cell, level and upright by turns. Use it through `Board.shared`."""

    def __init__(self, board: Board) -> None:
        self._formula, self._lines = board.formula, board.lines
        self._steps: dict[_Arm, tuple[int, _Arm, int, _Arm]] = {}
        for cell, (n, e, s, w) in board.lines.sides.items():
            above, right, below, left = adjacent(cell)
            self._steps[cell, True] = e, (right, False), w, (left, False)
            self._steps[cell, False] = n, (above, True), s, (below, True)
        self._longer = [dict.fromkeys(self._steps, TRUE)]

    def has(self, arm: _Arm, cells: int) -> int:
        """True when the arm has at least that many cells."""
        while len(self._longer) <= cells:
            self._formula.check_limits()
            self._longer.append(self._new_literals())
            self._define(self._longer[-1], self._longer[-2])
        return self._longer[cells][arm]

    def meeting(self, targets: Mapping[Cell, int]) -> dict[Cell, int]:
        """For each cell, whether its shiver has a cell whose literal in `targets` is true."""
        any_of, beyond = self._formula.any_of, self._new_literals()
        onward = {arm: any_of((targets[arm[0]], literal)) for arm, literal in beyond.items()}
        self._define(beyond, onward)
        return {cell: any_of((onward[cell, True], onward[cell, False])) for cell in targets}

    def size_in(self, start: Cell, model: Model) -> int:
        def onward(cell: Cell) -> Iterator[Cell]:
            return compress(adjacent(cell), map(model.__contains__, self._lines.sides[cell]))

        return len(next(components([start], onward)))

    def _new_literals(self) -> dict[_Arm, int]:
        return dict(zip(self._steps, self._formula.news(len(self._steps)), strict=True))

    def _define(self, literals: Mapping[_Arm, int], onward: Mapping[_Arm, int]) -> None:
        """Make each arm's literal true exactly when a line leads on to an arm whose `onward` literal is."""
        out = self._formula.definitions
        for arm, (line_a, arm_a, line_b, arm_b) in self._steps.items():
            here, a, b = literals[arm], onward.get(arm_a, FALSE), onward.get(arm_b, FALSE)
            out += (here, -line_a, -a), (here, -line_b, -b)
            out += (-here, line_a, line_b), (-here, line_a, b), (-here, a, line_b), (-here, a, b)


class _Length(NamedTuple):
    """The length of the shiver through a cell."""

    board: Board
    cell: Cell

    def at_least(self, count: int) -> int:
        arms, formula = self.board.shared(Arms), self.board.formula
        level = [arms.has((self.cell, True), cells) for cells in range(count)]
        upright = [arms.has((self.cell, False), cells) for cells in range(count)]
        enough = formula.any_of([formula.all_of(split) for split in zip(level, reversed(upright), strict=True)])
        # Implied, but it lets one short arm lengthen the other at sight.
        formula.definitions += [(-enough, a, b) for a, b in zip(level[1:], reversed(upright[1:]), strict=True)]
        return enough

    def value_in(self, model: Model) -> int:
        return self.board.shared(Arms).size_in(self.cell, model)


class ShiversTurn(Rule):
    name = "shivers-turn"
    text = (
        "Draw shivers: paths through the centres of adjacent cells that turn in every cell but their two ends. "
        "They never branch, cross or share a cell."
    )

    def encode(self, board: Board) -> None:
        for cell, (n, e, s, w) in board.lines.sides.items():
            out = board.group("A shiver cannot go straight through {at}.", (cell,), effort=0.3, obvious=True)
            out += (-n, -s), (-e, -w)


class ShiversHaveEnds(Rule):
    name = "shivers-open"
    text = "No shiver closes into a loop."

    def encode(self, board: Board) -> None:
        puzzle, lines = board.puzzle, board.lines
        text = "A shiver has two ends, so it cannot close round the 2x2 from {at} to {last}."
        for square in puzzle.squares():
            a, b, c, d = square
            ring = [-lines.between(side) for side in ((a, b), (a, c), (b, d), (c, d))]
            board.group(text, square, effort=0.5, obvious=True).append(ring)

        def cuts(model: Model) -> Iterator[Clause]:
            for piece in areas(puzzle.cells, lambda side: lines.between(side) not in model):
                drawn = {line for cell in piece for line in lines.sides[cell] if line in model}
                if len(drawn) >= len(piece):
                    yield [-line for line in drawn]

        board.group("A shiver has two ends, so it cannot close into a loop.", effort=1.2, cuts=cuts)


class ShiversNotShort(Rule):
    name = "shivers-three-cells"
    text = "Each is at least 3 cells long."

    def encode(self, board: Board) -> None:
        lines = board.lines
        for a, b in board.puzzle.pairs:
            line = lines.between((a, b))
            out = board.group("{at} and {last} alone are too short for a shiver.", (a, b), effort=0.6)
            onward = [side for side in lines.sides[a] + lines.sides[b] if side != line]
            out.append((-line, *onward))


class ShiversAvoidShade(Rule):
    name = "shivers-avoid-shade"
    text = "Shivers stay out of shaded cells."
    reads = (WALL,)

    def check(self, puzzle: Puzzle) -> None:
        shaded = {clue.cell for clue in puzzle.clues_of(WALL)}
        for clue in puzzle.clues_of(*SHIVER_CLUES):
            if clue.cell in shaded:
                raise InputError(f"{cell_name(clue.cell)} is shaded, so no shiver reaches its clue. Remove one.")

    def encode(self, board: Board) -> None:
        for clue in board.puzzle.clues_of(WALL):
            out = board.group("No shiver enters the shaded cell {at}.", (), clue, effort=0.2, obvious=True)
            out += [(-side,) for side in board.lines.sides[clue.cell]]


def open_cells(puzzle: Puzzle) -> list[Cell]:
    shaded = {clue.cell for clue in puzzle.clues_of(WALL)}
    return [cell for cell in puzzle.cells if cell not in shaded]


class ShiversCover(Rule):
    name = "shivers-cover"
    text = "Every unshaded cell is on a shiver."

    def encode(self, board: Board) -> None:
        for cell in open_cells(board.puzzle):
            board.group("{at} has to be on a shiver.", (cell,), effort=0.5).append(board.lines.sides[cell])


class ShiverEnds(Rule):
    name = "shiver-end"
    text = "A dashed circle is an end of a shiver; not every end is marked."
    reads = (DASHED,)

    def encode(self, board: Board) -> None:
        for clue in board.puzzle.clues_of(DASHED):
            out = board.group("A shiver ends at the dashed circle at {at}.", (), clue, effort=0.5, obvious=True)
            out += board.formula.exactly(board.lines.sides[clue.cell], 1)


class ShiverLengths(Rule):
    name = "shiver-length"
    text = "A number is the length of its shiver, in cells. A shiver may hold any number of clues."
    reads = (NUMBER,)

    def check(self, puzzle: Puzzle) -> None:
        _LONG_ENOUGH.check_puzzle(Board.blank(puzzle))

    def encode(self, board: Board) -> None:
        for clue in board.puzzle.clues_of(NUMBER):
            if clue.number is not None:
                out = board.group("The shiver through {at} is {n} cells long.", (), clue)
                length, fits = _Length(board, clue.cell), clue.number <= len(board.puzzle.cells)
                out += [(length.at_least(clue.number),), (-length.at_least(clue.number + 1),)] if fits else [(FALSE,)]


class ShiverLetters(Rule):
    name = "shiver-letter"
    text = "Shivers with the same letter have the same length; different letters may be equal too."
    reads = (LETTER,)

    def encode(self, board: Board) -> None:
        for clue in board.puzzle.clues_of(LETTER):
            tie_to_letter(board, _Length(board, clue.cell), clue, "The shiver through {at} is {n} cells long.")

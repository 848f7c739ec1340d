"""Myopia arrows, which point to whichever targets are nearest."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

from puzzles.clues import Clue, Kind
from puzzles.grid import DIRECTIONS, Cell, step
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, Clauses, equal
from solvers.engine.rule import Rule
from solvers.rules.circles import Fit, fitting
from solvers.rules.loops import CluesOffLoop
from solvers.rules.shading import CluesUnshaded


class Targets(NamedTuple):
    noun: str
    at: Callable[[Board, Cell, str], int]
    """The literal that says that someone looking in that direction finds a target on reaching the cell."""
    beyond_grid: bool = False  # the look goes one step past the last cell, to meet the frame


def _entered_edge(board: Board, cell: Cell, direction: str) -> int:
    r, c = max(cell, step(cell, direction, -1))
    return board.lines.across[r][c] if direction in "ns" else board.lines.down[r][c]


SHADED_CELLS = Targets("shaded cell", lambda board, cell, _: board.shade[cell])
LOOP_CELLS = Targets("cell of the loop", lambda board, cell, _: board.lines.visited[cell])
LOOP_EDGES = Targets("edge of the loop", _entered_edge, beyond_grid=True)


def fitting_cells(*fits: Fit) -> Targets:
    """The cells where the loop does what one of these circles asks."""

    def at(board: Board, cell: Cell, _: str) -> int:
        return board.formula.any_of([board.shared(fitting)(fit, cell) for fit in fits])

    return Targets("cell where a white or black circle would be obeyed", at)


class ArrowsOffLoop(CluesOffLoop):
    name = "arrows-off-loop"

    def __init__(self) -> None:
        super().__init__(Kind.ARROWS, text="The loop stays out of cells with arrows.")


class ArrowsUnshaded(CluesUnshaded):
    name = "arrows-unshaded"

    def __init__(self) -> None:
        super().__init__(Kind.ARROWS, text="Cells with arrows stay unshaded.")


class Myopia(Rule):
    name = "myopia"
    claims = (Kind.ARROWS,)

    def __init__(self, targets: Targets) -> None:
        self._targets = targets
        self.text = (
            f"Plain arrows point to the nearest {targets.noun}, looking up, down, left and right past "
            "anything else. There is one, and where several are equally near, the arrows show them all."
        )

    def encode(self, board: Board) -> None:
        noun = self._targets.noun
        for clue in board.puzzle.clues_of(Kind.ARROWS):
            if len(clue.directions) == 1:
                text = f"From {{at}}, the nearest {noun} is {{way}}, and none is as near in another direction."
            else:
                text = (
                    f"From {{at}}, the nearest {noun} is equally far {{way}}, and none is as near in another direction."
                )
            reach = min(len(self._sight(board, clue.cell, way)) for way in clue.directions)
            sights = {way: self._sight(board, clue.cell, way)[:reach] for way in DIRECTIONS}
            cells = [cell for sight in sights.values() for cell in sight if cell in board.puzzle]
            board.group(text, cells, clue, effort=1.2).extend(self._clauses(board, clue, sights))

    def _sight(self, board: Board, cell: Cell, way: str) -> list[Cell]:
        ray = board.puzzle.ray(cell, way)
        return [*ray, step(cell, way, len(ray) + 1)] if self._targets.beyond_grid else ray

    def _clauses(self, board: Board, clue: Clue, sights: dict[str, list[Cell]]) -> Clauses:
        targets = {way: [self._targets.at(board, cell, way) for cell in sight] for way, sight in sights.items()}
        first, *others = (list(_within(board, targets[way])) for way in clue.directions)
        clauses: Clauses = [(first[-1],)]
        for other in others:
            clauses += [clause for a, b in zip(first, other, strict=True) for clause in equal(a, b)]
        for way in DIRECTIONS:
            if way not in clue.directions:
                clauses += [(-target, nearer) for target, nearer in zip(targets[way], first, strict=False)]
        return clauses


def _within(board: Board, targets: list[int]) -> Iterator[int]:
    """For each distance from 0, the literal that says some target is no further than that."""
    return accumulate(targets, lambda nearer, here: board.formula.any_of((nearer, here)), initial=FALSE)

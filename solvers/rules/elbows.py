"""Sashigane: blocks shaped like an L, with circles at bends and arrows at ends."""

from puzzles.clues import Kind
from puzzles.errors import InputError
from puzzles.genre import Trait
from puzzles.grid import DIRECTIONS, Cell, cell_name, step
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, TRUE, Clauses
from solvers.engine.rule import Rule
from solvers.rules.blocks import Blocks
from solvers.rules.sight import refuse_numbers_below

_SMALLEST = 3


def _bends(board: Board) -> dict[Cell, int]:
    """Whether each cell's block goes on both along its row and along its column."""
    blocks, formula, bends = board.shared(Blocks), board.formula, {}
    for cell in board.puzzle.cells:
        n, e, s, w = blocks.walls(cell)
        bends[cell] = formula.holds([(-n, -s), (-e, -w)])
    return bends


class BlocksAreElbows(Rule):
    name = "l-shapes"
    text = "Every block is an L: one cell wide, with one bend and two straight arms. A block need not hold a clue."

    def encode(self, board: Board) -> None:
        blocks, bends, formula = board.shared(Blocks), board.shared(_bends), board.formula
        ahead = {way: self._bend_ahead(board, way) for way in DIRECTIONS}
        for cell, bend in bends.items():
            text = "{at} is in an L, which is one cell wide and bends exactly once."
            out = board.group(text, (cell,), effort=0.7)
            joins = [-wall for wall in blocks.walls(cell)]
            out += joins, *formula.at_most(joins, 2)
            out += formula.exactly([bend, *(ahead[way][cell] for way in DIRECTIONS)], 1)

    def _bend_ahead(self, board: Board, way: str) -> dict[Cell, int]:
        """Whether going straight on from each cell, over no edge, leads to a bend."""
        blocks, bends = board.shared(Blocks), board.shared(_bends)
        ahead: dict[Cell, int] = {}
        for cell in sorted(bends, reverse=way in "es"):
            onward = step(cell, way)
            beyond = (bends.get(onward, FALSE), ahead.get(onward, FALSE))
            ahead[cell] = board.formula.holds([(-blocks.wall(cell, way),), beyond])
        return ahead


class CirclesAtBends(Rule):
    name = "circle-at-bend"
    text = "A circle is at a bend, and a number in it counts the cells of its L."
    claims = (Kind.WHITE, Kind.NUMBER)
    traits = (Trait.CIRCLED_NUMBERS,)

    def check(self, puzzle: Puzzle) -> None:
        refuse_numbers_below(_SMALLEST, puzzle, f"an L has at least {_SMALLEST} cells")

    def encode(self, board: Board) -> None:
        for clue in board.puzzle.clues_of(*self.claims):
            size = "" if clue.number is None else " of {n} cells"
            out = board.group(f"The circle at {{at}} is the bend of an L{size}.", (), clue)
            n, e, s, w = board.shared(Blocks).walls(clue.cell)
            out += (n, s), (-n, -s), (e, w), (-e, -w)
            if clue.number is not None:
                out += self._arms_total(board, clue.cell, clue.number - 1)

    def _arms_total(self, board: Board, bend: Cell, total: int) -> Clauses:
        level, upright = self._arm(board, bend, "ew"), self._arm(board, bend, "ns")
        if total > len(level) + len(upright):
            return [(FALSE,)]
        clauses: Clauses = []
        for length in range(total + 2):
            here = level.get(length, FALSE)
            clauses += (-here, -upright.get(total + 1 - length, FALSE)), (here, upright.get(total + 1 - length, FALSE))
        return clauses

    def _arm(self, board: Board, bend: Cell, ways: str) -> dict[int, int]:
        """For each length, whether the block goes on that far from the bend in one of the two directions."""
        blocks, formula = board.shared(Blocks), board.formula
        longest = max(len(board.puzzle.ray(bend, way)) for way in ways)
        arm, going = {0: TRUE}, dict.fromkeys(ways, TRUE)
        for length in range(longest):
            going = {way: formula.all_of((going[way], -blocks.wall(step(bend, way, length), way))) for way in ways}
            arm[length + 1] = formula.any_of(going.values())
        return arm


class ArrowsAtEnds(Rule):
    name = "arrow-at-end"
    text = "An arrow is at the end of an arm, and points toward the bend."
    claims = (Kind.ARROWS, Kind.BLANK)

    def describe(self, puzzle: Puzzle) -> str:
        blanks = " A ? with no circle says nothing about its L." if puzzle.clues_of(Kind.BLANK) else ""
        return self.text + blanks

    def check(self, puzzle: Puzzle) -> None:
        for clue in puzzle.clues_of(Kind.ARROWS):
            if len(clue.directions) > 1:
                raise InputError(f"{cell_name(clue.cell)} has several arrows, but an end points one way. Keep one.")

    def encode(self, board: Board) -> None:
        for clue in board.puzzle.clues_of(Kind.ARROWS):
            out = board.group("The arrow at {at} is the end of an arm that runs {way}.", (), clue, effort=0.4)
            walls = zip(DIRECTIONS, board.shared(Blocks).walls(clue.cell), strict=True)
            out += [(-wall if way in clue.directions else wall,) for way, wall in walls]

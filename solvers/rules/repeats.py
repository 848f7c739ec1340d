"""Hitori's numbers."""

from collections import defaultdict

from puzzles.clues import Clue, Kind
from solvers.engine.board import Board
from solvers.engine.rule import Rule


class NoUnshadedRepeats(Rule):
    name = "no-unshaded-repeats"
    text = "No number appears twice among the unshaded cells of a row or column. A ? repeats nothing."
    claims = (Kind.NUMBER,)

    def encode(self, board: Board) -> None:
        alike: defaultdict[tuple[int, int, int], list[Clue]] = defaultdict(list)
        for clue in board.puzzle.clues_of(Kind.NUMBER):
            if clue.number is not None:
                for axis, line in enumerate(clue.cell):
                    alike[axis, line, clue.number].append(clue)
        for (*_, number), clues in alike.items():
            if len(clues) > 1:
                cells = [clue.cell for clue in clues]
                out = board.group(f"At most one {number} in {{line}} stays unshaded, of those at {{cells}}.", cells)
                out += board.formula.at_most([-board.shade[cell] for cell in cells], 1)

"""Slitherlink's numbers."""

from puzzles.clues import Kind
from puzzles.errors import InputError
from puzzles.grid import cell_name
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.rule import Rule


class EdgesPerCell(Rule):
    name = "edge-count"
    text = "A number counts the sides of its cell that the loop runs along."
    claims = (Kind.NUMBER,)

    def check(self, puzzle: Puzzle) -> None:
        for clue in puzzle.clues_of(Kind.NUMBER):
            if (clue.number or 0) > 4:
                raise InputError(
                    f"The {clue.number} at {cell_name(clue.cell)} is more than a cell's sides. Use 0 to 4."
                )

    def encode(self, board: Board) -> None:
        lines = board.lines
        for clue in board.puzzle.clues_of(Kind.NUMBER):
            if (number := clue.number) is None:
                continue
            r, c = clue.cell
            sides = lines.across[r][c], lines.across[r + 1][c], lines.down[r][c], lines.down[r][c + 1]
            text = (
                "The loop runs along exactly {n} of the sides of {at}." if number else "The loop avoids the 0 at {at}."
            )
            out = board.group(text, (), clue, effort=1 if number else 0.3, obvious=not number)
            out += board.formula.exactly(sides, number)
            # Any side has an end on each diagonal, and three sides use every corner.
            diagonals = ((r, c), (r + 1, c + 1)), ((r, c + 1), (r + 1, c))
            if number > 2:
                lines.must_visit += [(corner,) for diagonal in diagonals for corner in diagonal]
            elif number:
                lines.must_visit += diagonals

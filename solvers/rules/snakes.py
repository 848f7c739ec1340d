"""Shading that forms a snake."""

from itertools import combinations

from puzzles.clues import Kind
from puzzles.genre import Trait
from solvers.engine.board import Board
from solvers.engine.connectivity import ConnectedCells
from solvers.engine.rule import Rule


class SnakePath(Rule):
    name = "snake-path"

    def __init__(self, opening: str) -> None:
        self.text = f"{opening}: a path one cell wide and at least one cell long."

    def encode(self, board: Board) -> None:
        puzzle, formula = board.puzzle, board.formula
        ends = []
        for cell, here in board.shade.items():
            beside = [board.shade[other] for other in puzzle.neighbours(cell)]
            out = board.group("The snake cannot branch at {at}.", (cell,), effort=0.6, obvious=True)
            out += [(-here, -a, -b, -c) for a, b, c in combinations(beside, 3)]
            ends.append(formula.all_of((here, -formula.tally(beside, 2)[2])))
        board.group("There is a snake, and it has ends, so it cannot close into a ring.", effort=1.5).append(ends)
        board.group("The snake has only two ends, so everywhere else it carries on.").extend(formula.at_most(ends, 2))
        circles = [clue.cell for clue in puzzle.clues_of(Kind.BLACK, Kind.WHITE)]
        cuts = ConnectedCells(puzzle.rows, puzzle.cols, board.shade, circles)
        board.group("The snake is all one piece.", effort=1.5, cuts=cuts)


class SnakeApart(Rule):
    name = "snake-apart"
    text = "The snake never touches itself, even at a corner, except where it turns."

    def encode(self, board: Board) -> None:
        text = "The snake cannot touch itself in the 2x2 from {at} to {last}."
        for square in board.puzzle.squares():
            a, b, c, d = map(board.shade.__getitem__, square)
            board.group(text, square, effort=0.7).extend(((-a, b, c, -d), (a, -b, -c, d), (-a, -b, -c, -d)))


class SnakeCircles(Rule):
    name = "snake-circles"
    text = (
        "A black circle is an end of the snake, with one snake cell beside it; an end need not be marked. "
        "A white circle is on the snake and is not an end."
    )
    claims = (Kind.BLACK, Kind.WHITE)
    traits = (Trait.SHADED_CIRCLES,)

    def encode(self, board: Board) -> None:
        for kind, count, text in (
            (Kind.BLACK, 1, "The black circle at {at} is an end, so the snake leaves it by exactly one side."),
            (Kind.WHITE, 2, "The snake passes through the white circle at {at}, by exactly two sides."),
        ):
            for clue in board.puzzle.clues_of(kind):
                beside = board.puzzle.neighbours(clue.cell)
                out = board.group(text, beside, clue)
                out.append((board.shade[clue.cell],))
                out += board.formula.exactly(map(board.shade.__getitem__, beside), count)

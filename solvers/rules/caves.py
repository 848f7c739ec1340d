"""Shading that must reach the edge of the grid, as Cave's rock does."""

from itertools import product

from solvers.engine.board import Board
from solvers.engine.connectivity import ConnectedCells
from solvers.engine.formula import TRUE
from solvers.engine.rule import Rule
from solvers.rules.shading import NoCheckerboard


class ShadedReachEdge(Rule):
    name = "shaded-reach-edge"
    text = "Every connected area of shaded cells reaches the edge of the grid."

    def encode(self, board: Board) -> None:
        # That is the same as all shading being connected, once the grid has a shaded frame.
        rows, cols = board.puzzle.rows + 2, board.puzzle.cols + 2
        framed = {(r, c): board.shade.get((r - 1, c - 1), TRUE) for r, c in product(range(rows), range(cols))}
        cuts = ConnectedCells(rows, cols, framed, anchors=[(0, 0)])
        board.group("All shading must stay connected to the edge of the grid.", effort=1.5, cuts=cuts)


class NoCheckerboardInCave(NoCheckerboard):
    name = "no-checkerboard-in-cave"
    premises = ("shaded-reach-edge", "unshaded-connected")

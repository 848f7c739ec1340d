"""Norinori's shading."""

from puzzles.clues import Kind
from solvers.engine.board import Board
from solvers.engine.formula import when
from solvers.engine.rule import Rule


class TwoShadedPerRegion(Rule):
    name = "two-per-region"
    text = "Each region has exactly two shaded cells."
    reads = (Kind.REGIONS,)

    def encode(self, board: Board) -> None:
        for region in board.puzzle.regions:
            out = board.group("The region at {at} has exactly two shaded cells.", region)
            out += board.formula.exactly(map(board.shade.__getitem__, region), 2)
        for cell in sorted(board.puzzle.regionless):
            board.group("{at} is in no region, so it is unshaded.", (cell,), obvious=True).append((-board.shade[cell],))


class ShadedDominoes(Rule):
    name = "dominoes"
    text = "The shaded cells form dominoes, which may cross borders. No two dominoes share a side."

    def encode(self, board: Board) -> None:
        for cell, shaded in board.shade.items():
            beside = board.puzzle.neighbours(cell)
            partners = [board.shade[other] for other in beside]
            out = board.group("If {at} is shaded, it needs a partner to make a domino.", (cell, *beside), effort=0.7)
            out.append((-shaded, *partners))
            out = board.group("A domino through {at} cannot take a third cell.", (cell,), effort=0.4, obvious=True)
            out += when(shaded, board.formula.at_most(partners, 1))

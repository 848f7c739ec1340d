"""Counting a loop's turns."""

from itertools import pairwise

from puzzles.clues import Kind
from puzzles.grid import Cell
from puzzles.options import Option, OptionType
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, equal
from solvers.engine.rule import Rule

# Naming the shared count takes clauses in proportion to it, so beyond this regions are compared two by two.
_MOST_NAMED = 400


def _turns(count: int) -> str:
    return f"{count} turn{'s' * (count != 1)}"


class EqualTurnsPerRegion(Rule):
    name = "equal-turns"
    text = "The loop turns the same number of times in every region. Turns outside all regions do not count."
    reads = (Kind.REGIONS,)
    options = (Option("turns", OptionType.COUNT, "How many turns each region holds."),)

    def describe(self, puzzle: Puzzle) -> str:
        count = puzzle.option("turns")
        if isinstance(count, int):
            return f"The loop makes exactly {_turns(count)} in every region. Turns outside all regions do not count."
        return self.text

    def encode(self, board: Board) -> None:
        regions, count, turn = board.puzzle.regions, board.puzzle.option("turns"), board.lines.turn
        if isinstance(count, int):
            for region in regions:
                out = board.group(f"The region at {{at}} holds {_turns(count)}.", region)
                out += board.formula.exactly(map(turn.__getitem__, region), count)
        elif len(regions) > 1 and min(map(len, regions)) <= _MOST_NAMED:
            self._share_count(board, regions)
        else:
            for first, second in pairwise(regions):
                text = "The regions at {at} and {last} hold equally many turns."
                literals = [turn[cell] for cell in first] + [-turn[cell] for cell in second]
                board.group(text, first + second).extend(board.formula.exactly(literals, len(second)))

    def _share_count(self, board: Board, regions: list[list[Cell]]) -> None:
        formula, most = board.formula, min(map(len, regions))
        at_least = [*formula.news(most), FALSE]
        formula.definitions += [(fewer, -more) for fewer, more in pairwise(at_least)]
        for region in regions:
            tally = formula.tally([board.lines.turn[cell] for cell in region], most + 1)
            out = board.group("The region at {at} holds as many turns as every other.", region, effort=1.3)
            for own, shared in zip(tally[1:], at_least, strict=True):
                out += equal(own, shared)
        for count, (reached, passed) in enumerate(pairwise([-FALSE, *at_least])):
            board.fact(f"turns={count}", formula.all_of((reached, -passed)), f"every region holds {_turns(count)}")

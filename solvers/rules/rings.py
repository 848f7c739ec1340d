"""Tapa's clues, which describe the ring of eight cells round them."""

from collections import Counter
from functools import cache
from itertools import product

from puzzles.clues import UNKNOWN, Kind, Value
from puzzles.errors import InputError
from puzzles.grid import cell_name, touching
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE
from solvers.engine.rule import Rule

_Ring = tuple[bool, ...]


class RingRuns(Rule):
    name = "ring-runs"
    text = (
        "A clue lists, in any order, the lengths of the runs of shaded cells in the ring of eight cells round it. "
        "Each ? is one run of any length, except that a ? alone may also be 0."
    )
    claims = (Kind.NUMBER, Kind.LIST)

    def check(self, puzzle: Puzzle) -> None:
        for clue in puzzle.clues_of(Kind.LIST):
            if 0 in clue.values:
                raise InputError(f"The clue at {cell_name(clue.cell)} lists a run of 0 cells. Use 0 only alone.")

    def encode(self, board: Board) -> None:
        puzzle, formula = board.puzzle, board.formula
        for clue in puzzle.clues_of(*self.claims):
            around = [board.shade.get(cell, FALSE) for cell in touching(clue.cell)]
            rings = [ring for ring in _fitting(clue.values) if (FALSE, True) not in zip(around, ring, strict=True)]
            chosen = formula.news(len(rings))
            cells = [cell for cell in touching(clue.cell) if cell in puzzle]
            out = board.group("The {n} at {at} gives the runs of shaded cells round it.", cells, clue)
            for place, shaded in enumerate(around):
                for colour, literal in ((True, shaded), (False, -shaded)):
                    backers = [choice for choice, ring in zip(chosen, rings, strict=True) if ring[place] == colour]
                    out += (-literal, *backers), *((-choice, literal) for choice in backers)


@cache
def _rings() -> dict[_Ring, Counter[Value]]:
    """Every way to shade a ring, with the lengths of its runs."""
    found = {}
    for ring in product((False, True), repeat=8):
        gap = ring.index(False) if False in ring else 0
        drawn = "".join(" #"[shaded] for shaded in ring[gap:] + ring[:gap])
        found[ring] = Counter[Value]([len(run) for run in drawn.split()] or [0])
    return found


def _fitting(values: tuple[Value, ...]) -> list[_Ring]:
    known = Counter(value for value in values if value != UNKNOWN)
    return [ring for ring, runs in _rings().items() if runs.total() == len(values) and known <= runs]

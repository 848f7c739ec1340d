"""Nurikabe's islands."""

from collections import defaultdict
from collections.abc import Iterator
from math import inf

from puzzles.clues import Kind
from puzzles.grid import Cell, adjacent
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, Clause
from solvers.engine.rule import Lemma, Rule
from solvers.rules.rooted import Members, rooted_area, whole_area
from solvers.rules.shading import coloured
from solvers.rules.sight import refuse_numbers_below


class Islands(Rule):
    name = "islands"
    text = "Each connected area of unshaded cells is an island. It holds exactly one number, which is its size."
    claims = (Kind.NUMBER,)

    def check(self, puzzle: Puzzle) -> None:
        refuse_numbers_below(1, puzzle, "its island holds at least that cell")

    def encode(self, board: Board) -> None:
        puzzle, formula, land = board.puzzle, board.formula, coloured(board, False)
        clues = puzzle.clues_of(Kind.NUMBER)
        holders: defaultdict[Cell, list[int]] = defaultdict(list)
        free = set(puzzle.cells).difference(*((clue.cell, *adjacent(clue.cell)) for clue in clues))
        roots = {clue.cell for clue in clues}
        for clue in clues:
            root, size = clue.cell, clue.number
            shore = {cell for cell in puzzle.neighbours(root) if roots.intersection((cell, *adjacent(cell))) == {root}}
            island = rooted_area(board, root, free | shore, land, size - 1 if size else inf)
            text = "The island at {at} " + ("has size {n}, and " if size else "")
            out = board.group(text + "shares no side with another island.", list(island) if size else (), clue)
            out += (island[root],), *whole_area(island, land)
            if size:
                formula.definitions += formula.at_most(island.values(), size)
                out += formula.at_least(island.values(), size)
            if board.relies_on("shaded-connected"):
                out += _no_pinch(island)
            for cell, member in island.items():
                holders[cell].append(member)
        for cell, shaded in board.shade.items():
            formula.definitions += formula.at_most(holders[cell], 1)
            text = "{at} is shaded unless some island can reach it." if holders[cell] else "No island can reach {at}."
            board.group(text, (cell,), effort=1.2).append((shaded, *holders[cell]))


class NoLoneSeaCell(Lemma):
    """The smallest cuts of `shaded-connected`, stated up front where the islands leave more than one cell."""

    name = "no-lone-sea-cell"
    premises = ("islands", "shaded-connected")

    def encode(self, board: Board) -> None:
        puzzle, shade = board.puzzle, board.shade
        if sum(clue.number or inf for clue in puzzle.clues_of(Kind.NUMBER)) < len(shade) - 1:
            out = board.group("A shaded cell has a shaded neighbour.")
            out += [(-shaded, *map(shade.__getitem__, puzzle.neighbours(cell))) for cell, shaded in shade.items()]


def _no_pinch(island: Members) -> Iterator[Clause]:
    """An island that touched itself only at a corner would cut the shading in two."""
    for (r, c), member in island.items():
        for beside in (c - 1, c + 1):
            if opposite := island.get((r + 1, beside)):
                yield -member, -opposite, island.get((r, beside), FALSE), island.get((r + 1, c), FALSE)

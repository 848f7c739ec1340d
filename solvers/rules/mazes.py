"""Nurimaze: whole regions are shaded, to leave a maze with one route through it."""

from collections.abc import Iterator
from functools import partial

from puzzles.clues import Kind
from puzzles.errors import InputError
from puzzles.grid import Cell, touching
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import Clause, Model, equal, when
from solvers.engine.rule import Rule


class RegionsOneColour(Rule):
    name = "regions-one-colour"
    text = "Each region is wholly shaded or wholly unshaded."
    reads = (Kind.REGIONS,)

    def encode(self, board: Board) -> None:
        for first, *rest in board.puzzle.regions:
            if rest:
                out = board.group("The region at {at} is all one colour.", (first, *rest), effort=0.3, obvious=True)
                for cell in rest:
                    out += equal(board.shade[first], board.shade[cell])


class NoUnshadedRing(Rule):
    name = "no-unshaded-ring"
    text = "The unshaded cells never close into a ring."

    def encode(self, board: Board) -> None:
        text = "The unshaded cells cannot close into a ring, so all shading links to the edge, if only by corners."
        shade = board.shade
        out = board.group(text, effort=1.5, cuts=partial(_ring_cuts, shade))
        # The cuts only find rings with shading inside. Any other holds one of these smallest rings.
        rings = (ring for ring in map(touching, shade) if all(cell in shade for cell in ring))
        out += [[shade[cell] for cell in ring] for ring in rings]


def _ring_cuts(shade: dict[Cell, int], model: Model) -> Iterator[Clause]:
    left = {cell for cell, shaded in shade.items() if shaded in model}
    while left:
        wall = [left.pop()]
        for cell in wall:
            joined = left.intersection(touching(cell))
            left -= joined
            wall += joined
        ring = {other for cell in wall for other in touching(cell)}.difference(wall)
        if ring <= shade.keys():
            yield [shade[cell] for cell in ring]


class MazeRoute(Rule):
    name = "maze-route"
    text = (
        "The route from S to G through the unshaded cells passes every circle and no triangle. "
        "You need not draw the route."
    )
    claims = (Kind.START, Kind.GOAL, Kind.WHITE, Kind.TRIANGLE)

    def check(self, puzzle: Puzzle) -> None:
        needed = bool(puzzle.clues_of(Kind.WHITE, Kind.TRIANGLE))
        for kind, token in ((Kind.START, "S"), (Kind.GOAL, "G")):
            count = len(puzzle.clues_of(kind))
            if count > 1 or (needed and not count):
                raise InputError(
                    f"The maze has {count or 'no'} {kind}{'s' * (count > 1)}. Give it exactly one {token}."
                )

    def encode(self, board: Board) -> None:
        puzzle, formula = board.puzzle, board.formula
        ends = [clue.cell for clue in puzzle.clues_of(Kind.START, Kind.GOAL)]
        marks = puzzle.clues_of(Kind.WHITE, Kind.TRIANGLE)
        if len(ends) < 2 or not marks:
            return
        clued = {clue.cell for clue in puzzle.clues_of(*self.claims)}
        route = {cell: formula.new() for cell in puzzle.cells}
        for cell, here in route.items():
            formula.definitions.append((-here, -board.shade[cell]))
            if cell not in clued:
                board.fact("{at}=route", here, "the route passes through {at}", (cell,))
            beside = [route[other] for other in puzzle.neighbours(cell)]
            # With no ring to stray into, these counts alone make the cells one path.
            if cell in ends:
                out = board.group("The route ends at {at}, so it leaves by one side only.", (cell,), effort=0.6)
                out += (here,), *formula.exactly(beside, 1)
            else:
                out = board.group("If the route enters {at}, it goes on by just one other side.", (cell,), effort=0.6)
                out += when(here, formula.exactly(beside, 2))
        for clue in marks:
            passes = clue.kind is Kind.WHITE
            text = "The route passes the circle at {at}." if passes else "The route avoids the triangle at {at}."
            board.group(text, (), clue, effort=0.5).append((route[clue.cell] if passes else -route[clue.cell],))

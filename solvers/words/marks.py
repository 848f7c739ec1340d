"""What the solver draws here."""

from collections.abc import Sequence
from itertools import chain, islice

from puzzles.grid import DIRECTIONS, OPPOSITE, step
from puzzles.pens import Mark
from solvers.engine.formula import FALSE, TRUE, Clauses
from solvers.language.kinds import Field, Named
from solvers.language.node import Sense
from solvers.language.places import Sites
from solvers.language.scope import Here, Scope
from solvers.language.terms import Claim
from solvers.words.around import ways


class Shaded(Field):
    @property
    def adjective(self) -> str:
        return "shaded"

    def make_table(self, scope: Scope, way: str) -> list[int]:
        return list(scope.board.shade.values())


class Holds(Field):
    symbol: int  # 0 for none

    def make_table(self, scope: Scope, way: str) -> list[int]:
        return [symbols[self.symbol] for symbols in scope.board.symbols.values()]


class Line(Field):
    """A line runs from this cell to the one ahead."""

    own_senses = Sense.WAY
    own_reach = 1

    def make_table(self, scope: Scope, way: str) -> list[int]:
        index = DIRECTIONS.index(way)
        return [sides[index] for sides in scope.board.lines.sides.values()]

    def literal(self, at: Here) -> int:
        if not at.scope.is_scrap:
            return super().literal(at)
        # A stencil must see that a line is the same from both ends, and that none leaves the grid.
        if at.way in "nw":
            at = at.moved(step(at.cell, at.way), OPPOSITE[at.way])
        return super().literal(at) if step(at.cell, at.way) in at.scope.puzzle else FALSE


class DoubleLine(Line):
    def make_table(self, scope: Scope, way: str) -> list[int]:
        return [scope.board.lines.doubled.get(single, FALSE) for single in super().make_table(scope, way)]


class Edge(Field):
    """An edge runs along the side of this cell that lies ahead. In a division, the frame is one."""

    own_senses = Sense.WAY

    def make_table(self, scope: Scope, way: str) -> list[int]:
        board = scope.board
        across, down = _with_frame(scope) if scope.puzzle.genre.divides else (board.lines.across, board.lines.down)
        sides = {"n": across[:-1], "s": across[1:], "w": [row[:-1] for row in down], "e": [row[1:] for row in down]}
        return list(chain(*sides[way]))


def _with_frame(scope: Scope) -> tuple[Sequence[Sequence[int]], Sequence[Sequence[int]]]:
    """A division's level edges and its upright ones, row by row."""
    edges, rows, cols = iter(scope.board.edges.values()), scope.rows, scope.cols
    upright = [[TRUE, *islice(edges, cols - 1), TRUE] for _ in range(rows)]
    return [[TRUE] * cols, *([*islice(edges, cols)] for _ in range(rows - 1)), [TRUE] * cols], upright


class Visited(Field):
    own_reach = 1

    @property
    def adjective(self) -> str:
        return "visited"

    def make_table(self, scope: Scope, way: str) -> list[int]:
        return list(scope.board.lines.visited.values())

    def affirm(self, at: Here) -> Clauses:
        if at.certain:
            at.scope.must_visit([at.cell])
        return [tuple(line.literals(at, ways))]

    def deny(self, at: Here) -> Clauses:
        return [(-side,) for side in line.literals(at, ways) if side != FALSE]

    def in_bulk(self, at: Here, sites: Sites, is_true: bool) -> Clauses:
        cells, sides = sites.cells(at), at.scope.board.lines.sides
        if not is_true:
            return [(-side,) for cell in cells for side in sides[cell]]
        if at.certain:
            at.scope.must_visit(*zip(cells))
        return [sides[cell] for cell in cells]


class Turn(Field):
    """One upright and one level line meet in this cell."""

    def make_table(self, scope: Scope, way: str) -> list[int]:
        return list(scope.board.lines.turn.values())


class Inside(Field):
    """This cell is inside the loop. For a loop through cells, that is meant for the cells off it."""

    def make_table(self, scope: Scope, way: str) -> list[int]:
        faces = scope.board.lines.inside
        return [faces.get(cell, FALSE) for cell in scope.puzzle.cells]


class CountsAsShaded(Named):
    @property
    def adjective(self) -> str:
        return "shaded"


shaded = Shaded()
unshaded = ~shaded
empty = Holds(0)
line, double_line, edge = Line(), DoubleLine(), Edge()
visited, turn, inside = Visited(), Turn(), Inside()


def holds(mark: Mark) -> Field:
    return Holds(mark.value)


def as_shading(claim: Claim) -> Claim:
    """The same claim, which reasons call shaded."""
    return CountsAsShaded(claim)

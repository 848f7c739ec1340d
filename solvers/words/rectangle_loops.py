"""Loops that are rectangles."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from puzzles.grid import OPPOSITE, STEPS, Cell
from solvers.engine.formula import Clause
from solvers.language.kinds import Whole
from solvers.language.scope import Here, Saying

_CORNER = Saying("If a loop turns at {at}, that is a corner of a rectangle, whose opposite sides are equal.", 1.3)


class LoopsRectangular(Whole):
    def state(self, at: Here) -> None:
        scope, lines = at.scope, at.scope.board.lines

        @cache
        def sides_from(cell: Cell, way: str) -> list[int]:
            """For each length from 1, whether a whole straight line starts here and runs that far."""
            so_far, sides = -lines.toward(cell, OPPOSITE[way]), []
            for steps in range(len(scope.puzzle.ray(cell, way))):
                so_far = scope.formula.both(so_far, lines.toward(cell, way, steps))
                sides.append(scope.formula.both(so_far, -lines.toward(cell, way, steps + 1)))
            return sides

        def opposite_is_equal(cell: Cell, way: str, across: str) -> Iterator[Clause]:
            (r, c), (down, right) = cell, STEPS[across]
            for distance, joining in enumerate(sides_from(cell, across), 1):
                opposites = sides_from((r + down * distance, c + right * distance), way)
                yield from ((-joining, -a, b) for a, b in zip(sides_from(cell, way), opposites, strict=True))

        for cell in scope.puzzle.cells:
            scope.formula.check_limits()
            corners = (*product("ns", "ew"), *product("ew", "ns"))
            scope.give([clause for ways in corners for clause in opposite_is_equal(cell, *ways)], _CORNER, (cell,))


loops_rectangular = LoopsRectangular()
"""Two straight lines that end in one cell have their like opposite them. So lines that never stop make rectangles."""

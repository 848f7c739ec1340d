"""Blocks whose shapes come from a short list."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from puzzles.grid import DIRECTIONS, Cell, Shape, orientations, step
from solvers.encodings.amounts import Amount, Choice
from solvers.language.scope import Here, Scope
from solvers.language.terms import ABSENT, Number
from solvers.words.marks import edge

Kinds = tuple[tuple[Shape, ...], ...]


class BlockKind(Number):
    kinds: Kinds

    def amount(self, at: Here) -> Amount:
        return at.scope.once(self.key, lambda: self._by_cell(at.scope)).get(at.cell, ABSENT)

    def _by_cell(self, scope: Scope) -> dict[Cell, Amount]:
        formula, covering = scope.formula, defaultdict[tuple[Cell, int], list[int]](list)
        for kind, forms in enumerate(self.kinds, 1):
            for cells, literal in (each for form in forms for each in _placements(scope, form)):
                for cell in cells:
                    covering[cell, kind].append(literal)
        amounts: dict[Cell, Amount] = {}
        for cell in scope.puzzle.cells:
            options = {kind: formula.any_of(covering[cell, kind]) for kind in range(1, len(self.kinds) + 1)}
            # The edges imply this, but only once they are drawn.
            formula.definitions += formula.at_most(options.values(), 1)
            amounts[cell] = Choice(formula, {0: -formula.any_of(list(options.values()))} | options)
        return amounts


def _placements(scope: Scope, form: Shape) -> Iterator[tuple[list[Cell], int]]:
    """The cells of each, and a literal for its having edges all round and none within."""
    edges = {way: edge.column(scope, way) for way in DIRECTIONS}
    sides = [(cell, way, -1 if step(cell, way) in form else 1) for cell in form for way in DIRECTIONS]
    bottom, right = map(max, zip(*form, strict=True))
    for top, left in product(range(scope.rows - bottom), range(scope.cols - right)):
        scope.formula.check_limits()
        outline = {sign * edges[way][(top + r) * scope.cols + left + c] for (r, c), way, sign in sides}
        yield [(top + r, left + c) for r, c in form], scope.formula.all_of(sorted(outline))


def block_kind(kinds: Kinds) -> Number:
    """Which of the kinds, from 1, lists this cell's block as it lies. It is 0 if none does, or an edge lies within."""
    return BlockKind(kinds)


def any_way_round(*shapes: Shape) -> Kinds:
    """A kind for each shape, turned or flipped at will."""
    return tuple(tuple(orientations(shape)) for shape in shapes)

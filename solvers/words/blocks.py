"""The blocks of a region division."""

from collections.abc import Iterator
from functools import partial

from puzzles.clues import ClueType
from solvers.encodings.block_sizes import BlockSizes
from solvers.encodings.halves import Halves
from solvers.encodings.rectangles import Rectangles
from solvers.engine.formula import FALSE, Clause, Clauses, Model
from solvers.language.kinds import Whole
from solvers.language.scope import Here, Saying, Scope
from solvers.language.terms import ABSENT, Claim, Number
from solvers.words.areas import Areas, area, block
from solvers.words.around import ahead
from solvers.words.clues import clues_by_cell, has
from solvers.words.logic import same
from solvers.words.marks import edge


class EdgesPart(Claim):
    is_lazy = is_surveyed = True

    @property
    def saying(self) -> Saying:
        return Saying("An edge never runs between two cells of one block.", 1.2, obvious=True)

    def survey(self, at: Here) -> None:
        block.on(at.scope).walls_part = True

    def affirm(self, at: Here) -> Clauses:
        blocks = block.on(at.scope).partition

        def cuts(model: Model) -> Iterator[Clause]:
            block_of = {cell: found for found in blocks.found_in(model) for cell in found}
            for (a, b), wall in blocks.parted.items():
                if wall in model and block_of[a] is block_of[b]:
                    yield [-wall, *blocks.path(a, b, model)]

        at.scope.lazily(cuts)
        return []


def block_sizes(scope: Scope) -> BlockSizes:
    """The digit layer of a genre whose digits are the sizes of blocks. Ask for it only after the survey."""

    def make() -> BlockSizes:
        blocks = block.on(scope)
        clued = (size for low, high in blocks.bounds.values() for size in (low, high))
        return BlockSizes(scope.board, blocks.partition, clued)

    return scope.once(BlockSizes, make)


class SizesShown(Whole):
    is_surveyed = True

    def survey(self, at: Here) -> None:
        block.on(at.scope).ties.append(lambda members, low, high: block_sizes(at.scope).tie(members, low, high))
        block.on(at.scope).shown = lambda cell, least: block_sizes(at.scope).at_least(cell, least)

    def state(self, at: Here) -> None:
        scope, sizes, bounds = at.scope, block_sizes(at.scope), block.on(at.scope).bounds
        for cell in scope.puzzle.cells:
            low, high = bounds.get(cell, (0, 1))
            if low != high or not at.certain:
                scope.lazily(partial(sizes.cuts, cell))
                saying = Saying("The block at {at} has as many cells as its number says.", 0.8)
                scope.give(sizes.smallest_cases(cell), saying, (cell,))


class SizesDiffer(Whole):
    def state(self, at: Here) -> None:
        scope, sizes = at.scope, block_sizes(at.scope)
        saying = Saying("If {at} and {last} hold the same number, they are in one block.", 0.4, obvious=True)
        for side in scope.puzzle.pairs:
            scope.give(sizes.differ_across(side), saying, side)
        scope.lazily(sizes.large_neighbours_differ)
        scope.give([], Saying("Two large blocks of one size cannot share an edge.", 2))


class Rectangle(Claim):
    cells: Number
    apart_from: tuple[ClueType, ...]

    def affirm(self, at: Here) -> Clauses:
        amount = self.cells.amount(at)
        if amount is ABSENT:
            return [(FALSE,)]
        options = rectangles(at.scope, self.apart_from).holding(at.cell, amount, at.certain)
        return [options or [FALSE]]


def rectangles(scope: Scope, types: tuple[ClueType, ...]) -> Rectangles:
    return scope.once((Rectangles, types), lambda: Rectangles(block.on(scope).partition, clues_by_cell(scope, types)))


class MatchingHalves(Whole):
    grey: ClueType
    is_surveyed = True

    def survey(self, at: Here) -> None:
        halves = half(self.grey).on(at.scope)
        halves.walls_part = at.scope.is_stated(edges_part)
        halves.ties.append(lambda members, low, high: self._halves(at.scope).tie(members, low, high))

    def state(self, at: Here) -> None:
        scope, halves = at.scope, self._halves(at.scope)
        if len(halves.white) != len(halves.grey):
            counts = f"{len(halves.white)} and {len(halves.grey)}"
            scope.give([(FALSE,)], Saying(f"There have to be as many white cells as grey ones, not {counts}."))
            return
        saying = Saying("The block at {at} needs a white half and a grey half of one shape.", 1.2)
        for cell, matched in halves.matched.items():
            scope.give([(matched,)], saying, (cell,))
        scope.lazily(halves.cuts)
        scope.give([], Saying("A block is just one white area and one grey area like it.", 1.5))

    def _halves(self, scope: Scope) -> Halves:
        def make() -> Halves:
            bounds = half(self.grey).on(scope).bounds
            return Halves(block.on(scope).partition, set(clues_by_cell(scope, (self.grey,))), bounds)

        return scope.once(self.key, make)


edges_part = EdgesPart()
"""No edge lies within a block."""
sizes_shown = SizesShown()
"""Each cell's digit is the size of its block."""
sizes_differ = SizesDiffer()
"""Blocks that share an edge differ in size. It goes with `sizes_shown`."""


def rectangle(cells: Number, *apart_from: ClueType) -> Claim:
    """This cell's block is a rectangle of so many cells, with no such clue in any other."""
    return Rectangle(cells, apart_from)


def half(grey: ClueType) -> Areas:
    """The parts of blocks that are all grey, or all white."""
    return area(joined=same(has(grey), has(grey)[ahead]) & ~edge)


def matching_halves(grey: ClueType) -> Claim:
    """Each block is one grey area and one white area of the same shape, turned or flipped at will."""
    return MatchingHalves(grey)

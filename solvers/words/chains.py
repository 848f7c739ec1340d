"""Areas that touch at their corners."""

from collections.abc import Container, Iterator, Mapping
from functools import partial
from itertools import combinations, product

from puzzles.graph import components, distances, spread
from puzzles.grid import Cell, orientations, touching
from solvers.encodings.amounts import Count
from solvers.encodings.comparisons import Relation, compare
from solvers.encodings.partition import Partition
from solvers.engine.formula import FALSE, Clause, Clauses, Model
from solvers.language.scope import Here, Saying
from solvers.language.terms import Claim, Number
from solvers.words.areas import area
from solvers.words.graphs import by_cell


class DiagonalGroup(Claim):
    claim: Claim
    number: Number
    is_lazy = True

    def affirm(self, at: Here) -> Clauses:
        scope, wanted = at.scope, self.number.amount(at)
        if wanted is None:
            return []
        true = by_cell(self.claim, scope)
        reached = distances([at.cell], lambda cell: _diagonals(cell, true), max(wanted.high - 1, 0))
        members = dict(zip(reached, scope.formula.news(len(reached)), strict=True))
        scope.touched += members
        scope.formula.definitions += [(-member, true[cell]) for cell, member in members.items()]
        scope.formula.define_lazily(partial(_stray_cuts, at.cell, members))
        whole = [
            (-member, -true[other], members.get(other, FALSE))
            for cell, member in members.items()
            for other in _diagonals(cell, true)
        ]
        size = Count(scope.formula, list(members.values()))
        return [(members[at.cell],), *whole, *compare(scope.formula, size, Relation.EQUAL, wanted)]


def _diagonals(cell: Cell, among: Container[Cell]) -> list[Cell]:
    return [other for other in product((cell[0] - 1, cell[0] + 1), (cell[1] - 1, cell[1] + 1)) if other in among]


def _stray_cuts(root: Cell, members: Mapping[Cell, int], model: Model) -> Iterator[Clause]:
    present = {cell: member for cell, member in members.items() if member in model}
    for group in components(present, lambda cell: _diagonals(cell, present)):
        if root not in group:
            gates = {members[other] for cell in group for other in _diagonals(cell, members) if other not in present}
            yield from ([-members[cell], *gates] for cell in group)


class _OfChains(Claim):
    claim: Claim
    is_lazy = True

    def affirm(self, at: Here) -> Clauses:
        at.scope.lazily(partial(self.cuts, area(self.claim).on(at.scope).partition))
        return []

    def cuts(self, partition: Partition, model: Model) -> Iterator[Clause]:
        raise NotImplementedError


class Chained(_OfChains):
    @property
    def saying(self) -> Saying:
        return Saying(f"Each {self.claim.adjective} area has to touch another at a corner.", 1.5)

    def cuts(self, partition: Partition, model: Model) -> Iterator[Clause]:
        members = partition.members
        for found in partition.found_in(model):
            around = {
                members[near] for cell in found for near in touching(cell) if near in members and near not in found
            }
            if model.isdisjoint(around):
                yield [*(-members[cell] for cell in found), *around]


class UnlikeInChains(_OfChains):
    @property
    def saying(self) -> Saying:
        return Saying(f"Two {self.claim.adjective} areas of one shape cannot be linked through corners.", 1.5)

    def cuts(self, partition: Partition, model: Model) -> Iterator[Clause]:
        found = [(each, orientations(each)[0]) for each in partition.found_in(model)]
        present = {cell for each, _ in found for cell in each}
        for (first, shape), (second, other_shape) in combinations(found, 2):
            if shape == other_shape and (link := _way(first, second, present)):
                kept = (literal for each in (first, second) for literal in partition.changed(each, model))
                yield [*kept, *(-partition.members[cell] for cell in link)]


def _way(starts: list[Cell], goals: list[Cell], through: set[Cell]) -> list[Cell]:
    """A shortest one by sides and corners, less its start. It is empty if there is none."""
    source = dict(spread(starts, lambda cell: filter(through.__contains__, touching(cell))))
    way, cell = [], next((each for each in source if each in goals), None)
    while cell is not None and cell in source:
        way.append(cell)
        cell = source[cell]
    return way


def diagonal_group(claim: Claim, number: Number) -> Claim:
    """The claim holds in so many cells that link to this one by corners alone, itself included. A `?` asks nothing."""
    return DiagonalGroup(claim, number)


def chained(claim: Claim) -> Claim:
    """Each area of cells where the claim holds touches another at a corner."""
    return Chained(claim)


def unlike_in_chains(claim: Claim) -> Claim:
    """No two such areas that are linked through corners have one shape, turned or flipped at will."""
    return UnlikeInChains(claim)

"""Cells that are reached from others: through their sides, or through their corners too."""

from collections.abc import Iterator, Mapping
from functools import partial

from puzzles.graph import components
from puzzles.grid import Cell, touching
from solvers.encodings.amounts import Count
from solvers.encodings.comparisons import Relation, compare
from solvers.encodings.rooted import rooted_area, whole_area
from solvers.engine.formula import FALSE, TRUE, Clause, Clauses, Model
from solvers.language.scope import Here, Saying
from solvers.language.terms import Claim, Number
from solvers.words.graphs import by_cell


class Linked(Claim):
    claim: Claim
    is_lazy = True

    @property
    def saying(self) -> Saying:
        return Saying(f"All {self.claim.adjective} cells must stay linked, by sides or corners.", 1.5)

    def affirm(self, at: Here) -> Clauses:
        at.scope.lazily(partial(_link_cuts, by_cell(self.claim, at.scope)))
        return []


def _link_cuts(members: Mapping[Cell, int], model: Model) -> Iterator[Clause]:
    """If two groups each keep a member, then so does a smallest wall between them."""
    present = {cell for cell, member in members.items() if member in model}
    groups = sorted(components(sorted(present), lambda cell: present.intersection(touching(cell))), key=len)
    for group in groups if len(groups) > 1 else ():
        other = groups[-2 if group is groups[-1] else -1][0]
        wall = _wall(members, group, other)
        yield [-members[group[0]], -members[other], *(members[cell] for cell in wall)]


def _wall(members: Mapping[Cell, int], group: list[Cell], other: Cell) -> list[Cell]:
    shore = {near for cell in group for near in touching(cell) if near in members}.difference(group)
    open_ = members.keys() - shore
    beyond = set(next(components([other], lambda cell: open_.intersection(touching(cell)))))
    return sorted(cell for cell in shore if not beyond.isdisjoint(touching(cell)))


class Adjoins(Claim):
    claim: Claim
    number: Number
    is_lazy = True

    def affirm(self, at: Here) -> Clauses:
        scope, wanted = at.scope, self.number.amount(at)
        if wanted is None:
            return []
        true = by_cell(self.claim, scope) | {at.cell: TRUE}
        room = {cell for cell, literal in true.items() if literal != FALSE}
        members = rooted_area(scope.board, at.cell, room, true, max(wanted.high, 0))
        scope.touched += members
        others = Count(scope.formula, [member for cell, member in members.items() if cell != at.cell])
        return [
            (members[at.cell],),
            *whole_area(members, true),
            *compare(scope.formula, others, Relation.EQUAL, wanted),
        ]


def linked(claim: Claim) -> Claim:
    """The cells where the claim holds are connected by sides or corners, or there are none."""
    return Linked(claim)


def adjoins(claim: Claim, number: Number) -> Claim:
    """So many other cells where the claim holds are connected to this one, whatever it is itself."""
    return Adjoins(claim, number)

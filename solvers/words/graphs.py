"""Cells that connect, or that close no ring."""

from collections.abc import Iterator, Mapping
from dataclasses import field
from functools import cached_property, partial
from itertools import product

from puzzles.graph import components
from puzzles.grid import Cell, touching
from puzzles.marks import Layer
from puzzles.verdicts import givens
from solvers.engine.connectivity import ConnectedCells
from solvers.engine.formula import TRUE, Clause, Clauses, Model
from solvers.language.scope import Here, Saying, Scope
from solvers.language.terms import Claim
from solvers.words.marks import shaded, unshaded
from solvers.words.patterns import forbid

_SHADES = {shaded.key: 1, unshaded.key: 0}


def by_cell(claim: Claim, scope: Scope) -> dict[Cell, int]:
    with scope.aside():
        return dict(zip(scope.puzzle.cells, claim.column(scope, ""), strict=True))


class Connected(Claim):
    claim: Claim
    say: str = field(compare=False)
    is_lazy = True

    @property
    def saying(self) -> Saying:
        return Saying(self.say or f"All {self.claim.adjective} cells must stay connected.", 1.5)

    @cached_property
    def _others_apart(self) -> Claim:
        return forbid(~self.claim, "##")

    def affirm(self, at: Here) -> Clauses:
        scope, shade = at.scope, _SHADES.get(self.claim.key)
        dense = scope.relies_on(self._others_apart) and min(scope.rows, scope.cols) > 1
        given = {} if dense or shade is None else scope.once(givens, lambda: givens(scope.puzzle))
        anchors = [spot[1:] for spot, value in given.items() if value == shade and spot.layer is Layer.SHADE]
        scope.lazily(ConnectedCells(scope.rows, scope.cols, by_cell(self.claim, scope), anchors, dense))
        return []


class ReachRim(Claim):
    claim: Claim
    is_lazy = True

    @property
    def saying(self) -> Saying:
        return Saying(f"All {self.claim.adjective} cells must stay connected to the edge of the grid.", 1.5)

    def affirm(self, at: Here) -> Clauses:
        # That is the same as all being connected, once the grid has a frame of such cells.
        rows, cols, members = at.scope.rows + 2, at.scope.cols + 2, by_cell(self.claim, at.scope)
        framed = {(r, c): members.get((r - 1, c - 1), TRUE) for r, c in product(range(rows), range(cols))}
        at.scope.lazily(ConnectedCells(rows, cols, framed, anchors=[(0, 0)]))
        return []


class NoRing(Claim):
    claim: Claim
    is_lazy = True

    @property
    def saying(self) -> Saying:
        rest = f"so all {(~self.claim).adjective} cells link to the edge, if only by corners"
        return Saying(f"The {self.claim.adjective} cells cannot close into a ring, {rest}.", 1.5)

    def affirm(self, at: Here) -> Clauses:
        others = by_cell(~self.claim, at.scope)
        at.scope.lazily(partial(_ring_cuts, others))
        # The cuts only find rings with other cells inside. Any other holds one of these smallest rings.
        rings = (ring for ring in map(touching, others) if all(cell in others for cell in ring))
        return [[others[cell] for cell in ring] for ring in rings]


def _ring_cuts(others: Mapping[Cell, int], model: Model) -> Iterator[Clause]:
    present = dict.fromkeys(cell for cell, other in others.items() if other in model)
    for wall in components(present, lambda cell: filter(present.__contains__, touching(cell))):
        ring = {other for cell in wall for other in touching(cell)}.difference(wall)
        if ring <= others.keys():
            yield [others[cell] for cell in ring]


def connected(claim: Claim, say: str = "") -> Claim:
    """The cells where the claim holds are connected, or there are none."""
    return Connected(claim, say)


def reach_rim(claim: Claim) -> Claim:
    """Each area of cells where the claim holds has one on the edge of the grid."""
    return ReachRim(claim)


def no_ring(claim: Claim) -> Claim:
    """The cells where the claim holds do not close round any cell. A 2x2 is no ring."""
    return NoRing(claim)

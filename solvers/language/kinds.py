"""Kinds of claim that words build on."""

from functools import cached_property
from operator import neg

from solvers.engine.formula import FALSE, Clauses
from solvers.language.node import Sense
from solvers.language.places import Sites
from solvers.language.scope import Here, Scope
from solvers.language.terms import Claim


class Field(Claim):
    """A claim whose literals for all cells are made at once. A word gives `make_table`."""

    own_reach = 0
    has_cheap_literal = True

    def make_table(self, scope: Scope, way: str) -> list[int]:
        """Its literal in each cell, in reading order. `way` is empty unless it senses that."""
        raise NotImplementedError

    @cached_property
    def turns(self) -> bool:
        return Sense.WAY in self.senses

    def literal(self, at: Here) -> int:
        scope, (r, c) = at.scope, at.cell
        if 0 <= r < scope.rows and 0 <= c < scope.cols:
            return scope.table(self, at.way if self.turns else "")[r * scope.cols + c]
        return FALSE

    def literals(self, at: Here, sites: Sites) -> list[int]:
        scope = at.scope
        if scope.is_scrap or sites.may_leave_grid:
            return super().literals(at, sites)
        if self.turns:
            return [scope.table(self, way)[r * scope.cols + c] for (r, c), way in sites.facings(at)]
        table, cols = scope.table(self), scope.cols
        return [table[r * cols + c] for r, c in sites.cells(at)]

    def in_bulk(self, at: Here, sites: Sites, is_true: bool) -> Clauses:
        literals = self.literals(at, sites)
        return list(zip(literals if is_true else map(neg, literals)))

    def column(self, scope: Scope, way: str) -> list[int]:
        return scope.table(self, way if self.turns else "")


class Named(Field):
    """Another claim as a field. A stencil does not look inside it, so it may read clues, and be constant in places."""

    claim: Claim

    @cached_property
    def reach(self) -> float:
        return 0

    def make_table(self, scope: Scope, way: str) -> list[int]:
        return self.claim.column(scope, way)


class Plain(Claim):
    """A claim whose clauses have no variables of their own but those of counts. A word gives `affirm`."""

    def define(self, at: Here) -> int:
        with at.scope.formula.naming():
            return at.scope.formula.holds(self.affirm(at))


class Whole(Claim):
    """A claim about the whole grid that gives reasons of its own. A word gives `state`."""

    is_lazy = True

    def affirm(self, at: Here) -> Clauses:
        switch = at.scope.formula.new()
        with at.scope.board.guarded(switch), at.scope.aside():
            self.state(at.in_doubt())
        return [(switch,)]

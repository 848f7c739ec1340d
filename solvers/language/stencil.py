"""Encodes a local claim once, on a scrap of grid, and stamps the clauses wherever the surroundings are alike.

Reading a tree costs some tens of microseconds, and stamping about two.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from operator import neg
from typing import NamedTuple

from puzzles.clues import Clue
from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, TRUE, Clause, Clauses, Formula
from solvers.engine.templates import pickers
from solvers.language.node import Sense
from solvers.language.scope import BLANK_GENRE, Here, Scope, Site, Tabled
from solvers.language.terms import Claim

_MOST_REACH = 3
_MOST_KEPT = 2000  # stencils for one claim, which differ by the clue's values

_Margins = tuple[int, int]
"""How many rows or columns lie before a cell and after it, as far as a claim looks."""


@lru_cache(maxsize=64)
def _margins(size: int, reach: int) -> dict[int, _Margins]:
    return {index: (min(index, reach), min(size - 1 - index, reach)) for index in range(-1, size + 1)}


class _Tracer(Scope):
    """Hands out a new variable for each cell of each field that is read, and remembers which it was."""

    is_scrap = True

    def __init__(self, rows: int, cols: int) -> None:
        super().__init__(Board(Formula(explaining=True), Puzzle(BLANK_GENRE, rows, cols)))
        self.sources: dict[int, tuple[Tabled, str, Cell]] = {}
        self.musts: list[Sequence[Cell]] = []

    def make_table(self, field: Tabled, way: str) -> list[int]:
        variables = self.formula.news(self.rows * self.cols)
        self.sources |= {each: (field, way, cell) for each, cell in zip(variables, self.puzzle.cells, strict=True)}
        return list(variables)

    def must_visit(self, nodes: Sequence[Cell]) -> None:
        self.musts.append(nodes)


class _Source(NamedTuple):
    field: Tabled
    way: str
    down: int
    across: int


class _Stencil:
    """Each clause picks from a row of literals: the fields' and the stencil's own, then TRUE, then all negated."""

    def __init__(self, claim: Claim, rows: _Margins, cols: _Margins, at: Here) -> None:
        top, left = origin = rows[0], cols[0]
        tracer, clue = _Tracer(sum(rows) + 1, sum(cols) + 1), at.site.clue
        site = Site((), clue and Clue(clue.type, (origin,), clue.values, clue.directions))
        clauses = _tidied(claim.affirm(Here(tracer, origin, at.way, site, {}, at.certain)))
        definitions = tracer.formula.definitions[1:]
        used = sorted({abs(literal) for clause in (*clauses, *definitions) for literal in clause} - {TRUE})
        read = [each for each in used if each in tracer.sources]
        row = [*read, *(each for each in used if each not in tracer.sources), TRUE]
        self.sources = [
            _Source(field, way, r - top, c - left) for field, way, (r, c) in map(tracer.sources.__getitem__, read)
        ]
        self.own = len(used) - len(read)
        self.clauses, self.definitions = pickers(clauses, row), pickers(definitions, row)
        self.musts = [[(r - top, c - left) for r, c in nodes] for nodes in tracer.musts]
        self.touched = [(r - top, c - left) for r, c in tracer.touched]


def _tidied(clauses: Iterable[Clause]) -> Clauses:
    """Without constants, and without the clauses that are always true or that a shorter one implies."""
    kept: list[frozenset[int]] = []
    for literals in sorted((frozenset(clause) - {FALSE} for clause in clauses), key=len):
        is_empty_talk = TRUE in literals or any(-literal in literals for literal in literals)
        if not (is_empty_talk or any(shorter <= literals for shorter in kept)):
            kept.append(literals)
    return [sorted(literals, key=abs) or [FALSE] for literals in kept]


class Stamp:
    """A local claim's stencils, one for each kind of surroundings."""

    def __init__(self, claim: Claim) -> None:
        self._claim, self._reach = claim, int(claim.reach)
        self._turns, self._reads_clue = Sense.WAY in claim.senses, Sense.SITE in claim.senses
        self._stencils: dict[object, _Stencil] = {}
        self._fields: dict[tuple[Tabled, str], None] = {}
        self.is_plain = True
        """So far its clauses have been all that it made, and of the fields' literals alone."""

    @classmethod
    def of(cls, claim: Claim) -> "Stamp | None":
        return cls(claim) if claim.reach <= _MOST_REACH and Sense.NAME not in claim.senses else None

    def clauses(self, places: Sequence[Here]) -> Clauses:
        if not places:
            return []
        scope = places[0].scope
        row_margins, col_margins = _margins(scope.rows, self._reach), _margins(scope.cols, self._reach)
        out: Clauses = []
        fitted: dict[_Stencil, list[tuple[list[int], int]]] = scope.once(self, dict)
        for at in places:
            r, c = at.cell
            stencil = self._stencil(at, row_margins[r], col_margins[c])
            if stencil not in fitted:
                scope.formula.check_limits()
                fitted[stencil] = [
                    (scope.table(f, way), down * scope.cols + across) for f, way, down, across in stencil.sources
                ]
            index = r * scope.cols + c
            row = [table[index + shift] for table, shift in fitted[stencil]]
            if stencil.own:
                row += scope.formula.news(stencil.own)
            row = [*row, TRUE, *map(neg, row), FALSE]
            out += [pick(row) for pick in stencil.clauses]
            if stencil.own:
                scope.formula.definitions += [pick(row) for pick in stencil.definitions]
            for offsets in stencil.musts:
                scope.must_visit([(r + down, c + across) for down, across in offsets])
            if scope.explaining:
                scope.touched += [(r + down, c + across) for down, across in stencil.touched]
        return out

    def tables(self, scope: Scope) -> list[list[int]]:
        """All that its stencils so far read."""
        return [scope.table(field, way) for field, way in self._fields]

    def _stencil(self, at: Here, rows: _Margins, cols: _Margins) -> _Stencil:
        clue = at.site.clue if self._reads_clue else None
        key = rows, cols, self._turns and at.way, at.certain, clue and (clue.type, clue.values, clue.directions)
        stencil = self._stencils.get(key)
        if stencil is None:
            if len(self._stencils) > _MOST_KEPT:
                self._stencils.clear()
            stencil = self._stencils[key] = _Stencil(self._claim, rows, cols, at)
            self.is_plain &= not (stencil.own or stencil.musts)
            self._fields.update(dict.fromkeys(source[:2] for source in stencil.sources))
        return stencil


class Stamped(Claim):
    """The same claim. It is quicker where a word reads it at many cells."""

    claim: Claim

    @cached_property
    def _stamp(self) -> Stamp | None:
        return Stamp.of(self.claim)

    def affirm(self, at: Here) -> Clauses:
        return self._stamp.clauses([at]) if self._stamp else self.claim.affirm(at)

    def define(self, at: Here) -> int:
        if self._stamp:
            clauses = self._stamp.clauses([at.in_doubt()])
            if self._stamp.is_plain:
                return at.scope.formula.holds(clauses)
        return self.claim.literal(at)

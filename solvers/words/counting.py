"""Words that count and add."""

from dataclasses import field
from functools import cached_property

from puzzles.grid import STEPS
from solvers.encodings.amounts import Amount, Count, Ladder, Streak
from solvers.encodings.comparisons import Relation, compare
from solvers.encodings.sight import runs_total
from solvers.encodings.sums import add
from solvers.engine.formula import FALSE, Clauses, equal, unit
from solvers.language.kinds import Named, Plain, Whole
from solvers.language.node import Sense
from solvers.language.places import Sites
from solvers.language.scope import Here, Saying, Scope
from solvers.language.terms import Claim, Claims, ClaimsOver, Number, Numbers, NumbersOver
from solvers.words.around import Region


class Some(Claim):
    claims: Claims
    own_reach = 0

    def define(self, at: Here) -> int:
        return at.scope.formula.any_of(self.claims.literals(at))

    def column(self, scope: Scope, way: str) -> list[int]:
        if not (isinstance(self.claims, ClaimsOver) and isinstance(self.claims.sites, Region)):
            return super().column(scope, way)
        start, puzzle = Here.start(scope.board).in_doubt(), scope.puzzle
        shared = [self.literal(start.moved(cells[0], way or "e")) for cells in puzzle.regions]
        return [shared[puzzle.region_of[cell]] if cell in puzzle.region_of else FALSE for cell in puzzle.cells]

    def affirm(self, at: Here) -> Clauses:
        return [self.claims.literals(at) or (FALSE,)]

    def deny(self, at: Here) -> Clauses:
        return [clause for literal in self.claims.literals(at) for clause in unit(-literal)]


class Alike(Plain):
    claims: Claims
    own_reach = 0

    def affirm(self, at: Here) -> Clauses:
        literals = self.claims.literals(at)
        return [clause for other in literals[1:] for clause in equal(literals[0], other)]


class CountOf(Number):
    claims: Claims
    own_reach = 0
    is_always_there = True

    def equal_to(self, at: Here, value: int) -> Clauses:
        return at.scope.formula.exactly(self.claims.literals(at), value)

    def amount(self, at: Here) -> Amount:
        return Count(at.scope.formula, self.claims.literals(at))


class Total(Number):
    numbers: Numbers
    own_reach = 0
    is_always_there = True

    def amount(self, at: Here) -> Amount | None:
        amounts = self.numbers.amounts(at)
        known = [amount for amount in amounts if amount is not None]
        return add(at.scope.formula, known) if len(known) == len(amounts) else None

    def equal_to(self, at: Here, value: int) -> Clauses:
        numbers, formula = self.numbers, at.scope.formula
        if formula.takes_bounds and isinstance(numbers, NumbersOver) and isinstance(run := numbers.number, Run):
            sights = [run.sight(here, max(value + 1, 0)) for here in numbers.sites.visit(at)]
            return runs_total(formula, sights, value)
        return super().equal_to(at, value)


class Run(Number):
    claim: Claim
    sites: Sites
    is_always_there = True

    def amount(self, at: Here) -> Amount:
        scope, cells = at.scope, self.sites.cells(at)
        read = scope.touching(cells) if scope.explaining else cells
        if self._is_plain:
            table, cols = scope.table(self._field, at.way if self._field.turns else ""), scope.cols
            literals = (table[r * cols + c] for r, c in read)
        else:
            literals = (self.claim.literal(at.moved(cell, at.way)) for cell in read)
        return Streak(scope.formula, len(cells), literals)

    def equal_to(self, at: Here, value: int) -> Clauses:
        if not at.scope.formula.takes_bounds:
            return super().equal_to(at, value)
        return runs_total(at.scope.formula, [self.sight(at, max(value + 1, 0))], value)

    def sight(self, at: Here, most: int) -> list[int]:
        """The claim's literals at the first so many cells."""
        scope, cells = at.scope, self.sites.cells(at)[:most]
        if not self._is_plain:
            return [self.claim.literal(at.moved(cell, at.way)) for cell in cells]
        table, cols = scope.table(self._field, at.way if self._field.turns else ""), scope.cols
        return [table[r * cols + c] for r, c in cells]

    @cached_property
    def _is_plain(self) -> bool:
        return not self.claim.senses & (Sense.SITE | Sense.NAME)

    @cached_property
    def _field(self) -> Named:
        return Named(self.claim)


class AllEqual(Whole):
    number: Number
    sites: Sites
    told: Saying = field(compare=False)
    fact: tuple[str, str] = field(compare=False)

    def state(self, at: Here) -> None:
        scope, places = at.scope, self.sites.visit(at)
        if len(places) < 2:
            return
        with scope.aside():
            amounts = [(here, amount) for here in places if (amount := self.number.amount(here)) is not None]
        shared = Ladder.free(scope.formula, min((amount.high for _, amount in amounts), default=0))
        for here, amount in amounts:
            scope.give(compare(scope.formula, amount, Relation.EQUAL, shared), self.told, here.site.cells)
        for count in range(shared.high + 1) if scope.explaining else ():
            key, text = (template.format(n=count, s="s" * (count != 1)) for template in self.fact)
            scope.board.fact(key, shared.equals(count), text)


class Reaches(Named):
    through: Claim

    @cached_property
    def senses(self) -> Sense:
        return self.claim.senses | self.through.senses | Sense.WAY

    def make_table(self, scope: Scope, way: str) -> list[int]:
        both, cells, cols = scope.formula.both, scope.puzzle.cells, scope.cols
        targets, through, reached = self.claim.column(scope, way), self.through.column(scope, way), [FALSE] * len(cells)
        down, across = STEPS[way]
        # From the far end back, so that each cell builds on the next.
        for index in reversed(range(len(cells))) if way in "es" else range(len(cells)):
            r, c = cells[index][0] + down, cells[index][1] + across
            if 0 <= r < scope.rows and 0 <= c < cols:
                reached[index] = both(through[index], -both(-targets[r * cols + c], -reached[r * cols + c]))
        return reached


def some(claims: Claims) -> Claim:
    return Some(claims)


def alike(claims: Claims) -> Claim:
    """All are true, or none."""
    return Alike(claims)


def count(claims: Claims) -> Number:
    return CountOf(claims)


def total(numbers: Numbers) -> Number:
    return Total(numbers)


def run(claim: Claim, sites: Sites) -> Number:
    """At how many of the cells the claim holds, before the first at which it does not."""
    return Run(claim, sites)


def all_equal(number: Number, sites: Sites, say: Saying, fact: tuple[str, str]) -> Claim:
    """A number that is never negative is the same at every site. `fact` is a key and a text for hints to tell it by."""
    return AllEqual(number, sites, say, fact)


def reaches(target: Claim, through: Claim) -> Claim:
    """Going straight on, out of cells where `through` holds, one comes to a cell where `target` does."""
    return Reaches(target, through)

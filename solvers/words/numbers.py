"""Words that make numbers of claims and of other numbers."""

from collections.abc import Callable, Sequence
from functools import reduce

from solvers.encodings.amounts import Amount, Choice, Ladder, constant, tabulated
from solvers.engine.formula import FALSE, TRUE
from solvers.language.places import Sites
from solvers.language.scope import Here
from solvers.language.terms import ABSENT, Claim, Computed, Number, Numbers, as_number


def present(amounts: Sequence[Amount | None]) -> list[Amount]:
    return [amount for amount in amounts if amount is not None and amount is not ABSENT]


class Either(Number):
    condition: Claim
    then: Number
    otherwise: Number
    own_reach = 0

    def amount(self, at: Here) -> Amount | None:
        formula, condition = at.scope.formula, self.condition.literal(at)
        if condition in (TRUE, FALSE):
            return (self.then if condition == TRUE else self.otherwise).amount(at)
        then, otherwise = self.then.amount(at), self.otherwise.amount(at)
        if then is None or otherwise is None:
            return None
        low, high = min(then.low, otherwise.low), max(then.high, otherwise.high)
        rungs = (
            formula.any_of((formula.both(condition, then.at_least(k)), formula.both(-condition, otherwise.at_least(k))))
            for k in range(low + 1, high + 1)
        )
        return Ladder(formula, high, rungs, low)


class Folded(Number):
    function: Callable[[int, int], int]
    numbers: Numbers

    def amount(self, at: Here) -> Amount | None:
        amounts, formula = self.numbers.amounts(at), at.scope.formula
        if any(amount is None for amount in amounts):
            return None
        known = present(amounts)
        return reduce(lambda a, b: tabulated(formula, self.function, a, b), known) if known else ABSENT


class Listed(Numbers):
    items: tuple[Number, ...]
    own_reach = 0

    def amounts(self, at: Here) -> Sequence[Amount | None]:
        return [item.amount(at) for item in self.items]


class Position(Number):
    axis: int

    def amount(self, at: Here) -> Amount:
        return constant(at.cell[self.axis] + 1)


class Secret(Number):
    name: str
    low: int
    high: int
    shared: bool  # one for the whole grid, and not one for each cell

    def amount(self, at: Here) -> Amount:
        scope, cells = at.scope, () if self.shared else (at.cell,)

        def make() -> Amount:
            choice = Choice.free(scope.formula, range(self.low, self.high + 1))
            name = self.name.replace("{", "{{").replace("}", "}}") + (" at {at}" if cells else "")
            for number, literal in choice.options().items() if scope.explaining else ():
                scope.board.fact(f"{name}={number}", literal, f"the {name} is {number}", cells)
            return choice

        return scope.once((self.key, *cells), make)


class FirstWhere(Number):
    claim: Claim
    number: Number
    sites: Sites

    def amount(self, at: Here) -> Amount | None:
        formula, none_yet, cases = at.scope.formula, TRUE, dict[int, list[int]]()
        for here in self.sites.visit(at):
            at.scope.touched.append(here.cell)
            true = self.claim.literal(here)
            if (first := formula.both(none_yet, true)) != FALSE:
                if (amount := self.number.amount(here)) is None:
                    return None
                for value, literal in amount.options().items():
                    cases.setdefault(value, []).append(formula.both(first, literal))
            none_yet = formula.both(none_yet, -true)
        cases.setdefault(0, []).append(none_yet)
        return Choice(formula, {value: formula.any_of(literals) for value, literals in sorted(cases.items())})


def _gap(a: int, b: int) -> int:
    return abs(a - b)


row_number, column_number = Position(0), Position(1)
"""From 1."""


def either(condition: Claim, then: Number | int, otherwise: Number | int = 0) -> Number:
    return Either(condition, as_number(then), as_number(otherwise))


def gap(first: Number, second: Number | int) -> Number:
    """How far apart they are."""
    return Computed(_gap, first, as_number(second))


def folded(function: Callable[[int, int], int], numbers: Numbers) -> Number:
    """With `max`, the largest; with `mul`, the product."""
    return Folded(function, numbers)


def listing(*numbers: Number | int) -> Numbers:
    return Listed(tuple(map(as_number, numbers)))


def secret(name: str, low: int, high: int, shared: bool = False) -> Number:
    """A number that nobody draws, and that hints may name: one in each cell, or one that all share."""
    return Secret(name, low, high, shared)


def first_where(claim: Claim, number: Number, sites: Sites) -> Number:
    """The number at the first of the sites where the claim holds, or 0 if there is none."""
    return FirstWhere(claim, number, sites)

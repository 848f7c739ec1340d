"""Digits, and numbers that may not repeat."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import field
from functools import cached_property

from puzzles.grid import Cell
from solvers.encodings.amounts import Amount, Choice, Count
from solvers.encodings.sums import places_by_value
from solvers.engine.answer import OTHER
from solvers.engine.formula import FALSE, TRUE, Clauses, Formula
from solvers.language.kinds import Whole
from solvers.language.places import Sites
from solvers.language.scope import Here, Saying, Scope
from solvers.language.terms import ABSENT, ALWAYS, Claim, Number, Numbers, as_number
from solvers.words.areas import block, count_in
from solvers.words.numbers import present
from solvers.words.sites import CELLS

_BLOCK_SIZE = count_in(block, ALWAYS)


class _Digits:
    """The digit of each cell that takes one."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self.allowed: dict[Cell, range] = {}
        """A proof leaves out the digits that the survey found impossible."""

    @classmethod
    def of(cls, scope: Scope) -> "_Digits":
        return scope.once(cls, lambda: cls(scope))

    @cached_property
    def amounts(self) -> dict[Cell, Amount]:
        """Ask only after the survey."""
        board, formula, amounts = self._scope.board, self._scope.formula, dict[Cell, Amount]()
        for cell in board.puzzle.cells:
            formula.check_limits()
            allowed = self.allowed.get(cell, [0])
            if len(allowed) == 1:
                board.digits[cell] = {allowed[0]: TRUE}
            else:
                board.offer_digits(cell, allowed)
            if cell in self.allowed:
                amounts[cell] = Choice(formula, dict(board.digits[cell]))
            if board.explaining:  # a drawing may hold some other digit, which `fill` alone forbids
                board.digits[cell][OTHER] = formula.new()
        return amounts


class Digit(Number):
    is_surveyed = True

    def amount(self, at: Here) -> Amount | None:
        if at.scope.puzzle.genre.shows_sizes:
            return _BLOCK_SIZE.amount(at)
        return _Digits.of(at.scope).amounts.get(at.cell, ABSENT)

    def amounts(self, at: Here, sites: Sites) -> list[Amount | None]:
        if at.scope.puzzle.genre.shows_sizes:
            return super().amounts(at, sites)
        digits = _Digits.of(at.scope).amounts
        return [digits.get(cell, ABSENT) for cell in sites.cells(at)]

    def survey_bounds(self, at: Here, low: int, high: int) -> None:
        allowed = _Digits.of(at.scope).allowed
        if at.cell in allowed and not at.scope.explaining:
            before = allowed[at.cell]
            allowed[at.cell] = range(max(low, before.start), min(high + 1, before.stop)) or before


class Fill(Whole):
    low: Number
    high: Number
    blank: Claim
    says: tuple[str, str] = field(compare=False)
    is_surveyed = True

    def survey(self, at: Here) -> None:
        blanks = zip(at.scope.puzzle.cells, self.blank.column(at.scope, ""), strict=True)
        _Digits.of(at.scope).allowed = dict.fromkeys(
            (cell for cell, blank in blanks if blank != TRUE), self._allowed(at)
        )

    def state(self, at: Here) -> None:
        scope, allowed, filled = at.scope, self._allowed(at), _Digits.of(at.scope).amounts
        for cell, digits in scope.board.digits.items() if scope.explaining else ():
            text = self.says[cell not in filled].replace("{range}", f"{allowed[0]} to {allowed[-1]}")
            scope.give([(-digits[OTHER],)], Saying(text, 0.2, obvious=True), (cell,))

    def _allowed(self, at: Here) -> range:
        low, high = self.low.amount(at), self.high.amount(at)
        assert low
        assert high
        return range(low.low, high.high + 1)


class Distinct(Claim):
    numbers: Numbers

    def define(self, at: Here) -> int:
        formula = at.scope.formula
        places = places_by_value(present(self.numbers.amounts(at))).values()
        return formula.all_of([-Count(formula, literals).at_least(2) for literals in places])

    def affirm(self, at: Here) -> Clauses:
        scope, amounts = at.scope, present(self.numbers.amounts(at))
        choices = [amount for amount in amounts if isinstance(amount, Choice)]
        if at.certain and len(choices) == len(amounts) > 1:
            if not scope.explaining and set.intersection(*(choice.houses for choice in choices)):
                return []
            house = scope.formula.new()
            for choice in choices:
                choice.houses.add(house)
        places = places_by_value(amounts)
        clauses = [clause for literals in places.values() for clause in scope.formula.at_most(literals, 1)]
        # With as many values as numbers, each is needed.
        return [*clauses, *places.values()] if len(places) == len(amounts) else clauses


class NoRepeats(Whole):
    number: Number
    among: Claim
    sites: Sites
    say: str = field(compare=False)

    def state(self, at: Here) -> None:
        scope, among = at.scope, dict(zip(at.scope.puzzle.cells, self.among.column(at.scope, ""), strict=True))
        amounts = dict(zip(among, self.number.amounts(at, CELLS), strict=True))
        options = {cell: each.options() for cell, each in amounts.items() if each is not None and each is not ABSENT}
        for here in self.sites.visit(at):
            alike = defaultdict(list)
            for cell in here.site.cells:
                for value in options.get(cell, ()):
                    alike[value].append(cell)
            for value, cells in alike.items():
                if len(cells) > 1:
                    counted = [scope.formula.both(among[cell], options[cell][value]) for cell in cells]
                    scope.give(scope.formula.at_most(counted, 1), Saying(self.say.replace("{n}", str(value))), cells)


class _Skyline(Count):
    def __init__(self, formula: Formula, heights: Sequence[Amount]) -> None:
        super().__init__(formula, _visible(formula, heights))
        self._heights = heights

    def between(self, low: int, high: int) -> Clauses:
        # A tall building near the front leaves too few taller ones to be seen behind it.
        limits = enumerate(self._heights, max(height.high for height in self._heights) - low + 1)
        too_tall = [(-is_,) for limit, each in limits for height, is_ in each.options().items() if height > limit]
        return super().between(low, high) + too_tall


def _visible(formula: Formula, buildings: Sequence[Amount]) -> list[int]:
    visible = list(formula.news(len(buildings)))
    heights = sorted({height for building in buildings for height in building.options()}, reverse=True)
    reached = dict.fromkeys(heights, FALSE)  # true if some building so far is at least that tall
    for building, seen in zip(buildings, visible, strict=True):
        options, taller = building.options(), FALSE
        for height, literal in options.items():
            formula.definitions += (-literal, reached[height], seen), (-literal, -reached[height], -seen)
        for height in heights if seen != visible[-1] else ():  # nothing stands behind the last
            taller = reached[height] = formula.any_of((reached[height], taller, options.get(height, FALSE)))
    return visible


class Records(Number):
    numbers: Numbers

    def amount(self, at: Here) -> Amount:
        heights = present(self.numbers.amounts(at))
        return _Skyline(at.scope.formula, heights) if heights else Count(at.scope.formula, [])


digit = Digit()


def fill(low: Number | int, high: Number | int, blank: Claim, says: tuple[str, str]) -> Claim:
    """Every cell holds a digit in this range, but those that the puzzle makes `blank`. `says` words each case."""
    return Fill(as_number(low), as_number(high), blank, says)


def distinct(numbers: Numbers) -> Claim:
    return Distinct(numbers)


def no_repeats(number: Number, among: Claim, sites: Sites, say: str) -> Claim:
    """In each site, no value comes twice among the cells where the claim holds. Each value is a reason of its own."""
    return NoRepeats(number, among, sites, say)


def records(numbers: Numbers) -> Number:
    """How many are greater than all those before them."""
    return Records(numbers)

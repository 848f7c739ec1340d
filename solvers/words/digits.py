"""Digits, and numbers that may not repeat."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from functools import cached_property
from itertools import filterfalse, repeat

from puzzles.grid import Cell
from solvers.encodings.amounts import Amount, Choice, Count, House, share_a_house
from solvers.encodings.sums import places_by_value
from solvers.engine.answer import OTHER
from solvers.engine.formula import FALSE, TRUE, Clauses, Formula
from solvers.language.kinds import Whole
from solvers.language.places import Sites
from solvers.language.scope import Here, Saying, Scope
from solvers.language.terms import ABSENT, ALWAYS, Claim, Number, Numbers, NumbersOver, as_number
from solvers.words.areas import block, count_in
from solvers.words.numbers import present
from solvers.words.ranks import MarkAmong
from solvers.words.sites import CELLS

_ONLY_0 = range(1)
_BLOCK_SIZE = count_in(block, ALWAYS)


class _Digits:
    """The digit of each cell that takes one."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self.span = range(0)
        self.allowed: dict[Cell, range] = {}
        """A proof leaves out the digits that the survey found impossible."""
        self.apart: list[Sequence[Cell]] = []
        """Groups of cells that the survey found to differ."""

    @classmethod
    def of(cls, scope: Scope) -> "_Digits":
        return scope.once(cls, lambda: cls(scope))

    @cached_property
    def amounts(self) -> dict[Cell, Amount]:
        """Ask only after the survey."""
        board, formula, amounts = self._scope.board, self._scope.formula, dict[Cell, Amount]()
        printed = {cell: allowed[0] for cell, allowed in self.allowed.items() if len(allowed) == 1}
        seen = self._seen(printed)
        for cell in board.puzzle.cells:
            allowed = self.allowed.get(cell, _ONLY_0)
            if len(allowed) == 1:
                options = board.digits[cell] = {allowed[0]: TRUE}
            else:
                formula.check_limits()
                unseen = list(filterfalse(seen[cell].__contains__, allowed)) if cell in seen else allowed
                options = board.offer_digits(cell, unseen or allowed)
            if allowed is not _ONLY_0:
                amounts[cell] = Choice(formula, dict(options), self.span)
            if board.explaining:  # a drawing may hold some other digit, which `fill` alone forbids
                board.digits[cell][OTHER] = formula.new()
        return amounts

    def _seen(self, printed: Mapping[Cell, int]) -> Mapping[Cell, set[int]]:
        """For each cell, the printed digits from which it must differ."""
        seen: defaultdict[Cell, set[int]] = defaultdict(set)
        for cells in self.apart if printed else ():
            digits = {printed[cell] for cell in cells if cell in printed}
            for cell in cells if digits else ():
                seen[cell] |= digits
        return seen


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

    def column(self, scope: Scope, way: str) -> Sequence[Amount | None]:
        return self.amounts(Here.start(scope.board).in_doubt(), CELLS)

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
        digits = _Digits.of(at.scope)
        digits.span = self._allowed(at)
        digits.allowed = dict.fromkeys((cell for cell, blank in blanks if blank != TRUE), digits.span)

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

    def survey(self, at: Here) -> None:
        numbers = self.numbers
        if isinstance(numbers, NumbersOver) and isinstance(numbers.number, Digit) and _is_for_good(at):
            _Digits.of(at.scope).apart.append(numbers.sites.cells(at))

    def affirm(self, at: Here) -> Clauses:
        formula, amounts = at.scope.formula, present(self.numbers.amounts(at))
        if len(amounts) < 2 or (_is_for_good(at) and share_a_house(amounts)):
            return []
        choices = [amount for amount in amounts if isinstance(amount, Choice)]
        places = places_by_value(amounts)
        # With as many values as numbers, each is needed. With fewer, a search would take for ever to give up.
        is_full = len(places) == len(amounts)
        needed: Clauses = [(FALSE,)] if len(places) < len(amounts) else list(places.values()) if is_full else []
        if at.certain and len(choices) == len(amounts):
            house = House(dict.fromkeys(choices), sum(places) if is_full else None)
            formula.holders.append(house.members)
            for choice in choices:
                choice.houses.append(house)
        contested = [literals for literals in places.values() if len(literals) > 1]
        if _is_for_good(at):
            formula.exclude(contested)
            return needed
        return [*(clause for literals in contested for clause in formula.at_most(literals, 1)), *needed]


def _is_for_good(at: Here) -> bool:
    """Nothing can switch off what is stated here."""
    return at.certain and not at.scope.explaining and not at.scope.board.switches


class NoRepeats(Whole):
    number: Number
    among: Claim
    sites: Sites
    say: str = field(compare=False)

    def state(self, at: Here) -> None:
        scope, among = at.scope, dict(zip(at.scope.puzzle.cells, self.among.column(at.scope, ""), strict=True))
        amounts = dict(zip(among, self.number.amounts(at, CELLS), strict=True))
        known = {cell: each for cell, each in amounts.items() if each is not None and each is not ABSENT}
        printed = {cell: each.low for cell, each in known.items() if each.low == each.high}
        if len(printed) == len(known) and not scope.explaining:
            lines = (filter(printed.__contains__, here.site.cells) for here in self.sites.visit(at))
            scope.give(_apart(lines, printed, among), self.saying)
            return
        options = {cell: each.options() for cell, each in known.items()}
        for here in self.sites.visit(at):
            alike = defaultdict(list)
            for cell in here.site.cells:
                for value in options.get(cell, ()):
                    alike[value].append(cell)
            for value, cells in alike.items():
                if len(cells) > 1:
                    counted = [scope.formula.both(among[cell], options[cell][value]) for cell in cells]
                    scope.give(scope.formula.at_most(counted, 1), self._saying_of(value), cells)

    def _saying_of(self, value: int) -> Saying:
        """That a digit or letter that the solver writes strikes out its like is bookkeeping."""
        text = self.say.replace("{n}", str(value))
        return Saying(text, 0.5, obvious=True) if isinstance(self.number, Digit | MarkAmong) else Saying(text)


def _apart(lines: Iterable[Iterable[Cell]], printed: Mapping[Cell, int], among: Mapping[Cell, int]) -> Clauses:
    """Of two cells in a line that show one number, at most one counts."""
    clauses: Clauses = []
    for cells in lines:
        earlier: dict[int, list[int]] = {}
        for cell in cells:
            if (alike := earlier.get(printed[cell])) is None:
                earlier[printed[cell]] = [-among[cell]]
            else:
                clauses += zip(alike, repeat(-among[cell]))
                alike.append(-among[cell])
    return clauses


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


def digit_options(scope: Scope) -> dict[Cell, Mapping[int, int]]:
    """For each cell, the literal of each digit that it may hold."""
    amounts = zip(scope.puzzle.cells, digit.column(scope, ""), strict=True)
    return {cell: amount.options() if amount and amount is not ABSENT else {} for cell, amount in amounts}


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

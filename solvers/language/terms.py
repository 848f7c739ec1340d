"""Claims and numbers, and what the operators build from them. They refer to each other, so they share a module."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from operator import floordiv, mod, mul, neg
from typing import ClassVar, overload

from puzzles.errors import InputError
from solvers.encodings.amounts import Amount, Constant, Count, constant, tabulated
from solvers.encodings.comparisons import Relation, compare, comparison_literal, denial
from solvers.encodings.sums import add, multiply
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, TRUE, Clauses, unit
from solvers.language.columns import shifted
from solvers.language.node import Node, Sense
from solvers.language.places import Place, Sites
from solvers.language.scope import Here, Saying, Scope, Site

ABSENT = Constant(0)
"""The number of a cell that has none. It adds nothing to a sum, and the only comparison that it passes is `!=`."""

_NEVER = (FALSE,)
_EQUAL = Relation.EQUAL
_PLAIN_SAYING = Saying("The rule has to hold.")


class Claim(Node):
    """Something that is true or false of an answer. A word gives `define`, `affirm` or both."""

    def define(self, at: Here) -> int:
        """A literal that is true exactly when the claim is."""
        raise InputError(f"A rule can demand {type(self).__name__}, but cannot deny it or test for it. Reword it.")

    def affirm(self, at: Here) -> Clauses:
        """Clauses that can be satisfied exactly when the claim is true. They may have variables of their own."""
        return unit(self.literal(at))

    def deny(self, at: Here) -> Clauses:
        return unit(-self.literal(at))

    def in_bulk(self, at: Here, sites: Sites, is_true: bool) -> Clauses | None:
        """For a proof: affirms or denies it at all these sites on the grid, if it knows a quicker way than stamps."""
        return None

    def survey(self, at: Here) -> None:
        """Record what the claim makes certain, for other words to prune by."""

    def check(self, at: Here) -> None:
        """Raise `InputError` if the puzzle's clues make no sense under it."""

    def state(self, at: Here) -> None:
        """Give the claim as the reasons that hints and diagnoses cite."""
        at.scope.give(self.affirm(at), self.saying)

    @property
    def saying(self) -> Saying:
        return _PLAIN_SAYING

    @cached_property
    def has_cheap_literal(self) -> bool:
        """It needs no variable beyond those that exist anyway."""
        return False

    @property
    def adjective(self) -> str:
        """What a cell is if this is true there."""
        return "marked"

    @cached_property
    def states(self) -> frozenset[str]:
        return frozenset([self.key])

    def literal(self, at: Here) -> int:
        """`define`, once for each place."""
        if self._is_shared is None:
            return self.define(at)
        key, made = (self.key, at.cell, self._is_shared and at.way), at.scope.made
        if key not in made:
            made[key] = self.define(at)
        literal: int = made[key]
        return literal

    @cached_property
    def _is_shared(self) -> bool | None:
        """None if it is not; else whether the way matters."""
        return None if self.senses & (Sense.SITE | Sense.NAME) else Sense.WAY in self.senses

    def literals(self, at: Here, sites: Sites) -> list[int]:
        return [self.literal(here) for here in sites.visit(at)]

    def column(self, scope: Scope, way: str) -> list[int]:
        """Its literal in every cell, in reading order."""
        return [self.literal(Here(scope, cell, way or "e", Site(), {}, certain=False)) for cell in scope.puzzle.cells]

    def check_puzzle(self, board: Board) -> None:
        if type(self).check is not Claim.check:
            self.check(Here.start(board))

    def survey_board(self, board: Board) -> None:
        if self.needs_survey:
            self.survey(Here.start(board))

    def encode(self, board: Board) -> None:
        board.source = self
        self.state(Here.start(board))

    def __bool__(self) -> bool:
        raise TypeError("a claim has no truth while the tree is built: use &, | and ~")

    def __invert__(self) -> "Claim":
        return Not(self)

    def __and__(self, other: "Claim") -> "Claim":
        return all_of([self, other])

    def __or__(self, other: "Claim") -> "Claim":
        return any_of([self, other])

    def __xor__(self, other: "Claim") -> "Claim":
        return (self | other) & (~self | ~other)

    @overload
    def __getitem__(self, where: Place) -> "Claim": ...
    @overload
    def __getitem__(self, where: Sites) -> "Claims": ...
    def __getitem__(self, where: Place | Sites) -> "Claim | Claims":
        return ClaimAt(self, where) if isinstance(where, Place) else ClaimsOver(self, where)


class Not(Claim):
    claim: Claim
    own_reach = 0

    @property
    def adjective(self) -> str:
        return f"un{self.claim.adjective}"

    @cached_property
    def has_cheap_literal(self) -> bool:
        return self.claim.has_cheap_literal

    def literal(self, at: Here) -> int:
        return -self.claim.literal(at)

    def literals(self, at: Here, sites: Sites) -> list[int]:
        return [-literal for literal in self.claim.literals(at, sites)]

    def column(self, scope: Scope, way: str) -> list[int]:
        return list(map(neg, self.claim.column(scope, way)))

    def affirm(self, at: Here) -> Clauses:
        return self.claim.deny(at)

    def deny(self, at: Here) -> Clauses:
        return self.claim.affirm(at)

    def in_bulk(self, at: Here, sites: Sites, is_true: bool) -> Clauses | None:
        return self.claim.in_bulk(at, sites, not is_true)

    def __invert__(self) -> Claim:
        return self.claim


class AllOf(Claim):
    claims: tuple[Claim, ...]
    own_reach = 0

    @cached_property
    def states(self) -> frozenset[str]:
        return frozenset(key for claim in self.claims for key in claim.states)

    @cached_property
    def has_cheap_literal(self) -> bool:
        return not self.claims

    @cached_property
    def _denials(self) -> list[Claim]:
        return [~claim for claim in self.claims]

    def define(self, at: Here) -> int:
        literals = []
        for claim in self.claims:
            literals.append(claim.literal(at))
            if literals[-1] == FALSE:
                return FALSE
        return at.scope.formula.all_of(literals)

    def column(self, scope: Scope, way: str) -> list[int]:
        if not self.claims:
            return [TRUE] * len(scope.puzzle.cells)
        columns = [claim.column(scope, way) for claim in self.claims]
        if len(columns) == 2:
            return list(map(scope.formula.both, *columns))
        return list(map(scope.formula.all_of, zip(*columns, strict=True)))

    def affirm(self, at: Here) -> Clauses:
        clauses: Clauses = []
        for claim in self.claims:
            clauses += claim.affirm(at)
        return clauses

    def deny(self, at: Here) -> Clauses:
        return one_holds([(claim, at) for claim in self._denials])

    def survey(self, at: Here) -> None:
        for claim in self.claims:
            if claim.needs_survey:
                claim.survey(at)


def all_of(claims: Iterable[Claim]) -> Claim:
    parts = tuple(part for claim in claims for part in (claim.claims if isinstance(claim, AllOf) else [claim]))
    return parts[0] if len(parts) == 1 else AllOf(parts)


def any_of(claims: Iterable[Claim]) -> Claim:
    return ~all_of(~claim for claim in claims)


ALWAYS = AllOf(())


def one_holds(choices: Sequence[tuple[Claim, Here]]) -> Clauses:
    """Says that one of the claims holds, each at its own place."""
    if not choices:
        return [_NEVER]
    options, naming = list[Clauses](), list[Sequence[int]]()
    scope = choices[0][1].scope
    for index, (claim, at) in enumerate(choices, 1):
        if not options and index == len(choices):
            return claim.affirm(at)  # the others are all ruled out by the puzzle itself
        if claim.has_cuts:
            chosen = scope.formula.new()
            with scope.board.guarded(chosen):
                naming += [(-chosen, *clause) for clause in claim.affirm(at.in_doubt())]
            options.append([(chosen,)])
        elif not (clauses := claim.affirm(at.in_doubt() if at.certain else at)):
            return []
        elif _NEVER not in clauses:
            options.append(clauses)
    return naming + scope.formula.either(options)


class _Moved(Node):
    """A term that is read somewhere else."""

    @cached_property
    def reach(self) -> float:
        return sum(child.reach for child in self.children)

    @cached_property
    def senses(self) -> Sense:
        term, where = self.children
        return term.senses & ~(where.sets if isinstance(where, Sites) else Sense.NOTHING) | where.senses


class ClaimAt(_Moved, Claim):
    """Off the grid, nothing is true."""

    claim: Claim
    place: Place

    @cached_property
    def has_cheap_literal(self) -> bool:
        return self.claim.has_cheap_literal

    def literal(self, at: Here) -> int:
        there = self.place.reached(at)
        return self.claim.literal(there) if _is_somewhere(there) else FALSE

    def column(self, scope: Scope, way: str) -> list[int]:
        if scope.explaining or not (move := self.place.move(way or "e")):
            return super().column(scope, way)
        return shifted(self.claim.column(scope, move[1]), scope.cols, move[0])

    def affirm(self, at: Here) -> Clauses:
        there = self.place.reached(at)
        return self.claim.affirm(there) if _is_somewhere(there) else [_NEVER]

    def deny(self, at: Here) -> Clauses:
        there = self.place.reached(at)
        return self.claim.deny(there) if _is_somewhere(there) else []


def _is_somewhere(there: Here) -> bool:
    """A clue outside the grid is somewhere too."""
    (r, c), scope = there.cell, there.scope
    if 0 <= r < scope.rows and 0 <= c < scope.cols:
        return True
    return there.site.clue is not None and there.cell == there.site.clue.cell


class Number(Node):
    """A whole number that may depend on the answer. A word gives `amount`."""

    is_always_there: ClassVar[bool] = False  # it is never `ABSENT`

    def amount(self, at: Here) -> Amount | None:
        """None for a number that may be anything, such as a `?`. It passes every comparison."""
        raise NotImplementedError

    def amounts(self, at: Here, sites: Sites) -> list[Amount | None]:
        return [self.amount(here) for here in sites.visit(at)]

    def column(self, scope: Scope, way: str) -> Sequence[Amount | None]:
        """Its amount in every cell, in reading order."""
        return [self.amount(Here(scope, cell, way or "e", Site(), {}, certain=False)) for cell in scope.puzzle.cells]

    def equal_to(self, at: Here, value: int) -> Clauses:
        """Says that it is the value. Most clues say that, so a word may know a quicker way."""
        amount = self.amount(at)
        if amount is None or amount is ABSENT:
            return [] if amount is None else [_NEVER]
        if not amount.low <= value <= amount.high:
            return [_NEVER]
        return amount.between(value, value) if amount.low < amount.high else []

    def survey_bounds(self, at: Here, low: int, high: int) -> None:
        """Record that the number certainly lies within these bounds."""

    def among(self, *values: int) -> Claim:
        return Among(self, values)

    def __hash__(self) -> int:
        return id(self)

    def __eq__(self, other: "Number | int") -> Claim:  # type: ignore[override]
        return Comparison(self, Relation.EQUAL, as_number(other))

    def __ne__(self, other: "Number | int") -> Claim:  # type: ignore[override]
        return Comparison(self, Relation.UNEQUAL, as_number(other))

    def __le__(self, other: "Number | int") -> Claim:
        return Comparison(self, Relation.AT_MOST, as_number(other))

    def __lt__(self, other: "Number | int") -> Claim:
        return Comparison(self, Relation.BELOW, as_number(other))

    def __ge__(self, other: "Number | int") -> Claim:
        return Comparison(as_number(other), Relation.AT_MOST, self)

    def __gt__(self, other: "Number | int") -> Claim:
        return Comparison(as_number(other), Relation.BELOW, self)

    def __add__(self, other: "Number | int") -> "Number":
        return Plus(self, as_number(other))

    def __sub__(self, other: "Number | int") -> "Number":
        return self + as_number(other) * -1

    def __mul__(self, other: "Number | int") -> "Number":
        return Computed(mul, self, as_number(other))

    def __mod__(self, other: int) -> "Number":
        return Computed(mod, self, Fixed(other))

    def __floordiv__(self, other: int) -> "Number":
        return Computed(floordiv, self, Fixed(other))

    __radd__, __rmul__ = __add__, __mul__

    @overload
    def __getitem__(self, where: Place) -> "Number": ...
    @overload
    def __getitem__(self, where: Sites) -> "Numbers": ...
    def __getitem__(self, where: Place | Sites) -> "Number | Numbers":
        return NumberAt(self, where) if isinstance(where, Place) else NumbersOver(self, where)


class Fixed(Number):
    value: int
    own_reach = 0

    def amount(self, at: Here) -> Amount:
        return constant(self.value)

    def column(self, scope: Scope, way: str) -> Sequence[Amount]:
        return [constant(self.value)] * len(scope.puzzle.cells)


def as_number(number: Number | int) -> Number:
    return number if isinstance(number, Number) else Fixed(number)


class NumberAt(_Moved, Number):
    number: Number
    place: Place

    def amount(self, at: Here) -> Amount | None:
        there = self.place.reached(at)
        return self.number.amount(there) if _is_somewhere(there) else ABSENT


class Plus(Number):
    left: Number
    right: Number
    own_reach = 0

    def amount(self, at: Here) -> Amount | None:
        left, right = self.left.amount(at), self.right.amount(at)
        return None if left is None or right is None else add(at.scope.formula, (left, right))

    def equal_to(self, at: Here, value: int) -> Clauses:
        if isinstance(self.right, Fixed) and self.left.is_always_there:
            return self.left.equal_to(at, value - self.right.value)
        return super().equal_to(at, value)


class Computed(Number):
    function: Callable[[int, int], int]
    left: Number
    right: Number
    own_reach = 0

    def amount(self, at: Here) -> Amount | None:
        left, right = self.left.amount(at), self.right.amount(at)
        if left is None or right is None:
            return None
        if self.function is mul and (left.low == left.high or right.low == right.high):
            return multiply(left, right.low) if right.low == right.high else multiply(right, left.low)
        return tabulated(at.scope.formula, self.function, left, right)


class Comparison(Claim):
    left: Number
    relation: Relation
    right: Number
    own_reach = 0

    def define(self, at: Here) -> int:
        sides = self._sides(at)
        return sides if isinstance(sides, int) else comparison_literal(at.scope.formula, *sides)

    def column(self, scope: Scope, way: str) -> list[int]:
        if scope.explaining or not (isinstance(self.left, Fixed) or isinstance(self.right, Fixed)):
            return super().column(scope, way)
        every = map(self._settled, self.left.column(scope, way), self.right.column(scope, way))
        return [sides if isinstance(sides, int) else comparison_literal(scope.formula, *sides) for sides in every]

    def affirm(self, at: Here) -> Clauses:
        if (right := self.right.amount(at)) is None:
            return []
        if self.relation is _EQUAL and right.low == right.high and right is not ABSENT:
            return self.left.equal_to(at, right.low)
        sides = self._settled(self.left.amount(at), right)
        return unit(sides) if isinstance(sides, int) else compare(at.scope.formula, *sides)

    def deny(self, at: Here) -> Clauses:
        sides = self._sides(at)
        return unit(-sides) if isinstance(sides, int) else compare(at.scope.formula, *denial(*sides))

    def survey(self, at: Here) -> None:
        surveyed, other = (self.left, self.right) if self.left.needs_survey else (self.right, self.left)
        if self.relation is Relation.EQUAL and not other.needs_survey and (amount := other.amount(at)) is not None:
            surveyed.survey_bounds(at, amount.low, amount.high)

    def _sides(self, at: Here) -> tuple[Amount, Relation, Amount] | int:
        return TRUE if (right := self.right.amount(at)) is None else self._settled(self.left.amount(at), right)

    def _settled(self, left: Amount | None, right: Amount | None) -> tuple[Amount, Relation, Amount] | int:
        """What to compare, or the answer if the puzzle alone settles that."""
        if left is None or right is None:
            return TRUE
        if left is ABSENT or right is ABSENT:
            return TRUE if self.relation is Relation.UNEQUAL else FALSE
        if left.low == left.high and right.low == right.high:
            return TRUE if self.relation.holds(left.low, right.low) else FALSE
        return left, self.relation, right


class Among(Claim):
    number: Number
    values: Collection[int]
    own_reach = 0

    def define(self, at: Here) -> int:
        amount = self.number.amount(at)
        if amount is None or amount is ABSENT:
            return TRUE if amount is None else FALSE
        return at.scope.formula.any_of([amount.equals(value) for value in sorted(self.values, reverse=True)])

    def affirm(self, at: Here) -> Clauses:
        amount = self.number.amount(at)
        return unit(self.literal(at)) if amount is None or amount is ABSENT else amount.among(self.values)


class Numbers(Node):
    """Several numbers, in order."""

    def amounts(self, at: Here) -> Sequence[Amount | None]:
        raise NotImplementedError


class Claims(Numbers):
    """Several claims, in order. As numbers, they are 1 if true and 0 if not."""

    def literals(self, at: Here) -> list[int]:
        raise NotImplementedError

    def amounts(self, at: Here) -> Sequence[Amount | None]:
        return [Count(at.scope.formula, [literal]) for literal in self.literals(at)]


class ClaimsOver(_Moved, Claims):
    claim: Claim
    sites: Sites

    def literals(self, at: Here) -> list[int]:
        if at.scope.explaining:
            at.scope.touched += self.sites.cells(at)
        return self.claim.literals(at, self.sites)


class NumbersOver(_Moved, Numbers):
    number: Number
    sites: Sites

    def amounts(self, at: Here) -> Sequence[Amount | None]:
        if at.scope.explaining:
            at.scope.touched += self.sites.cells(at)
        return self.number.amounts(at, self.sites)

"""Compares two amounts."""

from collections.abc import Callable, Sequence
from enum import Enum
from itertools import chain, repeat
from operator import eq, le, lt, ne, neg

from solvers.encodings.amounts import Amount, Choice, Count, share_a_house
from solvers.encodings.sums import Sum, add, multiply
from solvers.encodings.traced import traced
from solvers.engine.formula import FALSE, Clauses, Formula

# With more values than this, where most go together, it is cheaper to list those that do not.
_MOST_SUPPORTS = 12


class Relation(Enum):
    EQUAL = "=="
    UNEQUAL = "!="
    AT_MOST = "<="
    BELOW = "<"

    def __init__(self, sign: str) -> None:
        self.holds: Callable[[int, int], bool] = {"==": eq, "!=": ne, "<=": le, "<": lt}[sign]


_EQUAL, _UNEQUAL, _AT_MOST, _BELOW = Relation
_DENIALS = {_EQUAL: _UNEQUAL, _UNEQUAL: _EQUAL, _AT_MOST: _BELOW, _BELOW: _AT_MOST}


def denial(left: Amount, relation: Relation, right: Amount) -> tuple[Amount, Relation, Amount]:
    return right, _DENIALS[relation], left


def compare(formula: Formula, left: Amount, relation: Relation, right: Amount) -> Clauses:
    if right.low == right.high:
        return _with_constant(left, relation, right.low)
    if left.low == left.high:
        gap = relation is _BELOW
        ordered = gap or relation is _AT_MOST
        return (
            right.between(left.low + gap, max(right.high, left.low + gap))
            if ordered
            else _with_constant(right, relation, left.low)
        )
    if isinstance(left, Choice) and isinstance(right, Choice):
        return supports(left, relation.holds, right)
    if isinstance(left, Count) and isinstance(right, Count):
        return _with_constant(add(formula, (left, multiply(right, -1))), relation, 0)
    if relation is _UNEQUAL:
        left, right = sorted((left, right), key=lambda amount: amount.high - amount.low)
        return [(-is_, *clause) for value, is_ in left.options().items() for clause in right.differs_from(value)]
    if relation is not _EQUAL:
        return _at_most(left, right, int(relation is _BELOW))
    left, for_left = left.narrowed(right.low, right.high)
    right, for_right = right.narrowed(left.low, left.high)
    for amount in (left, right):  # all the rungs at once, since a sum starts again when it is asked for more
        if isinstance(amount, Choice | Sum):
            amount.ladder(max(min(left.high, right.high) + 1 - amount.low, 0))
    return for_left + for_right + _at_most(left, right, 0) + _at_most(right, left, 0)


def comparison_literal(formula: Formula, left: Amount, relation: Relation, right: Amount) -> int:
    if relation in (_UNEQUAL, _BELOW):
        return -comparison_literal(formula, *denial(left, relation, right))
    if relation is _EQUAL and right.low == right.high:
        return left.equals(right.low)
    if relation is _EQUAL and left.low == left.high:
        return right.equals(left.low)
    if right.low == right.high:
        return -left.at_least(right.low + 1)
    if left.low == left.high:
        return right.at_least(left.low)
    if relation is _EQUAL and isinstance(left, Choice) and isinstance(right, Choice):
        return _tied(formula, left, right)
    if relation is _EQUAL:
        return formula.holds(_at_most(left, right, 0) + _at_most(right, left, 0))
    return formula.holds(_at_most(left, right, 0))


def supports(left: Amount, test: Callable[..., bool], right: Amount, *more: int) -> Clauses:
    """Says that `test(left, right, *more)` holds: each value of one needs a value of the other that goes with it."""
    if test is ne:
        seconds = right.options()
        return [(-first, -seconds[value]) for value, first in left.options().items() if value in seconds]
    if not (isinstance(left, Choice) and isinstance(right, Choice)):
        return _supports((left, right), test, more, must_differ=False)
    return traced(_supports, (left, right), test, more, not left.formula.explaining and share_a_house((left, right)))


def _supports(both: Sequence[Amount], test: Callable[..., bool], more: Sequence[int], must_differ: bool) -> Clauses:
    def fit(a: int, b: int) -> bool:
        return test(a, b, *more) and not (must_differ and a == b)

    firsts, seconds = (amount.options() for amount in both)
    if len(firsts) > _MOST_SUPPORTS:
        clashes = [(-first, -second) for a, first in firsts.items() for b, second in seconds.items() if not fit(a, b)]
        if len(clashes) * 3 < len(firsts) * len(seconds):
            return list(clashes)
    forth = ([-first, *(second for b, second in seconds.items() if fit(a, b))] for a, first in firsts.items())
    back = ([-second, *(first for a, first in firsts.items() if fit(a, b))] for b, second in seconds.items())
    # A value that goes with every other needs no clause.
    return [
        *(each for each in forth if len(each) <= len(seconds)),
        *(each for each in back if len(each) <= len(firsts)),
    ]


def _with_constant(amount: Amount, relation: Relation, value: int) -> Clauses:
    if relation is _UNEQUAL:
        return amount.differs_from(value)
    high = value - (relation is _BELOW)
    low = value if relation is _EQUAL else amount.low
    return amount.between(low, high) if amount.low <= high and low <= amount.high else [(FALSE,)]


def _at_most(left: Amount, right: Amount, gap: int) -> Clauses:
    """Says that `left + gap <= right`, with no variable that is not exact."""
    first, last = max(left.low, right.low - gap + 1), min(left.high, max(left.low, right.high - gap + 1))
    if first < last and left.is_ladder and right.is_ladder:
        lefts = left.ladder(last - left.low)[first - left.low :]
        rights = right.ladder(last + gap - right.low)[first + gap - right.low :]
        return list(zip(map(neg, lefts), chain(rights, repeat(FALSE)), strict=False))
    return [(-left.at_least(least), right.at_least(least + gap)) for least in range(last, first - 1, -1)]


def _tied(formula: Formula, left: Choice, right: Choice) -> int:
    same = formula.new()
    for one, other in (left, right), (right, left):
        formula.definitions += [(-same, -literal, other.equals(value)) for value, literal in one.options().items()]
    formula.definitions += [(same, *clause) for clause in supports(left, ne, right)]
    return same

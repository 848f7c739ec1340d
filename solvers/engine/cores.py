"""Finds few assumptions that cannot all hold."""

from collections.abc import Callable, Iterable, Sequence

from solvers.engine.formula import GaveUpError
from solvers.engine.search import Search

# The effort allowed for one "is this assumption needed?". Past it, the assumption stays.
_CONFLICTS = 2000
_ROUNDS = 30


def refute(search: Search, assumptions: Sequence[int], conflicts: int = _CONFLICTS) -> set[int] | None:
    """Some of the assumptions that conflict; None if they do not, or if that is too hard to show."""
    try:
        return set(search.core()) if search.solve(assumptions, conflicts=conflicts, rounds=_ROUNDS) is None else None
    except GaveUpError:
        return None


def shrink(
    search: Search,
    fixed: Sequence[int],
    suspects: Iterable[int],
    hopeless: Callable[[list[int]], bool] = lambda needed: False,
) -> list[int]:
    """Those of the suspects that are needed for their conflict with `fixed`. The last ones are dropped first.

    The result always conflicts, but is not minimal if time runs out, or once `hopeless` gives up on it.
    """
    left, needed = list(suspects), list[int]()
    while left and not (search.overdue or hopeless(needed)):
        suspect = left.pop()
        core = refute(search, [*fixed, *needed, *left])
        if core is None:
            needed.append(suspect)
        else:
            left = [literal for literal in left if literal in core]
    return left + needed[::-1]

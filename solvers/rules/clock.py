"""Lets long runs of definitions give up on time, as `Board.group` does for clauses."""

from time import monotonic

from solvers.engine.formula import Formula, GaveUpError


def mind_clock(formula: Formula) -> None:
    if monotonic() > formula.deadline:
        raise GaveUpError

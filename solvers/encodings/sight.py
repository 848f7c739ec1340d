"""How far one sees along some lines, in all."""

from collections.abc import Sequence
from itertools import accumulate

from solvers.engine.formula import FALSE, Clauses, Formula


def runs_total(formula: Formula, sights: Sequence[list[int]], total: int) -> Clauses:
    """Says that the runs of true literals with which the sights start are so long in all."""
    sights = [sight[: sight.index(FALSE)] if FALSE in sight else sight for sight in sights]
    spare = sum(map(len, sights)) - total
    if spare < 0:
        return [(FALSE,)]
    # A run has to make up what the others cannot, which leaves the less for each of them.
    sure = [literal for sight in sights for literal in sight[: max(len(sight) - spare, 0)]]
    left = total - len(sure)
    if left < 0:
        return [(FALSE,)]
    steps: list[int] = []
    clauses: Clauses = list(zip(sure))
    for sight in sights:
        start = max(len(sight) - spare, 0)
        steps += accumulate(sight[start : start + left], formula.both)
        if start + left < len(sight):
            clauses.append((-steps[-1] if left else FALSE, -sight[start + left]))
    return clauses + formula.exactly(steps, left)

"""The earlier marks and facts that an argument rests on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solvers.engine.formula import FALSE, TRUE
from solvers.hints.argument import Argument
from solvers.hints.fewest import fails, premises_of
from solvers.hints.knowledge import Knowledge


class Grounds(NamedTuple):
    premises: list[int]
    routines: dict[int, list[int]]  # the bookkeeping between those and the argument: each reason, and what it gives

    def joined(self, other: "Grounds") -> "Grounds":
        routines = {reason: self.routines.get(reason, []) + given for reason, given in other.routines.items()}
        return Grounds(self.premises + other.premises, self.routines | routines)


def grounds_of(knowledge: Knowledge, argument: Argument, since: int) -> Grounds:
    """Bookkeeping that was done `since` that time is traced back, as it is in no picture yet."""
    known, search = knowledge.known, knowledge.searches.assuming(argument.reasons)
    suspects = _best_first(knowledge, usable_for(knowledge, argument), argument.reasons, argument.results)
    premises: list[int] = []
    if argument.idea and argument.idea.premises is not None:
        given = dict.fromkeys(argument.idea.premises)
        premises = [each for each in given if each in known]
        premises += premises_of(search, premises, [each for each in given if each not in known], suspects)
    elif argument.chain:
        for move in argument.chain:
            fixed = [*move.reasons, *move.premises, *premises]
            premises += premises_of(search, fixed, move.results or [FALSE], suspects)
    else:
        premises = premises_of(search, argument.reasons, argument.results, suspects)
    grounds = Grounds([], {reason: [] for reason in argument.idea.unspoken} if argument.idea else {})
    for literal in premises:
        _trace(knowledge, literal, grounds, since)
    return grounds


def usable_for(knowledge: Knowledge, argument: Argument) -> list[int]:
    """What has been told since it was found is as good to cite, but a chain was worked out for the grid as it was."""
    known, vocabulary = knowledge.known, knowledge.vocabulary
    time = len(known) if argument.time is None else argument.time

    def was_marked(literal: int) -> bool:
        return literal in vocabulary.marks and known.get(literal, time) < time

    implications = vocabulary.implications.items()
    overtaken = (each for each, (condition, outcome) in implications if was_marked(-condition) or was_marked(outcome))
    idle = {*overtaken, *argument.results}
    others = ((each, when) for each, when in known.items() if each not in idle)
    return [each for each, when in others if when < time or not (argument.chain or each in knowledge.unsaid)]


def _best_first(
    knowledge: Knowledge, literals: Iterable[int], reasons: Sequence[int], results: Sequence[int]
) -> list[int]:
    """Those in the reasons' cells; and marks before facts, told facts before others, and near before far."""
    unsaid, marks, cells = knowledge.unsaid, knowledge.vocabulary.marks, knowledge.vocabulary.cells
    home = knowledge.vocabulary.cells_of(results) or [(0, 0)]
    inside = {*home, *(cell for reason in filter(None, reasons) for cell in knowledge.labels[reason].cells)}
    row, col = home[0]

    def order(literal: int) -> tuple[int, int]:
        where = cells[literal] or home
        kind = 0 if literal in marks else 1 if literal not in unsaid else 6 if unsaid[literal] else 2
        return kind + 3 * inside.isdisjoint(where), abs(where[0][0] - row) + abs(where[0][1] - col)

    return sorted(literals, key=order)


def _trace(knowledge: Knowledge, literal: int, grounds: Grounds, since: int) -> None:
    if literal in grounds.premises or any(literal in given for given in grounds.routines.values()):
        return
    is_unseen = literal in knowledge.unsaid or (knowledge.known[literal] >= since and literal in knowledge.bookkept)
    if not (is_unseen and (found := _routine(knowledge, literal))):
        grounds.premises.append(literal)
        return
    reason, premises = found
    if reason:
        grounds.routines.setdefault(reason, []).append(literal)
    for premise in premises:
        _trace(knowledge, premise, grounds, since)


def _routine(knowledge: Knowledge, literal: int) -> tuple[int, list[int]] | None:
    """A routine reason that gives the literal, or 0 if it needs none; and from what."""
    known, vocabulary = knowledge.known, knowledge.vocabulary
    for house, digit in knowledge.houses.peers(-literal) if literal in vocabulary.denials else ():
        if digit in known or digit == TRUE:
            return house.selector, [digit] * (digit != TRUE)
    if literal in knowledge.bookkept:
        reasons, suspects = [knowledge.bookkept[literal]], list(known)[: known[literal]]
    else:  # a fact that once took an argument may be bookkeeping by now
        reasons = [0, *filter(knowledge.routines.__contains__, knowledge.atlas.touching(vocabulary.cells[literal]))]
        suspects = list(filter(vocabulary.marks.__contains__, known))
    search = knowledge.searches.assuming(reasons)
    for reason in reasons:
        if fails(search, [-literal, reason or TRUE, *suspects]):
            near_first = _best_first(knowledge, suspects, [reason], [literal])
            return reason, premises_of(search, [reason or TRUE], [literal], near_first)
    return None

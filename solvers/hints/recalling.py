"""Where, in a chain, each thing comes in that an earlier part of the same argument showed."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from solvers.hints.argument import Argument
from solvers.hints.knowledge import Knowledge


class Recalled(NamedTuple):
    outcomes: list[list[int]]  # what the supposition is known to lead to, and then each told move
    loose: list[int]  # the implications whose place is not plain


def recalled_in(knowledge: Knowledge, argument: Argument, premises: Sequence[int]) -> Recalled:
    implications = knowledge.vocabulary.implications
    loose, outcomes = [each for each in premises if each in implications], list[list[int]]()
    for state in accumulate(argument.stages):
        outcomes.append([])
        # One outcome may be the condition of the next, and is then told after it.
        while loose and (met := _met(knowledge, loose, [*state, *(each for told in outcomes for each in told)])):
            loose = [each for each in loose if each not in met]
            outcomes[-1] += (each for each in dict.fromkeys(met.values()) if each not in state)
    return Recalled(outcomes, loose)


def _met(knowledge: Knowledge, implications: Sequence[int], state: Sequence[int]) -> dict[int, int]:
    """Those that apply, forwards or turned round, each with what it gives."""
    pairs = knowledge.vocabulary.implications
    true = knowledge.meaning_of([*(each for each in knowledge.seen() if each not in pairs), *state])
    forwards = {each: pairs[each][1] for each in implications if pairs[each][0] in true}
    return forwards or {each: -pairs[each][0] for each in implications if -pairs[each][1] in true}

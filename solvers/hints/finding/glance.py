"""What needs no supposing: no reason at all, or one."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile

from puzzles.grid import Cell
from solvers.engine.cores import refute
from solvers.hints.argument import Argument
from solvers.hints.bridges import has_bridges
from solvers.hints.knowledge import Knowledge
from solvers.hints.sources import word_of
from solvers.hints.telling import Sight, tellings
from solvers.language.terms import Claim
from solvers.words.blocks import SizesShown
from solvers.words.territories import Belongs

_CONFLICTS = 100


def implied(knowledge: Knowledge, near: Sequence[Cell] | None = None) -> list[Argument]:
    """The marks that need no reason; or of them, those that share a reason with these cells."""
    atlas = knowledge.atlas
    reasons = None if near is None else set(atlas.touching(near))
    return [
        Argument([], [literal])
        for literal in knowledge.implied
        if reasons is None or not reasons.isdisjoint(atlas.touching(knowledge.open[literal]))
    ]


def at_sight(knowledge: Knowledge, reasons: Iterable[int]) -> list[Argument]:
    return [Argument([each], forced) for each in reasons if (forced := knowledge.at_sight([each]))]


def as_told(knowledge: Knowledge, reasons: Iterable[int]) -> list[Argument]:
    """A teller sees what the clauses would only show after a search, such as an area's narrow way out."""
    known, found = list(knowledge.known), []
    for reason in reasons:
        label = knowledge.labels[reason]
        if needs_teller(knowledge, reason):
            sight = Sight(knowledge, label, known)
            told = dict.fromkeys(each for telling in tellings(sight) for each in sight.opens(telling.forces))
            forced = _confirmed(knowledge, reason, told)
            if forced and (results := sight.after(forced).intersection(knowledge.open)):
                found.append(Argument([reason], sorted(results)))
    return found


def _confirmed(knowledge: Knowledge, reason: int, told: Iterable[int]) -> list[int]:
    """Up to the first that is too hard to prove, since the rest would be as slow."""
    search = knowledge.searches.settled
    return list(takewhile(lambda each: refute(search, [-each, reason], _CONFLICTS) is not None, told))


def needs_teller(knowledge: Knowledge, reason: int) -> bool:
    label = knowledge.labels[reason]
    word = word_of(label)
    if label.clue and isinstance(word, Claim):
        return _spreads(word) or has_bridges(knowledge.puzzle)
    return isinstance(word, SizesShown) and bool(label.cells)


@lru_cache(maxsize=256)
def _spreads(word: Claim) -> bool:
    return word.has_cuts or any(isinstance(each, Belongs) for each in word.walk())

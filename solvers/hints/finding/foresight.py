"""Follows a supposition by what tellers see, where the clauses would show it only after a search."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from solvers.engine.formula import FALSE
from solvers.hints.fewest import fewest
from solvers.hints.finding.glance import needs_teller
from solvers.hints.knowledge import Knowledge
from solvers.hints.telling import Sight, tellings

_MOST_SUPPOSED = 120
_MOST_ROUNDS = 5
_ENOUGH = 5  # suppositions that fail
_REACH = 3  # cells, from a new mark to a clue that may feel it


class _Seen(NamedTuple):
    reason: int
    given: list[int]  # the supposition, and what had followed by then
    forced: int


class _Line(NamedTuple):
    """Of thought: a supposition, and what it has led to."""

    given: list[int]
    seen: list[_Seen]
    fails: bool = False


def foresee(knowledge: Knowledge, targets: Sequence[int]) -> bool:
    """Teaches the searches how the opposites of a few targets fail, so that they then fail at sight. Did any?"""
    reasons = {each for each in knowledge.atlas.plain if needs_teller(knowledge, each)}
    lines = [_Line([-target], []) for target in targets[: knowledge.ration(_MOST_SUPPOSED)]] if reasons else []
    failed = list(islice(_failing(knowledge, reasons, lines), _ENOUGH))
    for line in failed:
        for seen in line.seen:
            _teach(knowledge, seen)
    return bool(failed)


def _failing(knowledge: Knowledge, reasons: set[int], lines: list[_Line]) -> Iterator[_Line]:
    """Those that fail in the fewest rounds come first."""
    for _ in range(_MOST_ROUNDS):
        going, lines = lines, []
        for line in going:
            knowledge.searches.check_time()
            further = _followed(knowledge, reasons, line)
            if further and further.fails:
                yield further
            elif further:
                lines.append(further)


def _followed(knowledge: Knowledge, reasons: set[int], line: _Line) -> _Line | None:
    """One round further. None if no teller sees anything new."""
    vocabulary, search = knowledge.vocabulary, knowledge.searches.probing
    holds, trail = search.trail(line.given)
    if not holds:
        return None
    given = list(dict.fromkeys([*line.given, *filter(vocabulary.cells.__contains__, trail)]))
    before = set(line.seen[-1].given if line.seen else ())
    near = knowledge.atlas.near(vocabulary.cells_of(each for each in given if each not in before), _REACH)
    forced: dict[int, int] = {}
    sight = None
    for reason in filter(reasons.__contains__, near):
        label = knowledge.labels[reason]
        sight = sight.of(label) if sight else Sight(knowledge, label, [*knowledge.known, *given])
        for telling in tellings(sight):
            if FALSE in telling.forces:
                return _Line(given, [*line.seen, _Seen(reason, given, FALSE)], fails=True)
            forced = dict.fromkeys(sight.opens(telling.forces), reason) | forced
    seen = [_Seen(reason, given, literal) for literal, reason in forced.items()]
    return _Line([*given, *forced], line.seen + seen, not search.trail([*given, *forced])[0]) if forced else None


def _teach(knowledge: Knowledge, seen: _Seen) -> None:
    """A teller proves nothing, so a search has to agree."""
    search = knowledge.searches.assuming([seen.reason])
    premises = fewest(search, [seen.reason, -seen.forced], [*knowledge.known, *seen.given])
    if premises is not None:
        knowledge.searches.add_cut(seen.reason, (seen.forced, *(-each for each in premises)))

"""Works a finding out in full: all that its reasons force, the earlier marks that they need, and how they do it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from puzzles.grid import touching
from puzzles.marks import Marks, drawn
from solvers.diagnosis import distance
from solvers.engine.cores import refute, shrink
from solvers.engine.formula import GaveUpError, Label
from solvers.hints.knowledge import Knowledge

LONG = 8
"""An argument with more reasons than this is too long to tell."""

_LONGEST_RUN = 4
_SUPPOSITIONS = 4


class Link(NamedTuple):
    """One move in an argument by contradiction. The last one has no marks: its reason fails."""

    reason: Label
    marks: Marks


class Refutation(NamedTuple):
    """Supposing the opposite of one forced literal, and what goes wrong with it."""

    supposed: Marks
    links: list[Link]
    proves: Marks


class Argument(NamedTuple):
    reasons: list[Label]
    forced: list[int]  # the target first
    needs: list[int]
    refutation: Refutation | None = None


def argue(knowledge: Knowledge, target: int, groups: Sequence[int]) -> Argument:
    groups, forced, refutation = list(groups), [target], None
    routine = len(groups) == 1 and knowledge.labels[groups[0]].obvious
    if routine:
        groups = _run_on(knowledge, groups[0])
    reasons = [knowledge.labels[group] for group in groups]
    if len(groups) <= LONG:
        forced = list(dict.fromkeys([target, *knowledge.at_sight(groups)]))
    if len(groups) <= LONG and not routine:
        forced += _also_forced(knowledge, groups, forced)
        # One clue speaks for itself. Several reasons, or a rule of the whole grid, are best shown by what would fail.
        if not (len(reasons) == 1 and reasons[0].cells):
            tries = (_refutation(knowledge, literal, groups) for literal in forced[:_SUPPOSITIONS])
            refutation = min(filter(None, tries), key=lambda tried: len(tried.links), default=None)
    return Argument(reasons, forced, _needs(knowledge, groups, forced), refutation)


def _refutation(knowledge: Knowledge, literal: int, groups: list[int]) -> Refutation | None:
    supposed = knowledge.board.settled([-literal])
    links = _contradiction(knowledge, literal, groups) if supposed else []
    if not links:
        return None
    # Before a rule of the whole grid fails, the bookkeeping on the way goes without saying.
    told = [link for link in links[:-1] if drawn(link.marks) or not link.reason.obvious or links[-1].reason.cells]
    return Refutation(supposed, [*told, links[-1]], knowledge.as_marks([literal]))


def _run_on(knowledge: Knowledge, first: int) -> list[int]:
    """Follow an obvious rule from place to place, as a solver does with a line that has one way to go."""
    groups, rule = [first], knowledge.labels[first].rule
    while len(groups) < _LONGEST_RUN:
        so_far = [literal for literal in knowledge.at_sight(groups) if not knowledge.is_empty(literal)]
        ahead = (s for literal in so_far for cell in knowledge.open[literal] for s in knowledge.atlas.at[cell])
        for selector in (s for s in ahead if knowledge.labels[s].rule == rule and s not in groups):
            further = set(knowledge.at_sight([*groups, selector])).difference(so_far)
            if any(literal in knowledge.spots and not knowledge.is_empty(literal) for literal in further):
                groups.append(selector)
                break
        else:
            break
    return groups


def _also_forced(knowledge: Knowledge, groups: list[int], forced: list[int]) -> list[int]:
    """What else the same reasons force, though not at sight: in their own cells, and spreading from the result."""
    covered = {cell for group in groups for cell in knowledge.labels[group].cells}
    left = {literal: cells for literal, cells in knowledge.open.items() if literal not in forced}
    found, latest = list[int](), forced[:1]
    while latest:
        covered.update(other for literal in latest for cell in knowledge.open[literal][:2] for other in touching(cell))
        near = [literal for literal, cells in left.items() if not covered.isdisjoint(cells)]
        for literal in near:
            del left[literal]
        latest = _forced_among(knowledge, groups, near)
        found += latest
    return found


def _forced_among(knowledge: Knowledge, groups: list[int], left: list[int]) -> list[int]:
    settled_search, forced = knowledge.settled_search, []
    with suppress(GaveUpError):
        while left:
            literal = left.pop()
            # Leaning against all the rest lets one model acquit many.
            settled_search.preferred = [*knowledge.solved, *(-other for other in left)]
            model = settled_search.solve([-literal, *groups], conflicts=200, rounds=10)
            if model is None:
                forced.append(literal)
            else:
                left = [other for other in left if other in model]
    settled_search.preferred = knowledge.solved
    return forced


def _needs(knowledge: Knowledge, groups: list[int], forced: list[int]) -> list[int]:
    """Few of the known marks and facts from which the groups still force all that."""
    assuming_search = knowledge.assuming_search
    denied = knowledge.board.formula.new()
    assuming_search.add([[-denied, *(-literal for literal in forced)]])
    centre = [cell for literal in forced[:3] for cell in knowledge.open[literal][:1]]
    spots = knowledge.spots
    # The last are dropped first: hidden facts, which a solver would have to be told, then marks far away.
    marks = sorted(filter(spots.__contains__, knowledge.known), key=lambda mark: distance(spots[mark].cells, centre))
    known = [*marks, *(literal for literal in knowledge.known if literal not in spots)]
    core = refute(assuming_search, [denied, *groups, *known], conflicts=20_000)
    needs = known if core is None else shrink(assuming_search, [denied, *groups], filter(core.__contains__, known))
    assuming_search.add([[-denied]])
    return needs


def _contradiction(knowledge: Knowledge, target: int, groups: list[int]) -> list[Link]:
    """Suppose the target false, and apply one reason at a time until one fails. Empty if that takes case splits."""
    settled_search, board = knowledge.settled_search, knowledge.board
    supposed, moves = [-target], list[tuple[int, list[int]]]()
    while True:
        results = {group: settled_search.propagate([*supposed, group]) for group in groups}
        failing = next((group for group, result in results.items() if result is None), None)
        if failing is not None:
            return _pruned(knowledge, moves, failing, supposed)
        for group, result in results.items():
            if new := [literal for literal in result or () if literal not in supposed and board.has_mark(literal)]:
                moves.append((group, new))
                supposed += new
                break
        else:
            failing = next(
                (group for group in groups if refute(settled_search, [*supposed, group], 50) is not None), None
            )
            return [] if failing is None else _pruned(knowledge, moves, failing, supposed)


def _pruned(knowledge: Knowledge, moves: list[tuple[int, list[int]]], failing: int, supposed: list[int]) -> list[Link]:
    """The moves that the failure depends on, each with only the marks that matter."""
    settled_search, labels = knowledge.settled_search, knowledge.labels
    wanted = set(shrink(settled_search, [supposed[0], failing], supposed[1:]))
    links = [Link(labels[failing], {})]
    for group, new in reversed(moves):
        earlier = supposed[1 : supposed.index(new[0])]
        if kept := wanted.intersection(new):
            links.append(Link(labels[group], knowledge.board.settled(kept)))
            for literal in kept:
                wanted.update(shrink(settled_search, [supposed[0], group, -literal], earlier))
    return links[::-1]

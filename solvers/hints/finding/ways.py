"""Arguments by cases: what all the ways to meet a few reasons have in common."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from puzzles.grid import Cell, touching
from solvers.diagnosis import distance
from solvers.engine.cores import refute, shrink
from solvers.engine.formula import GaveUpError
from solvers.hints.argument import FEW_WAYS, Argument, is_minor
from solvers.hints.knowledge import Knowledge
from solvers.hints.phrases import subject_of
from solvers.hints.sources import word_of
from solvers.words.graphs import Connected

_MOST_WAYS = 8
_GIVEN = 0.2  # the effort of a reason that only prints something
_CONFLICTS, _ROUNDS = 200, 10
_MOST_OPEN = 30  # literals in the cells of a reason that is tried alone
_MOST_TRIED, _MOST_TARGETS = 40, 120
_CORES_PER_SWEEP, _SHRUNK_PER_SWEEP = 16, 5


def few_ways(knowledge: Knowledge, reasons: Sequence[int], cells: Sequence[Cell], *supposed: int) -> list[list[int]]:
    """Each way in which the reasons let a solver finish these cells, as their marks. None if there are many."""
    search, vocabulary, inside = knowledge.searches.assuming(reasons), knowledge.vocabulary, set(cells)
    near = [each for each in _open_in(knowledge, cells) if each in vocabulary.marks]
    spots = vocabulary.as_marks([each for each in near if inside.issuperset(knowledge.open[each])] or near)
    literals = [each for each, (spot, _) in vocabulary.marks.items() if spot in spots]
    counting, ways = knowledge.board.formula.new(), list[list[int]]()
    question = [counting, *supposed, *reasons, *knowledge.seen()]
    with suppress(GaveUpError):
        while (model := search.solve(question, conflicts=_CONFLICTS, rounds=_ROUNDS)) is not None:
            ways.append(list(filter(model.__contains__, literals)))
            if len(ways) > _MOST_WAYS or not spots:
                break
            search.add([[-counting, *(-literal for literal in ways[-1])]])
        else:
            return sorted(ways)
    return []


def by_cases(knowledge: Knowledge, reasons: Sequence[int], result: int) -> Argument:
    """With all else that the same reasons force in their own cells."""
    labels = knowledge.labels
    ordered = sorted(reasons, key=lambda each: (is_minor(labels[each]), not labels[each].cells, not labels[each].clue))
    majors = [each for each in ordered if not is_minor(labels[each]) and labels[each].cells] or ordered
    cells = list(dict.fromkeys(cell for each in majors for cell in labels[each].cells))
    # A rule that is said in general must hold in every way that is listed, and not only where the proof needs it.
    general = {labels[each].rule for each in ordered if is_minor(labels[each])}
    alike = [
        each for each in knowledge.atlas.touching(cells) if labels[each].rule in general and is_minor(labels[each])
    ]
    ways = few_ways(knowledge, list(dict.fromkeys([*ordered, *alike])), cells) if len(ordered) > 1 else []
    is_one_clue = len(majors) == 1 < len(ordered) and subject_of(knowledge.puzzle, labels[majors[0]])
    if is_one_clue and not 0 < len(ways) <= FEW_WAYS:
        ruled_out = _ruled_out(knowledge, ordered, cells, result)
        if not ways or 0 < len(ruled_out.ways) <= FEW_WAYS:
            return ruled_out
    others = _common(knowledge, ordered, _open_in(knowledge, cells)[:_MOST_OPEN])
    return Argument(ordered, list(dict.fromkeys([result, *others])), ways=ways)


def _ruled_out(knowledge: Knowledge, reasons: list[int], cells: Sequence[Cell], result: int) -> Argument:
    """With the ways that the result's opposite leaves, if a rule of the whole grid then fails them."""
    labels = knowledge.labels
    local = [each for each in reasons if labels[each].cells]
    minors = [each for each in knowledge.atlas.touching(cells) if is_minor(labels[each])]
    ways = few_ways(knowledge, [*local, *minors], cells, -result) if local != reasons else []
    return Argument(list(dict.fromkeys(reasons + minors)) if ways else reasons, [result], ways=ways, is_ruled_out=True)


class Rooms:
    """Tries each clue with the minor rules round it. It remembers those that gave nothing."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, labels = knowledge, knowledge.labels
        self._tried: set[tuple[int, int]] = set()
        self._wide = [each for each in knowledge.atlas.everywhere if isinstance(word_of(labels[each]), Connected)]
        # Among digits, with no minor rule but those that print something, a clue alone has been tried already.
        is_idle = knowledge.houses and not any(is_minor(each) and each.effort > _GIVEN for each in labels.values())
        majors = (selector for selector, label in labels.items() if not (is_idle or is_minor(label)))
        self._clues = [selector for selector in majors if subject_of(knowledge.puzzle, labels[selector])]

    def arguments(self) -> Iterator[Argument]:
        """The tightest clues first."""
        knowledge, labels = self._knowledge, self._knowledge.labels
        sizes = {selector: len(_open_in(knowledge, labels[selector].cells)) for selector in self._clues}
        tight = sorted((each for each in sizes if 0 < sizes[each] <= _MOST_OPEN), key=sizes.__getitem__)
        for selector in tight[: knowledge.ration(_MOST_TRIED)]:
            cells = labels[selector].cells
            ring = list(dict.fromkeys([*cells, *(other for cell in cells for other in touching(cell))]))
            targets = _open_in(knowledge, ring)
            if (selector, len(targets)) not in self._tried:
                minors = [each for each in knowledge.atlas.touching(cells) if is_minor(labels[each])]
                if common := _common(knowledge, [selector, *minors, *self._wide], targets):
                    result = min(common, key=knowledge.vocabulary.rank)
                    needed = shrink(knowledge.searches.digging, [-result], [selector, *minors, *self._wide])
                    yield by_cases(knowledge, needed, result)
                else:
                    self._tried.add((selector, len(targets)))


def small_cores(knowledge: Knowledge, targets: Sequence[int], radius: int) -> Iterator[tuple[int, list[int]]]:
    """Targets that a search of the reasons near them proves, each with few such reasons."""
    search, labels = knowledge.searches.digging, knowledge.labels

    def cores() -> Iterator[tuple[float, int, list[int]]]:
        for target in targets[: knowledge.ration(_MOST_TARGETS)]:
            near = knowledge.atlas.around(knowledge.open[target], radius)
            if (core := refute(search, [-target, *near], _CONFLICTS)) is not None:
                reasons = list(filter(core.__contains__, near))
                yield sum(labels[each].effort for each in reasons), target, reasons

    for _, target, reasons in sorted(islice(cores(), _CORES_PER_SWEEP))[:_SHRUNK_PER_SWEEP]:
        cells = knowledge.open[target]
        # The last are dropped first: the hard ones, and those far away.
        reasons.sort(key=lambda each: labels[each].effort + 0.3 * distance(labels[each].cells, cells))
        yield target, shrink(search, [-target], reasons)


def _open_in(knowledge: Knowledge, cells: Sequence[Cell]) -> list[int]:
    at = knowledge.vocabulary.at
    return list(dict.fromkeys(each for cell in cells for each in at.get(cell, ()) if each in knowledge.open))


def _common(knowledge: Knowledge, reasons: Sequence[int], left: list[int]) -> list[int]:
    """Those of the literals that are true however the reasons are met."""
    search, common = knowledge.searches.digging, []
    with suppress(GaveUpError):
        while left:
            literal = left.pop(0)
            # Leaning against all the rest lets one model acquit many.
            search.preferred = [*knowledge.solved, *(-other for other in left)]
            model = search.solve([-literal, *reasons], conflicts=_CONFLICTS, rounds=_ROUNDS)
            if model is None:
                common.append(literal)
            else:
                left = [other for other in left if other in model]
    search.preferred = knowledge.solved
    return common

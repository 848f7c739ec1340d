"""Tries each kind of argument in turn, from the easiest to follow."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from puzzles.grid import Cell
from solvers.engine.formula import GaveUpError
from solvers.hints.argument import Argument
from solvers.hints.finding.fitting import LONGEST, fits_whole
from solvers.hints.finding.foresight import foresee
from solvers.hints.finding.glance import as_told, at_sight, implied
from solvers.hints.finding.trials import Trials
from solvers.hints.finding.ways import Rooms
from solvers.hints.finding.weighing import Scales
from solvers.hints.knowledge import Knowledge
from solvers.hints.step import Depth
from solvers.hints.techniques import BASICS, KINDS, Techniques
from solvers.hints.techniques.blocks import Blocks

_PLAIN_IDEA = 2.2  # a technique up to this effort comes before any supposing
_ROOMS_TRIED = 3
_MOST_OFFERED = 200


class Finder:
    def __init__(self, knowledge: Knowledge, deepest: Depth) -> None:
        self._knowledge, self._labels, self.deepest = knowledge, knowledge.labels, deepest
        self._techniques, self._rooms = Techniques(knowledge, KINDS), Rooms(knowledge)
        self._blocks, self._basics = Blocks(knowledge), Techniques(knowledge, BASICS)
        self.recent: Sequence[Cell] = ()
        """Where the last step was."""

    def easiest(self) -> list[Argument]:
        """Either some that each settle a mark, the best first, or some that settle only hidden facts, or none."""
        vocabulary, scales = self._knowledge.vocabulary, Scales(self._knowledge, self.recent)
        trials = Trials(self._knowledge, scales)
        for found in self._tiers(trials, scales):
            marking = self._marking(found)
            # That a cell cannot hold some symbol is clumsy to say, so one reason may first show what one does hold.
            is_drawn = any(vocabulary.is_drawn(literal) for each in marking for literal in each.results)
            if found and not is_drawn and len(vocabulary.genre.symbols) > 1:
                marking += self._marking(trials.one_reason())
            if found:
                return scales.best_first(marking) or found
            if self._knowledge.searches.settled.overdue:
                raise GaveUpError
        return []

    def at_once(self, cells: Sequence[Cell], reach: int) -> list[Argument]:
        """Those that settle a mark at sight, by a reason within reach of these cells; the best first."""
        knowledge = self._knowledge
        # While a mark that needs no reason is untold, any other reason would build on it unseen.
        reasons = [] if knowledge.houses and knowledge.implied else knowledge.atlas.near(cells, reach)
        reasons = [each for each in reasons if each not in self._blocks.retold]
        blocks = self._blocks.best(Depth.DIRECT, cells, reach)
        found = self._marking([*at_sight(knowledge, reasons), *implied(knowledge, cells), *blocks])
        clues = (each for each in reasons if self._labels[each].clue)
        return sorted(found or self._marking(as_told(knowledge, clues)), key=Scales(knowledge, cells).trouble)

    def best_mark(self) -> int:
        """The open mark to give with no reason: the one that most others follow from."""
        knowledge, scales = self._knowledge, Scales(self._knowledge, self.recent)
        marks = sorted(filter(knowledge.vocabulary.marks.__contains__, knowledge.open), key=scales.appeal)
        return max(marks[:_MOST_OFFERED], key=lambda literal: scales.released([literal]))

    def _tiers(self, trials: Trials, scales: Scales) -> Iterator[list[Argument]]:
        knowledge, blocks = self._knowledge, self._blocks
        basics = self._basics.arguments()
        yield self._marking(self._within(Depth.DIRECT, basics))
        yield implied(knowledge)
        yield self._within(Depth.DIRECT, basics)
        plain = (each for each in knowledge.atlas.plain if each not in blocks.retold)
        yield [*at_sight(knowledge, plain), *blocks.best(Depth.DIRECT, self.recent)]
        if self.deepest is not Depth.DIRECT:
            yield [*self._within(Depth.TRIAL, basics), *blocks.best(Depth.TRIAL, self.recent)]
        if self.deepest not in (Depth.DIRECT, Depth.TRIAL) and blocks.are_outlined:
            yield blocks.best(Depth.LOOK_AHEAD, self.recent)
        yield at_sight(knowledge, filter(blocks.retold.__contains__, knowledge.atlas.plain))
        yield self._techniques.arguments(_PLAIN_IDEA)
        yield as_told(knowledge, self._labels)
        yield trials.one_reason()
        yield self._within(Depth.DIRECT, trials.chains)
        yield self._techniques.arguments()
        if self.deepest is not Depth.DIRECT:
            yield self._within(Depth.TRIAL, trials.chains)
            rooms = list(islice(self._rooms.arguments(), _ROOMS_TRIED))
            yield self._within(Depth.TRIAL, rooms)
            if self.deepest is not Depth.TRIAL:
                if foresee(knowledge, trials.targets):
                    trials = Trials(knowledge, scales)
                    yield self._within(Depth.TRIAL, trials.chains)
                yield from self._look_aheads(trials, scales, rooms)

    def _look_aheads(self, trials: Trials, scales: Scales, rooms: list[Argument]) -> Iterator[list[Argument]]:
        """Whole chains, counted ways, chains in parts, and last, cases that are not counted."""
        yield self._blocks.best(Depth.LOOK_AHEAD, self.recent)
        lengths = {each: each.length(self._labels) for each in trials.chains}
        plain = (each for each in lengths if lengths[each] <= LONGEST and not any(move.is_joint for move in each.chain))
        yield list(islice(filter(partial(fits_whole, self._knowledge), scales.hard_first(plain)), 1))
        yield scales.best_hard(each for each in rooms if each.ways)
        yield trials.first_part(scales.best_hard(each for each in lengths if lengths[each] <= 2 * LONGEST))
        found = list(filter(trials.is_tellable, rooms))
        for radius in (0, 1):
            found += trials.searched(radius)
            yield trials.first_part(scales.best_hard(each for each in found if each.chain or each.ways))
        yield trials.first_part(trials.long_ones())
        # Those searches have found where things get cut off, so more may fail at sight by now.
        yield trials.first_part(scales.hard_first(Trials(self._knowledge, scales).chains))
        yield scales.best_hard(found)
        yield scales.best_hard(trials.searched(3))

    def _marking(self, arguments: Iterable[Argument]) -> list[Argument]:
        marks = self._knowledge.vocabulary.marks
        return [each for each in arguments if not marks.keys().isdisjoint(each.results)]

    def _within(self, depth: Depth, arguments: Iterable[Argument]) -> list[Argument]:
        return [each for each in arguments if each.depth(self._labels) in (Depth.DIRECT, depth)]

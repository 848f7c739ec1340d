"""What fails when it is supposed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, islice

from solvers.hints.argument import SHORT, Argument, is_minor
from solvers.hints.fewest import fails
from solvers.hints.finding import splitting
from solvers.hints.finding.chains import refutation
from solvers.hints.finding.fitting import LONGEST, fits_whole, moves_that_fit
from solvers.hints.finding.probing import Prober
from solvers.hints.finding.ways import by_cases, small_cores
from solvers.hints.finding.weighing import Scales
from solvers.hints.knowledge import Knowledge
from solvers.hints.step import Depth

_SOON, _ENOUGH = 10, 8  # probing stops once so many marks fail on a trail so short
_CHAINS_TRIED, _SHORT_CHAINS = 14, 3
_LONGEST_SPLIT = 24  # moves
_MOST_CASES = 4  # major reasons in an argument by cases


class Trials:
    """Good until more is known. Each kind is worked out only when it is asked for."""

    def __init__(self, knowledge: Knowledge, scales: Scales) -> None:
        self._knowledge, self._labels, self._scales = knowledge, knowledge.labels, scales

    def one_reason(self) -> list[Argument]:
        """What one reason forces, though only by ruling out the opposite."""
        knowledge, forced = self._knowledge, defaultdict(list)
        atlas, settled = knowledge.atlas, knowledge.searches.settled
        for literal in self._refuted:
            if fails(settled, [-literal]):
                return [Argument([], [literal])]
            reasons = [*atlas.touching(knowledge.open[literal]), *atlas.everywhere]
            for reason in reasons if fails(settled, [-literal, *reasons]) else ():
                if fails(settled, (-literal, reason)):
                    forced[reason].append(literal)
        return [Argument([reason], results) for reason, results in forced.items()]

    @cached_property
    def chains(self) -> list[Argument]:
        knowledge, chains, short = self._knowledge, [], 0
        for literal, trail in islice(self._refuted.items(), max(_SHORT_CHAINS, knowledge.ration(_CHAINS_TRIED))):
            reasons = self._prober.culprits([-literal], trail)
            if reasons is not None and (found := refutation(knowledge, [-literal], reasons)):
                chains.append(found)
                short += literal in knowledge.vocabulary.marks and found.depth(self._labels) is not Depth.LOOK_AHEAD
                if short == _SHORT_CHAINS:
                    break
        return chains

    def searched(self, radius: int) -> Iterator[Argument]:
        """Those that can be told, of what a search of the reasons so near each target proves."""
        knowledge = self._knowledge
        for target, reasons in small_cores(knowledge, sorted(self.targets, key=self._scales.appeal), radius):
            found = refutation(knowledge, [-target], reasons) if len(reasons) > 1 else None
            if found and self.is_tellable(found):
                yield found
            elif self.is_tellable(Argument(reasons, [target])):
                yield by_cases(knowledge, reasons, target)

    def long_ones(self) -> Iterator[Argument]:
        """The shortest chain, and then trials within trials."""
        shortest = sorted(self.chains, key=lambda each: each.length(self._labels))[:1]
        return chain(shortest, splitting.deeper_trials(self._knowledge, self._prober, self.targets))

    def first_part(self, arguments: Iterable[Argument]) -> list[Argument]:
        """The first of them that can be told: whole, or else as far as one step goes."""
        for argument in arguments:
            knowledge = self._knowledge
            if len(argument.supposed) > 1:
                if self.is_tellable(argument):
                    return [splitting.aside(knowledge, argument)]
            elif len(argument.told) - 1 <= SHORT or fits_whole(knowledge, argument):
                return [argument]
            elif argument.length(self._labels) <= _LONGEST_SPLIT:
                return [splitting.opening(knowledge, argument, moves_that_fit(knowledge, argument))]
        return []

    def is_tellable(self, argument: Argument) -> bool:
        if argument.chain:
            return argument.length(self._labels) <= LONGEST
        return sum(not is_minor(self._labels[each]) for each in argument.reasons) <= _MOST_CASES

    @cached_property
    def _prober(self) -> Prober:
        return Prober(self._knowledge)

    @cached_property
    def _refuted(self) -> dict[int, list[int]]:
        """The open literals whose opposites fail, each with its trail. Those that fail soonest come first."""
        vocabulary, trails, soon = self._knowledge.vocabulary, dict[int, list[int]](), 0
        for literal in self.targets:
            if (probe := self._prober.probe([-literal])).fails:
                trails[literal] = list(filter(vocabulary.cells.__contains__, probe.trail))
                soon += literal in vocabulary.marks and len(trails[literal]) <= _SOON
                if soon == _ENOUGH:
                    break
        return dict(sorted(trails.items(), key=lambda each: len(each[1]) + 3 * (each[0] not in vocabulary.marks)))

    @cached_property
    def targets(self) -> list[int]:
        """Marks first, and those near the solver's work."""
        vocabulary = self._knowledge.vocabulary
        targets = (
            each
            for each in self._knowledge.open
            if each not in vocabulary.implications and each not in vocabulary.singles
        )
        return sorted(targets, key=lambda each: (each not in vocabulary.marks, self._scales.distance_from_work(each)))

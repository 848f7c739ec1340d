"""A step in the making. It takes what follows from its first result, while there is room."""

from puzzles.marks import Layer
from solvers.hints.argument import Argument
from solvers.hints.finding.finder import Finder
from solvers.hints.grounds import grounds_of
from solvers.hints.knowledge import Knowledge
from solvers.hints.narration import MOST_WORDS
from solvers.hints.parts import Part, narrowed, parts_of, with_part, words_in

_MOST_PARTS = 4
_MOST_REFUSED = 4
_FAIR_WORTH = 3  # drawn marks
_NEAR = 2  # cells away, that a step which gives little looks for more
_SHORTEST_PART = 10  # words


class Draft:
    def __init__(self, knowledge: Knowledge, parts: list[Part], since: int) -> None:
        """The last part settles a mark. `since` is how much was known before the step."""
        self._knowledge, self._vocabulary, self._since = knowledge, knowledge.vocabulary, since
        self.parts = parts
        self.bookkeeping: list[int] = []
        self._take(parts[-1])

    def extend(self, finder: Finder) -> None:
        knowledge, refused = self._knowledge, set[tuple[int, ...]]()
        while not knowledge.finished and len(refused) < _MOST_REFUSED and self._has_room():
            new = [each for each in list(knowledge.known)[self._since :] if each in self._vocabulary.marks]
            is_poor = sum(map(self._vocabulary.is_drawn, new)) < _FAIR_WORTH
            found = sorted(finder.at_once(self._vocabulary.cells_of(new), _NEAR * is_poor), key=self._novelty)
            argument = next((each for each in found if (*each.reasons, *each.results) not in refused), None)
            if argument is None:
                return
            if not self._add(narrowed(knowledge, argument), is_poor):
                refused.add((*argument.reasons, *argument.results))

    def _has_room(self) -> bool:
        last = self.parts[-1]
        may_run_on = last.argument.reasons and last.narrator.repeated(last.argument.reasons[0])
        return bool(may_run_on) or (
            len(self.parts) < _MOST_PARTS and words_in(self.parts) + _SHORTEST_PART < MOST_WORDS
        )

    def _novelty(self, argument: Argument) -> int:
        """The same reason again is easiest to take in, and then the same rule."""
        labels, last = self._knowledge.labels, self.parts[-1].argument.reasons
        rules = {labels[each].rule for each in last}
        return min(
            (0 if each in last else 1 if labels[each].rule in rules else 2 for each in argument.reasons), default=2
        )

    def _add(self, argument: Argument, is_poor: bool) -> bool:
        knowledge, parts = self._knowledge, self.parts
        layers = {spot.layer for spot in self._vocabulary.as_marks(argument.results)}
        if knowledge.puzzle.genre.shows_sizes and Layer.DIGIT not in layers:
            return False
        grounds = grounds_of(knowledge, argument, self._since)
        is_new = any(knowledge.known[each] >= self._since for each in grounds.premises)
        follows = is_new or not argument.reasons or not self._novelty(argument)
        if not (follows or is_poor):
            return False
        unsaid = dict(knowledge.unsaid)
        part, *others = parts_of(knowledge, argument, grounds, self._since)
        # After a contradiction, "then" would seem to go on supposing.
        part.link = ("With that settled," if parts[-1].account.failure else "Then") if follows else "Also"
        longer = with_part(knowledge, parts, part)
        if others or not part.is_direct(knowledge.labels) or len(longer) > _MOST_PARTS or words_in(longer) > MOST_WORDS:
            knowledge.unsaid = unsaid
            return False
        self._take(part)
        parts[:] = with_part(knowledge, parts, part)
        return True

    def _take(self, part: Part) -> None:
        """Learn its results. The empties that the others make plain are not worth naming."""
        knowledge, vocabulary, results = self._knowledge, self._vocabulary, part.argument.results
        for batch in (filter(vocabulary.is_drawn, results), vocabulary.unvisited.intersection(results), results):
            if new := sorted(knowledge.open.keys() & batch):
                knowledge.learn(new)
                self.bookkeeping += knowledge.do_bookkeeping(vocabulary.cells_of(new))
        if not knowledge.puzzle.genre.divides or knowledge.puzzle.genre.shows_sizes:
            part.named = [each for each in part.named if each not in knowledge.bookkept] or part.named

"""What a solver knows of a puzzle so far."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from math import inf
from typing import Self

from puzzles.grid import Cell
from puzzles.marks import Layer, Marks, Spot
from puzzles.puzzle import Puzzle
from puzzles.verdicts import givens, missing, own_marks, shown_marks
from solvers.engine.formula import TRUE, GaveUpError, Model
from solvers.hints.argument import Argument
from solvers.hints.atlas import Atlas
from solvers.hints.fewest import fails
from solvers.hints.houses import Houses
from solvers.hints.searches import Searches
from solvers.hints.ties import Ties, are_ties
from solvers.hints.typed import made_obvious
from solvers.hints.vocabulary import Vocabulary
from solvers.proof import encode

_SMALL_FORMULA = 4000  # variables


class Knowledge:
    def __init__(
        self, puzzle: Puzzle, solution: Marks, progress: Marks | None, told: Collection[str], deadline: float
    ) -> None:
        """With `progress` None, not even the givens are known, and ties are reasons like any other."""
        self.puzzle, self.solution = puzzle, solution
        self.board = encode(puzzle, explaining=True, deadline=deadline)
        self.vocabulary = vocabulary = Vocabulary(self.board)
        recalled = list(filter(None, map(vocabulary.literal_of, told)))
        ties = [] if progress is None else list(filter(are_ties, self.board.formula.groups))
        self.ties, tacit = Ties(ties, vocabulary), dict.fromkeys(group.selector for group in ties)
        self.searches = Searches(self.board.formula, deadline, list(tacit))
        self.board.formula.deadline = inf  # wording a reason may still define a literal
        self._variables = self.board.formula.top
        self.labels = {each: label for each, label in self.searches.settled.labels.items() if each not in tacit}
        if puzzle.genre.twists:
            self.labels |= made_obvious(self.board.formula.groups, vocabulary)
        self.atlas = Atlas(self.labels)
        self.routines = dict.fromkeys(selector for selector, label in self.labels.items() if label.obvious)
        """The reasons whose empties and hidden facts are bookkeeping."""
        self.guarded = {group.selector for group in self.board.formula.groups if group.label and group.switches}
        """The reasons that hold only under some condition."""
        self.houses = Houses(
            self.board, vocabulary, {s: each for s, each in self.labels.items() if s not in self.guarded}
        )

        spots = {literal: spot for spot, literal in self._solution_literals().items() if literal != TRUE}
        model = self._solved_model(spots)
        self.solved = [literal for literal in model if abs(literal) not in self.labels]
        self.solved += [-selector for selector in self.labels]
        self.searches.prefer(self.solved)

        self.open = {
            literal: cells
            for literal, cells in vocabulary.cells.items()
            if literal in model and -literal not in vocabulary.singles
        }
        """The literals that are true and not yet known, with their cells."""
        self.known: dict[int, int] = {}
        """In order, each with its place in that order."""
        self.unsaid: dict[int, Argument | None] = {}
        """The hidden facts that have not been told, each with its argument unless it is bookkeeping."""
        self.bookkept: dict[int, int] = {}
        """Each with its routine reason, or 0 if it needs none."""
        self.evident: set[int] = set()
        """What is known, and all that it means by definition."""
        own = {spot: value for spot, value in own_marks(puzzle, progress or {}).items() if solution.get(spot) == value}
        self.worked: set[Cell] = {cell for spot in own for cell in spot.cells}
        self.marks = {} if progress is None else givens(puzzle) | own | shown_marks(puzzle, own)
        if progress is not None and self.board.digits:
            self._strike_impossible()
        self.learn([*(literal for literal, spot in spots.items() if spot in self.marks), *recalled])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.searches.close()
        self.board.formula.release()

    @property
    def finished(self) -> bool:
        return not missing(self.puzzle, self.solution, self.marks)

    @property
    def implied(self) -> list[int]:
        """The open marks that need no reason, such as a cell's last candidate."""
        return list(filter(self.evident.__contains__, self.open))

    def ration(self, tries: int) -> int:
        """Fewer where the formula is large, and each try slow."""
        return max(tries // 12, tries * _SMALL_FORMULA // max(_SMALL_FORMULA, self._variables), 1)

    def learn(self, literals: Iterable[int]) -> None:
        new = [literal for literal in dict.fromkeys(literals) if self.open.pop(literal, None) is not None]
        if self.houses:
            denials = list(self.houses.struck_by(filter(self.vocabulary.marks.__contains__, new)))
            struck = [literal for literal in denials if self.open.pop(literal, None) is not None]
            # One that was noted and never told needs no argument any more.
            self.unsaid |= dict.fromkeys([*filter(self.unsaid.__contains__, denials), *struck])
            new += struck
        self.known |= {literal: time for time, literal in enumerate(new, len(self.known))}
        self.marks |= self.vocabulary.as_marks(new)
        self.searches.learn(new)
        self.evident = self.meaning_of(list(self.known))
        for literal in self.implied:
            if literal not in self.vocabulary.marks:
                del self.open[literal]

    def note(self, arguments: Iterable[Argument]) -> None:
        """Learn hidden facts in silence. Each is told once a later step needs it, and never otherwise."""
        noted: dict[int, Argument | None] = {}
        for argument in arguments:
            argument.time = len(self.known)
            noted |= {literal: argument for literal in argument.results if literal not in noted}
            for literal in filter(partial(self._visits_its_clue, argument), argument.results):
                noted[literal], self.bookkept[literal] = None, argument.reasons[0]
        self.unsaid |= noted
        self.learn(noted)

    def seen(self, time: int | None = None, *, with_unsaid: bool = False) -> list[int]:
        """What a solver knows: all but the facts that have not been told; or with those that were noted by then."""
        last = len(self.known) if time is None else time
        return [each for each, when in self.known.items() if not self.unsaid.get(each) or (with_unsaid and when < last)]

    def implication(self, condition: int, outcome: int) -> int:
        """A new hidden fact, which must be true."""
        literal = self.vocabulary.implication(condition, outcome)
        self.open[literal] = self.vocabulary.cells[literal]
        self.searches.assuming()
        return literal

    def meaning_of(self, literals: Sequence[int]) -> set[int]:
        """The literals, and what they mean by definition."""
        return {TRUE, *self.searches.granted, *literals, *self.searches.assuming().trail(literals)[1]}

    def at_sight(self, selectors: Sequence[int]) -> list[int]:
        """What these reasons force without any supposing."""
        return list(filter(self.open.__contains__, self.searches.settled.trail(selectors)[1]))

    def see_shown_edges(self) -> None:
        """Where digits are the sizes of blocks, those between unlike digits and round a full block need no drawing."""
        if self.puzzle.genre.shows_sizes:
            self.learn(self.board.literals(shown_marks(self.puzzle, self.marks)))

    def do_bookkeeping(self, near: Iterable[Cell] | None = None) -> list[int]:
        """Learn the empties and hidden facts that a routine reason forces alone. `near` is where things changed."""
        vocabulary, before = self.vocabulary, len(self.known)
        while True:
            found = dict.fromkeys(self.implied, 0)
            # A mark that needs no reason is told first, or bookkeeping would build on it unseen.
            if drawn := list(filter(vocabulary.is_drawn, found)):
                tied = self.ties.spots(drawn)
                found = {each: 0 for each in found if vocabulary.marks[each][0] not in tied}
            else:
                selectors = self.routines if near is None else [*self.atlas.touching(near), *self.atlas.everywhere]
                found |= {each: s for s in selectors if s in self.routines for each in self.at_sight([s])}
            if not (new := self._plain(found)):
                return list(self.known)[before:]
            self.unsaid |= dict.fromkeys(literal for literal in new if literal not in vocabulary.marks)
            self.bookkept |= {literal: found[literal] for literal in new}
            self.learn(new)
            near = None if self.implied else vocabulary.cells_of(new)

    def _visits_its_clue(self, argument: Argument, literal: int) -> bool:
        """That goes without saying."""
        clue = self.labels[argument.reasons[0]].clue if len(argument.reasons) == 1 else None
        return clue is not None and -literal in self.vocabulary.unvisited and self.open[literal] == clue.cells

    def _strike_impossible(self) -> None:
        """A digit that a rule without a clue bars even from the empty grid is no candidate at all."""
        general = (selector for selector in self.atlas.plain if not self.labels[selector].clue)
        forced = {each: s for s in general if s not in self.houses.selectors for each in self.at_sight([s])}
        struck = {each: selector for each, selector in forced.items() if each in self.vocabulary.denials}
        self.unsaid |= dict.fromkeys(struck)
        self.bookkept |= struck
        self.learn(struck)

    def _plain(self, found: Mapping[int, int]) -> list[int]:
        """Of literals and their reasons: the hidden facts, and the empties that rest on nothing untold."""
        new = [literal for literal in found if not self.vocabulary.is_drawn(literal)]
        if not any(self.unsaid.values()):
            return new
        seen, search = self.seen(), self.searches.assuming(found.values())
        return [
            literal
            for literal in new
            if literal not in self.vocabulary.marks or fails(search, [-literal, found[literal] or TRUE, *seen])
        ]

    def _solution_literals(self) -> dict[Spot, int]:
        digits = self.board.digits
        return {
            spot: self.board.literal(spot, value)
            for spot, value in self.solution.items()
            if spot.layer is not Layer.DIGIT or value in digits.get(spot[1:], ())
        }

    def _solved_model(self, marks: Iterable[int]) -> Model:
        """The solution with some hidden state that fits it."""
        with suppress(GaveUpError):
            return self.searches.settled.solve([*marks, *self.labels]) or set(marks)
        return set(marks)

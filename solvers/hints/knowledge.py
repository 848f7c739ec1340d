"""What a solver knows of a puzzle so far, and the two searches that reason from it."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Self

from puzzles.grid import Cell
from puzzles.marks import Layer, Marks, Spot
from puzzles.puzzle import Puzzle
from puzzles.verdicts import givens, missing, own_marks, shown_marks
from solvers.engine.formula import TRUE, Fact, GaveUpError, Model
from solvers.engine.search import Search
from solvers.hints.atlas import Atlas
from solvers.proof import encode


class Knowledge:
    def __init__(
        self, puzzle: Puzzle, solution: Marks, progress: Marks, told: Collection[str], deadline: float
    ) -> None:
        self.puzzle, self.solution = puzzle, solution
        self.board = board = encode(puzzle, explaining=True, deadline=deadline)
        self.settled_search = Search(board.formula, deadline)
        """Holds what is known as settled, which makes its many questions cheap."""
        self.assuming_search = Search(board.formula, deadline)
        """Takes what is known as assumptions, so it can tell which of them a step needs."""
        self.labels = self.settled_search.labels
        self.atlas = Atlas(self.labels)

        self.spots = {literal: spot for spot, literal in self._solution_literals().items() if literal != TRUE}
        model = self._solved_model()
        self.facts: dict[int, Fact] = {fact.literal: fact for fact in board.formula.facts if fact.literal in model}
        self.solved = [literal for literal in model if abs(literal) not in self.labels]
        self.solved += [-selector for selector in self.labels]
        self.settled_search.preferred = self.assuming_search.preferred = self.solved

        self.open: dict[int, tuple[Cell, ...]] = {literal: fact.cells for literal, fact in self.facts.items()}
        """The literals that are true and not yet known, with their cells."""
        self.open |= {literal: spot.cells for literal, spot in self.spots.items()}
        self.known: list[int] = []
        own = {spot: value for spot, value in own_marks(puzzle, progress).items() if solution.get(spot) == value}
        self.worked: set[Cell] = {cell for spot in own for cell in spot.cells}
        self.marks = givens(puzzle) | own | shown_marks(puzzle, own)
        self.learn([literal for literal, spot in self.spots.items() if spot in self.marks])
        self.learn([literal for literal, fact in self.facts.items() if fact.key in told])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.settled_search.close()
        self.assuming_search.close()

    @property
    def finished(self) -> bool:
        return not missing(self.puzzle, self.solution, self.marks)

    def allow_until(self, deadline: float) -> None:
        self.settled_search.deadline = self.assuming_search.deadline = deadline

    def learn(self, literals: Iterable[int]) -> None:
        new = [literal for literal in literals if self.open.pop(literal, None) is not None]
        self.known += new
        self.marks |= self.as_marks(new)
        self.settled_search.add([literal] for literal in new)

    def as_marks(self, literals: Iterable[int]) -> Marks:
        return {
            self.spots[literal]: self.solution[self.spots[literal]] for literal in literals if literal in self.spots
        }

    def as_facts(self, literals: Iterable[int]) -> dict[str, str]:
        facts = (self.facts[literal] for literal in literals if literal not in self.spots)
        return {fact.key: fact.text for fact in facts}

    def is_empty(self, literal: int) -> bool:
        return literal in self.spots and not self.solution[self.spots[literal]]

    def at_sight(self, selectors: list[int]) -> list[int]:
        """What these groups force without any supposing."""
        return [literal for literal in self.settled_search.propagate(selectors) or () if literal in self.open]

    def do_bookkeeping(self) -> Marks:
        """Learn the empties that an obvious rule forces alone, and the hidden facts that the marks already show."""
        before = len(self.known)
        waiting = {selector: None for selector, label in self.labels.items() if label.obvious}
        while waiting:
            empties = list(filter(self.is_empty, self.at_sight([waiting.popitem()[0]])))
            for cell in (cell for literal in empties for cell in self.open[literal]):
                waiting |= {selector: None for selector in self.atlas.at[cell] if self.labels[selector].obvious}
            self.learn(empties)
        self.forget_shown_facts()
        return self.as_marks(self.known[before:])

    def forget_shown_facts(self) -> None:
        """Stop looking for the hidden facts that follow from what is known by definition."""
        for literal in self.facts.keys() & self.open.keys() - self.spots.keys():
            if self.settled_search.propagate([-literal]) is None:
                del self.open[literal]

    def _solution_literals(self) -> dict[Spot, int]:
        digits = self.board.digits
        return {
            spot: self.board.literal(spot, value)
            for spot, value in self.solution.items()
            if spot.layer is not Layer.DIGIT or value in digits.get(spot[1:], ())
        }

    def _solved_model(self) -> Model:
        """The solution with some hidden state that fits it."""
        with suppress(GaveUpError):
            return self.assuming_search.solve([*self.spots, *self.labels]) or set(self.spots)
        return set(self.spots)

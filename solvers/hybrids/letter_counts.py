"""Letters whose value is a count with no small limit, such as a shiver's length or a beam's bounces."""

from functools import cache
from typing import Protocol

from puzzles.clue_types import BEAM, LETTER
from puzzles.clues import Clue
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, Clauses, Model, equal

# Counts up to this are tied to their letters from the start, and larger ones once a model reaches them.
_USUAL_COUNT = 8


class Measure(Protocol):
    def at_least(self, least: int, /) -> int:
        """The literal that says so. Asking for a larger count than before defines more variables."""

    def value_in(self, model: Model) -> int: ...


def tie_to_letter(board: Board, count: Measure, clue: Clue, text: str) -> None:
    """One reason: the count is the value of the clue's letter."""
    floors, at_least = board.shared(_letter_floors)[str(clue.values[0])], cache(count.at_least)
    usual = min(_USUAL_COUNT, len(floors) - 1)

    def ties(first: int, last: int) -> Clauses:
        return [clause for k in range(first, last + 1) for clause in equal(at_least(k), floors[k])]

    def cuts(model: Model) -> Clauses:
        if floors[usual] not in model:
            return []
        claimed, actual = sum(map(model.__contains__, floors)) - 1, count.value_in(model)
        further = ties(usual + 1, min(claimed, actual) + 1) if claimed != actual else []
        return further if any(map(model.isdisjoint, further)) else []

    board.group(text, (), clue, cuts=cuts).extend(ties(1, usual))


def _letter_floors(board: Board) -> dict[str, list[int]]:
    """For each letter, a list whose item k is true when the letter is worth k or more."""
    clues, floors = board.puzzle.clues_of(LETTER, BEAM), {}
    for letter in sorted({str(clue.values[0]) for clue in clues}):
        board.formula.check_limits()
        places = [clue.cell for clue in clues if clue.values[0] == letter]
        # A beam can bounce twice in each cell.
        values = board.offer_letter(letter, range(2 * len(board.puzzle.cells) + 1), places)
        falling = [FALSE]
        for literal in reversed(values.values()):
            falling.append(board.formula.any_of((falling[-1], literal)))
        floors[letter] = falling[::-1]
    return floors

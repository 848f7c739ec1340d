"""Cages of different digits, and their sums."""

from puzzles.clue_types import CAGE
from puzzles.puzzle import Puzzle
from solvers.engine.rule import Rule
from solvers.language.scope import Saying, Site
from solvers.rules.latin import HIGHEST, highest, sum_of_different
from solvers.words.around import cells
from solvers.words.checks import require
from solvers.words.clues import how_many, value
from solvers.words.counting import total
from solvers.words.digits import digit, distinct
from solvers.words.logic import each


def _say(puzzle: Puzzle, cage: Site) -> Saying:
    if not cage.clue or cage.clue.number is None:
        return Saying("No number repeats in the cage at {at}.")
    made_of, effort = sum_of_different(cage.clue.number, len(cage.cells), highest(puzzle))
    return Saying(f"The {{n}} cage at {{at}} {made_of}.", effort)


CAGES = Rule(
    "cages",
    "The numbers in a dashed cage all differ, and add up to the small number in its corner, if it has one.",
    require(CAGE, how_many(cells) <= HIGHEST, "The cage at {at} has more cells than there are numbers. Split it."),
    each(CAGE, distinct(digit[cells]) & (total(digit[cells]) == value), _say),
)

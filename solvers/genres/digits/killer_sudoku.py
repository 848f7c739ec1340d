"""Killer Sudoku: a Sudoku with cages of different digits, and their sums."""

from puzzles.clue_types import CAGE
from puzzles.genre import Paper
from puzzles.pens import DIGITS
from puzzles.puzzle import Puzzle
from solvers.engine.rule import Rule, Ruleset
from solvers.language.scope import Saying, Site
from solvers.rules.latin import BOXES_DIFFER, LINES_DIFFER, SIDE, fill_digits, sum_of_different
from solvers.words.around import cells
from solvers.words.checks import require
from solvers.words.clues import how_many, value
from solvers.words.counting import total
from solvers.words.digits import digit, distinct
from solvers.words.logic import each


def _say(puzzle: Puzzle, cage: Site) -> Saying:
    if not cage.clue or cage.clue.number is None:
        return Saying("No number repeats in the cage at {at}.")
    made_of, effort = sum_of_different(cage.clue.number, len(cage.cells), puzzle.rows)
    return Saying(f"The {{n}} cage at {{at}} {made_of}.", effort)


_CAGES = Rule(
    "cages",
    "The numbers in a dashed cage all differ, and add up to the small number in its corner, if it has one.",
    require(CAGE, how_many(cells) <= SIDE, "The cage at {at} has more cells than there are numbers. Split it."),
    each(CAGE, distinct(digit[cells]) & (total(digit[cells]) == value), _say),
)

KILLER_SUDOKU = Ruleset(
    "killer-sudoku",
    "Killer Sudoku",
    (DIGITS,),
    (fill_digits(), LINES_DIFFER, BOXES_DIFFER, _CAGES),
    Paper(boxes=True),
    aliases=("killer", "sumdoku"),
)

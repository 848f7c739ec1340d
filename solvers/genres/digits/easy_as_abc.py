"""Easy as ABC: each letter once in every row and column, and the first that is seen from outside."""

from dataclasses import replace

from puzzles.clue_types import LETTER
from puzzles.clues import Clue, Where
from puzzles.looks import Look
from puzzles.marks import Layer, Marks, Spot, mark_value
from puzzles.options import Option, OptionType
from puzzles.pens import Mark, Pen
from solvers.engine.rule import Lemma, Rule, Ruleset, Serves
from solvers.rules.numbering import needs_range
from solvers.words.around import cells, ray
from solvers.words.checks import require
from solvers.words.clues import how_many, setting
from solvers.words.counting import count
from solvers.words.digits import no_repeats
from solvers.words.letters import letter_among
from solvers.words.logic import each, given
from solvers.words.marks import empty
from solvers.words.numbers import first_where
from solvers.words.occurrences import once_each
from solvers.words.ranks import mark_among
from solvers.words.sites import CELLS, ROWS_AND_COLUMNS

_ALPHABET = "ABCDEFGHIJKLMN"  # solvers note O for some letter, and X for none
_MARKS = tuple(Mark(mark_value(each), "letter", Look(sign=each), each, each) for each in _ALPHABET)
_COUNT = Option("letters", OptionType.COUNT, "How many letters there are, from A. It must be set.", range_from="A")


def _gives(clue: Clue) -> Marks:
    return {Spot(Layer.MARK, *clue.cell): mark_value(each) for each in map(str, clue.values) if each in _ALPHABET}


_GIVEN = replace(LETTER, gives=_gives)
_OUTSIDE = replace(LETTER, id="OUTSIDE_LETTER", noun="letter outside the grid", where=Where.OUTSIDE)
_held, _shown, _last = mark_among(*_MARKS), letter_among(_ALPHABET), setting(_COUNT)

_LETTERS = Rule(
    "given-letters",
    "Put letters of the given range in some cells. Given letters stay.",
    needs_range(_COUNT, lambda puzzle: min(puzzle.rows, puzzle.cols, len(_ALPHABET))),
    require(
        (_GIVEN, _OUTSIDE),
        (_shown >= 1) & (_shown <= _last),
        "The letter at {at} is not in the range. Change it, or the option letters.",
    ),
    given(CELLS, _held <= _last, "{at} holds no letter beyond the range."),
    given(_GIVEN, (_held == _shown) & ~empty, "{at} is given as {n}."),
)
_ONCE = Rule(
    "once-in-line",
    "Every row and every column holds each of those letters once.",
    each(ROWS_AND_COLUMNS, once_each(_held[cells], _last), "Each letter appears once in {site}.", effort=1.5),
)
_FIRST = Rule(
    "first-letter",
    "A letter outside is the first that is met from there, along its row or column.",
    each(_OUTSIDE, first_where(~empty, _held, ray) == _shown, "The first letter from {at} is {n}."),
)


class _LineByLine(Lemma):
    """Makes it bookkeeping that a letter is struck from its lines, and lets a hint count their empty cells."""

    name = "line-by-line"
    premises = (*_LETTERS.statements, *_ONCE.statements)
    serves = Serves.HINTS
    statements = (
        no_repeats(_held, ~empty, ROWS_AND_COLUMNS, "No letter comes twice in {line}."),
        each(
            ROWS_AND_COLUMNS,
            count(empty[cells]) + _last == how_many(cells),
            "The cells of {site} that its letters leave are empty.",
        ),
    )


EASY_AS_ABC = Ruleset(
    "easy-as-abc",
    "Easy as ABC",
    (Pen((Layer.MARK,), _MARKS, ("marks",)),),
    (_LETTERS, _ONCE, _FIRST, _LineByLine()),
    aliases=("abc end view", "end view"),
)

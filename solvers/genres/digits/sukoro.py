"""Sukoro: connected numbers, each counting its numbered neighbours."""

from puzzles.pens import DIGITS
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.numbering import NEIGHBOURS_DIFFER, NUMBERS_CONNECTED, number_some, numbered
from solvers.words.around import neighbours
from solvers.words.counting import count, some
from solvers.words.digits import digit
from solvers.words.logic import each, said, when
from solvers.words.sites import CELLS

_COUNTS = Rule(
    "neighbour-count",
    "Each number counts the numbered cells that share a side with it.",
    each(CELLS, when(numbered, digit == count(numbered[neighbours])), "A number at {at} counts the numbers beside it."),
)
_SOME = Rule("some-number", "There is at least one.", said(some(numbered[CELLS]), "The grid holds some number."))
_NUMBERS = number_some("Put numbers from 1 to 4 in some cells.", 4)

SUKORO = Ruleset(
    "sukoro", "Sukoro", (DIGITS,), (_NUMBERS, _COUNTS, NEIGHBOURS_DIFFER, NUMBERS_CONNECTED, _SOME), credit=NIKOLI
)

"""Doppelblock: two shaded cells in each row and column, and the sums between them."""

from puzzles.clue_types import OUTSIDE
from puzzles.pens import DIGITS, IMPLIED_SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.latin import SIDE
from solvers.rules.numbering import REST_SHADED, between, number_some, numbered, once_in_each_line
from solvers.words.around import cells, ray
from solvers.words.checks import checked_by, require, square_grid
from solvers.words.clues import value
from solvers.words.counting import count, total
from solvers.words.digits import digit
from solvers.words.logic import each
from solvers.words.marks import shaded
from solvers.words.numbers import either
from solvers.words.sites import ROWS, ROWS_AND_COLUMNS

_SUMS = Rule(
    "sum-between",
    "A number outside is the sum of the numbers between the two shaded cells of its row or column.",
    each(
        OUTSIDE,
        total(either(between(shaded), digit)[ray]) == value,
        "The numbers between the shaded cells of {line} add up to {n}.",
        effort=1.5,
    ),
)
_LINES = Rule(
    "once-in-line",
    "Every row and every column holds each of those numbers once, which leaves two cells.",
    checked_by(square_grid),
    require(ROWS, SIDE >= 3, "Doppelblock needs at least 3 rows and columns. Check the grid's size."),
    *once_in_each_line(SIDE - 2).statements,
    each(ROWS_AND_COLUMNS, count(numbered[cells]) == SIDE - 2, "Just two cells of {site} have no number."),
)
_NUMBERS = number_some("Put numbers from 1 to N-2 in some cells, where N is the grid's width.", SIDE - 2)

DOPPELBLOCK = Ruleset(
    "doppelblock",
    "Doppelblock",
    (DIGITS, IMPLIED_SHADING),
    (_NUMBERS, _LINES, REST_SHADED, _SUMS),
    credit="Invented by Naoki Inaba.",
)

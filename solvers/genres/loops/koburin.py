"""Koburin: a Yajilin whose numbers count the shaded cells beside them."""

from puzzles.clue_types import NUMBER
from puzzles.options import Option, OptionType
from puzzles.pens import IMPLIED_SHADING, LOOP
from solvers.engine.rule import Rule, Ruleset
from solvers.genres.loops.yajilin import LOOP_IF_ROOM, SHADE_OUTSIDE, SHADE_THE_REST
from solvers.rules.credits import NIKOLI
from solvers.rules.loops import ShadeOrLoop
from solvers.rules.shading import SHADED_APART
from solvers.words.around import neighbours, ring
from solvers.words.checks import require
from solvers.words.clues import flag, value
from solvers.words.counting import count
from solvers.words.logic import each, when
from solvers.words.marks import shaded

_DIAGONAL = Option("minesweeper", OptionType.FLAG, "Numbers count the cells at their corners too.", False)
_BESIDE = "A number counts the shaded cells that share a side with it."
_AROUND = "A number counts the shaded cells among the eight round it."
_COUNTS = Rule(
    "neighbour-count",
    _BESIDE,
    require(NUMBER, value <= 4, "The {n} at {at} is more shaded cells than can lie apart round it. Use 0 to 4."),
    when(
        ~flag(_DIAGONAL),
        each(NUMBER, count(shaded[neighbours]) == value, "The {n} at {at} counts the shaded cells beside it."),
    ),
    when(
        flag(_DIAGONAL),
        each(NUMBER, count(shaded[ring]) == value, "The {n} at {at} counts the shaded cells round it."),
    ),
    tell=lambda puzzle: _AROUND if puzzle.option(_DIAGONAL.name) else _BESIDE,
)

KOBURIN = Ruleset(
    "koburin",
    "Koburin",
    (LOOP, IMPLIED_SHADING),
    (*LOOP_IF_ROOM, ShadeOrLoop(NUMBER, text=SHADE_THE_REST), SHADED_APART, _COUNTS, SHADE_OUTSIDE),
    credit=NIKOLI,
)

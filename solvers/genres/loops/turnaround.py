"""Turnaround: a loop through numbers that count its turns nearby."""

from puzzles.clue_types import NUMBER
from puzzles.pens import LOOP
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.arms import on_loop
from solvers.rules.loops import full_option, one_loop
from solvers.words.around import ahead, here, ways
from solvers.words.checks import require
from solvers.words.clues import value
from solvers.words.counting import count
from solvers.words.logic import each
from solvers.words.marks import line, turn

_TURNS = Rule(
    "turn-count",
    "A number counts the turns in three cells: its own, and those just before and after it on the loop.",
    require(NUMBER, value <= 3, "The {n} at {at} is more turns than three cells can hold. Use 0 to 3."),
    each(
        NUMBER,
        count(turn[here]) + count((line & turn[ahead])[ways]) == value,
        "The loop makes {n} turn{s} in {at} and the cells just before and after it.",
    ),
)

TURNAROUND = Ruleset(
    "turnaround",
    "Turnaround",
    (LOOP,),
    (*one_loop(), on_loop(NUMBER, noun="number"), _TURNS, full_option()),
    credit="Invented by Ivan Koswara.",
)

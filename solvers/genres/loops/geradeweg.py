"""Geradeweg: a loop whose straight lines are as long as the numbers on them."""

from operator import eq

from puzzles.clue_types import CIRCLED_NUMBER
from puzzles.pens import LOOP
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.arms import ARM, bent_arms, on_loop
from solvers.rules.loops import full_option, one_loop
from solvers.words.around import axes, back
from solvers.words.checks import numbers_from
from solvers.words.clues import is_known, value
from solvers.words.logic import each, when
from solvers.words.marks import line

_LENGTHS = Rule(
    "line-length",
    "Every straight line that touches a number is that many steps long. Those that touch a ? are equally long.",
    numbers_from(1, CIRCLED_NUMBER, "a line is at least one step long"),
    each(
        CIRCLED_NUMBER,
        each(axes, when(line | line[back], value == ARM + ARM[back])),
        "Every straight line that touches the {n} at {at} is {n} step{s} long.",
    ),
    each(
        CIRCLED_NUMBER,
        when(~is_known(value), bent_arms(eq)),
        "If the loop turns at {at}, it runs equally far both ways.",
        effort=1.2,
    ),
)

GERADEWEG = Ruleset(
    "geradeweg", "Geradeweg", (LOOP,), (*one_loop(), on_loop(CIRCLED_NUMBER, noun="circle"), _LENGTHS, full_option())
)

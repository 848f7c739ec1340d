"""Balance Loop: a loop with equal arms at white circles, and unequal arms at black ones."""

from operator import eq, ne

from puzzles.pens import LOOP
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.arms import ARM_TOTAL, BLACK_CIRCLE, CIRCLES, WHITE_CIRCLE, bent_arms, on_loop, straight_arms
from solvers.rules.loops import full_option, one_loop
from solvers.words.logic import each

_EQUAL = Rule(
    "white-balanced",
    "The two straight lines that leave a white circle are equally long.",
    each(WHITE_CIRCLE, bent_arms(eq) & straight_arms(eq), "The two lines from the {clue} at {at} are equally long."),
)
_UNEQUAL = Rule(
    "black-unbalanced",
    "Those that leave a black circle are not.",
    each(BLACK_CIRCLE, bent_arms(ne) & straight_arms(ne), "The two lines from the {clue} at {at} differ in length."),
)

BALANCE_LOOP = Ruleset(
    "balance-loop",
    "Balance Loop",
    (LOOP,),
    (*one_loop(), on_loop(*CIRCLES, noun="circle"), _EQUAL, _UNEQUAL, ARM_TOTAL, full_option()),
    aliases=("balance",),
    credit="Invented by Prasanna Seshadri.",
)

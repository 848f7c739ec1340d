"""The straight lines that run out from a clue on the loop."""

from collections.abc import Callable
from dataclasses import replace

from puzzles.clue_types import BLACK_DISC, CIRCLED_NUMBER, WHITE_DISC
from puzzles.clues import ClueType, Values
from puzzles.looks import Figure
from solvers.engine.rule import Rule
from solvers.language.terms import Claim, Number
from solvers.words.around import axes, back, onward, right, ways
from solvers.words.checks import require
from solvers.words.clues import value
from solvers.words.counting import run, total
from solvers.words.logic import each, when
from solvers.words.marks import line, visited

ARM = run(line, onward)
"""How many steps the line runs straight ahead."""


def _circle(colour: str, sign: str, disc: Figure) -> ClueType:
    return replace(
        CIRCLED_NUMBER,
        id=f"{colour.upper()}_CIRCLE",
        noun=f"{colour} circle",
        look=replace(CIRCLED_NUMBER.look, figure=disc),
        values=Values(0, 1),
        token=sign + CIRCLED_NUMBER.token,
    )


WHITE_CIRCLE, BLACK_CIRCLE = CIRCLES = _circle("white", "o", WHITE_DISC), _circle("black", "*", BLACK_DISC)
"""Each may hold a number."""

ARM_TOTAL = Rule(
    "arm-total",
    "A number is the total length of the two straight lines that leave its circle, each as far as its first turn.",
    require(CIRCLES, value >= 2, "The {n} at {at} is less than two lines' length. Make it 2 or more, or remove it."),
    each(
        CIRCLES, total(ARM[ways]) == value, "The straight lines from the {n} at {at} are {n} long in all.", effort=1.2
    ),
)


def on_loop(*types: ClueType, noun: str) -> Rule:
    return Rule(
        "clues-on-loop",
        f"It passes through every {noun}.",
        each(types, visited, f"The loop passes through the {noun} at {{at}}.", effort=0.5),
    )


def bent_arms(relation: Callable[[Number, Number], Claim]) -> Claim:
    """If the loop turns here, the lengths of its two arms are so related."""
    return each(ways, when(line & line[right], relation(ARM, ARM[right])))


def straight_arms(relation: Callable[[Number, Number], Claim]) -> Claim:
    """If the loop goes straight here, the lengths of its two arms are so related."""
    return each(axes, when(line & line[back], relation(ARM, ARM[back])))

"""Yajilin: a loop round shaded cells that arrows count."""

from puzzles.clue_types import NUMBER, POINTER
from puzzles.options import Option, OptionType
from puzzles.pens import IMPLIED_SHADING, LOOP
from solvers.engine.rule import Rule, Ruleset
from solvers.language.scope import Here
from solvers.rules.credits import NIKOLI
from solvers.rules.loops import ShadeOrLoop, one_loop
from solvers.rules.shading import SHADED_APART
from solvers.words.around import ray
from solvers.words.checks import require
from solvers.words.clues import Given, is_known, value
from solvers.words.counting import count
from solvers.words.logic import each, when
from solvers.words.marks import inside, shaded
from solvers.words.sites import CELLS

CLUE_CELLS = (POINTER, NUMBER)
SHADE_THE_REST = "Shade every cell that has no clue and is off the loop. Clue cells are never on the loop or shaded."
_OUTSIDE = Option("outside", OptionType.FLAG, "Every shaded cell lies outside the loop.", False)


class _RoomForLoop(Given):
    """Where the clues leave no two free cells side by side, puzz.link asks for no loop."""

    def is_true(self, at: Here) -> bool:
        clued = {clue.cell for clue in at.scope.puzzle.clues}
        return any(map(clued.isdisjoint, at.scope.puzzle.pairs))


LOOP_IF_ROOM = one_loop(needed=_RoomForLoop())
SHADE_OUTSIDE = Rule(
    "shade-outside",
    "",
    each(CELLS, when(shaded, ~inside), "If {at} is shaded, it lies outside the loop."),
    option=_OUTSIDE,
)

YAJILIN = Ruleset(
    "yajilin",
    "Yajilin",
    (LOOP, IMPLIED_SHADING),
    (
        *LOOP_IF_ROOM,
        ShadeOrLoop(*CLUE_CELLS, text=SHADE_THE_REST),
        SHADED_APART,
        Rule(
            "arrow-count",
            "A number with an arrow counts the shaded cells from there to the edge of the grid.",
            require(NUMBER, ~is_known(value), "The number at {at} has no arrow. Give it one, or make it a ?."),
            each(
                POINTER,
                count(shaded[ray.without(*CLUE_CELLS)]) == value,
                "The {n} at {at} counts the shaded cells looking {way}.",
            ),
        ),
        SHADE_OUTSIDE,
    ),
    aliases=("yajirin", "arrow ring"),
    credit=NIKOLI,
)

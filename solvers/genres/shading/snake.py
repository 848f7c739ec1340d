"""Snake: shading that forms one path."""

from dataclasses import replace

from puzzles.clue_types import BLACK, WHITE, gives_shade
from puzzles.pens import SHADING
from solvers.engine.rule import Rule, Ruleset
from solvers.language.stencil import Stamped
from solvers.rules.shading import GIVEN_SHADING, outside_counts
from solvers.words.around import neighbours
from solvers.words.counting import count, some
from solvers.words.graphs import connected
from solvers.words.logic import each, said, when
from solvers.words.marks import shaded
from solvers.words.patterns import forbid
from solvers.words.sites import CELLS

_END, _BODY = (replace(circle, gives=gives_shade(1)) for circle in (BLACK, WHITE))
_BESIDE = count(shaded[neighbours])
_ENDS = Stamped(shaded & (_BESIDE < 2))[CELLS]
_TOUCH = "The snake cannot touch itself in the 2x2 from {at} to {last}."


def snake_rules(opening: str) -> tuple[Rule, ...]:
    path = Rule(
        "snake-path",
        f"{opening}: a path one cell wide and at least one cell long.",
        each(CELLS, when(shaded, _BESIDE <= 2), "The snake cannot branch at {at}.", effort=0.6, obvious=True),
        said(some(_ENDS), "There is a snake, and it has ends, so it cannot close into a ring.", effort=1.5),
        said(count(_ENDS) <= 2, "The snake has only two ends, so everywhere else it carries on."),
        connected(shaded, "The snake is all one piece."),
    )
    apart = Rule(
        "snake-apart",
        "The snake never touches itself, even at a corner, except where it turns.",
        forbid(shaded, "#./.#", "##/##", say=_TOUCH, effort=0.7),
    )
    circles = Rule(
        "snake-circles",
        "A black circle is an end of the snake, with one snake cell beside it; an end need not be marked. "
        "A white circle is on the snake and is not an end.",
        each(
            _END,
            shaded & (_BESIDE == 1),
            "The black circle at {at} is an end, so the snake leaves it by exactly one side.",
        ),
        each(
            _BODY, shaded & (_BESIDE == 2), "The snake passes through the white circle at {at}, by exactly two sides."
        ),
    )
    return path, apart, circles


SNAKE = Ruleset(
    "snake", "Snake", (SHADING,), (GIVEN_SHADING, *snake_rules("The shaded cells form one snake"), outside_counts())
)

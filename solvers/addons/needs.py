"""What a base has, for an add-on to work on."""

from puzzles.marks import Layer
from puzzles.pens import Course
from solvers.addons.addon import need
from solvers.engine.rule import Ruleset


def has_shading(base: Ruleset) -> bool:
    return Layer.SHADE in base.genre.layers


def has_loop(base: Ruleset) -> bool:
    return any(pen.course is Course.LOOP for pen in base.pens)


def has_cell_loop(base: Ruleset) -> bool:
    return has_loop(base) and Layer.LINE_H in base.genre.layers


def has_digits(base: Ruleset) -> bool:
    """To fill in, and not as the sizes of blocks."""
    return Layer.DIGIT in base.genre.layers and not base.genre.shows_sizes


def need_cell_loop(base: Ruleset) -> None:
    need(has_cell_loop(base), "it needs a loop through the cells")

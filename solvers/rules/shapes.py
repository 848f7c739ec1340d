"""A bank of shapes, placed on the shade layer."""

from puzzles.errors import InputError
from puzzles.grid import PENTOMINOES
from puzzles.puzzle import Puzzle
from solvers.engine.rule import Rule
from solvers.words.checks import checked_by
from solvers.words.logic import each
from solvers.words.marks import shaded, visited
from solvers.words.shapes import bank_placed, shapes_apart
from solvers.words.sites import CELLS

_SHADE_EACH = "Shade each {} once, turned or flipped at will."


def _has_bank(puzzle: Puzzle) -> None:
    if not puzzle.shapes:
        raise InputError('The puzzle has no bank of shapes. Give it one, such as shapes = "tetrominoes".')


def _tell_bank(puzzle: Puzzle) -> str:
    return _SHADE_EACH.format("of the 12 pentominoes" if puzzle.shapes == PENTOMINOES else "shape of the bank")


def shapes_off_loop(fills_grid: bool = False) -> Rule:
    say = "{at} cannot be both on the loop and in a shape."
    return Rule(
        "shapes-off-loop",
        "The loop stays off the shapes." + ("" if fills_grid else " A cell may be neither loop nor shape."),
        each(CELLS, ~shaded | ~visited, say, effort=0.4, obvious=True),
    )


SHAPE_BANK = Rule(
    "shape-bank",
    "The shaded cells form the shapes of the bank, each used once and turned or flipped at will.",
    checked_by(_has_bank),
    bank_placed(shaded),
)
SHAPES_APART = Rule("shapes-apart", "Shapes do not touch each other, even at a corner.", shapes_apart(shaded))
SHAPES_BESIDE_LOOP = (
    Rule(
        "shape-bank",
        f"{_SHADE_EACH.format('shape of the bank')} The usual bank is the 12 pentominoes.",
        bank_placed(shaded),
        tell=_tell_bank,
    ),
    SHAPES_APART,
    shapes_off_loop(),
)

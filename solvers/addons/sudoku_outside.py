"""Variant Sudoku: clues outside the grid."""

from collections.abc import Iterator
from itertools import combinations

from puzzles.clue_types import OUTSIDE
from puzzles.grid import Cell, cell_name
from puzzles.puzzle import Puzzle
from puzzles.sudoku_clues import LITTLE_KILLER, SANDWICH, SKYSCRAPER, X_SUM
from solvers.addons.addon import need
from solvers.addons.sudoku_shared import ENDS, INNER, add_on, latin
from solvers.engine.rule import Rule, Ruleset
from solvers.language.scope import Saying, Site
from solvers.rules.latin import SIDE
from solvers.words.around import cells, ray
from solvers.words.clues import how_many, value
from solvers.words.counting import total
from solvers.words.digits import digit, records
from solvers.words.logic import each, named, when
from solvers.words.parts import parts


def _faced(puzzle: Puzzle, site: Site) -> list[Cell]:
    return puzzle.ray(site.cells[0], puzzle.inward(site.cells[0]))


def _stretches(puzzle: Puzzle, site: Site) -> Iterator[list[Cell]]:
    line = _faced(puzzle, site)
    return (line[first : last + 1] for first, last in combinations(range(len(line)), 2))


def _beginnings(puzzle: Puzzle, site: Site) -> Iterator[list[Cell]]:
    line = _faced(puzzle, site)
    return (line[: last + 1] for last in range(len(line)))


def _say_diagonal(_: Puzzle, site: Site) -> Saying:
    """A place off a corner of the grid has no name, so the diagonal goes by its cells."""
    first = site.cells[1] if len(site.cells) > 1 else site.cells[0]
    return Saying(f"The diagonal from {cell_name(first)} to {{last}} adds up to {{n}}.", 2)


def _bare_numbers_free(base: Ruleset) -> None:
    latin(base)
    need(OUTSIDE.id not in base.genre.clue_types, "a number outside means something else there")


_LITTLE_KILLER = Rule(
    "little-killers",
    "A number outside with a slanted arrow is the sum of the diagonal that it points along. "
    "Numbers there may repeat if other rules allow.",
    each(LITTLE_KILLER, total(digit[ray]) == value, _say_diagonal),
)
_CRUST = named((digit == 1) | (digit == SIDE))
_SANDWICH_TEXT = "A plain number outside is the sum of the numbers between the 1 and the {} in its row or column."
_SANDWICH = Rule(
    "sandwiches",
    _SANDWICH_TEXT.format("highest"),
    each(
        SANDWICH,
        each(parts(_stretches), when(each(ENDS, _CRUST), total(digit[INNER]) == value)),
        "The numbers between the 1 and the {rows} in {line} add up to {n}.",
        effort=2,
    ),
    tell=lambda puzzle: _SANDWICH_TEXT.format(puzzle.rows),
)
_X_SUM = Rule(
    "x-sums",
    "A circled number outside is the sum of the first X numbers from that side, where X is the first of them.",
    each(
        X_SUM,
        each(parts(_beginnings), when(digit == how_many(cells), total(digit[cells]) == value)),
        "From {at}, the first number says how many add up to {n}.",
        effort=2,
    ),
)
_SKYSCRAPER = Rule(
    "skyscrapers",
    "A number in a square outside counts the skyscrapers seen from there: the numbers greater than all before them.",
    each(SKYSCRAPER, records(digit[ray]) == value, "From {at}, the skyscrapers seen number exactly {n}."),
)

ADD_ONS = (
    add_on("little-killer", "Little Killer", _LITTLE_KILLER),
    add_on("sandwich", "Sandwich", _SANDWICH, needs=_bare_numbers_free),
    add_on("x-sum", "X-Sum", _X_SUM, needs=latin, aliases=("x-sums",)),
    add_on("skyscraper", "Skyscraper", _SKYSCRAPER, needs=latin),
)

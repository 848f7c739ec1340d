"""Creek: numbers on corners count the shaded cells round them."""

from dataclasses import replace

from puzzles.clue_types import CIRCLED_NUMBER
from puzzles.clues import Where
from puzzles.pens import SHADING
from puzzles.puzzle import Puzzle
from solvers.engine.rule import Rule, Ruleset
from solvers.language.scope import Saying, Site
from solvers.rules.credits import NIKOLI
from solvers.rules.shaded_areas import SOME_SHADING
from solvers.rules.shading import GIVEN_SHADING, UNSHADED_CONNECTED
from solvers.words.around import cells
from solvers.words.clues import value
from solvers.words.counting import count
from solvers.words.logic import each
from solvers.words.marks import shaded

_CORNER_NUMBER = replace(
    CIRCLED_NUMBER, id="CORNER_NUMBER", noun="number on a corner", where=Where.CORNER, token="", key="corner"
)


def _say(puzzle: Puzzle, site: Site) -> Saying:
    """Names the corner by a cell of the grid, since some of its four places may lie outside."""
    top, left = site.cells[0]
    cell = max(top, 0), max(left, 0)
    corner = f"{'top' if top < 0 else 'bottom'} {'left' if left < 0 else 'right'}"
    return Saying(f"The {{n}} at the {corner} corner of {puzzle.place_name(cell)} counts the shaded cells round it.")


_COUNTS = Rule(
    "corner-count",
    "A number on a corner counts the shaded cells that meet there.",
    each(_CORNER_NUMBER, count(shaded[cells]) == value, _say),
)

CREEK = Ruleset("creek", "Creek", (SHADING,), (GIVEN_SHADING, UNSHADED_CONNECTED, _COUNTS, SOME_SHADING), credit=NIKOLI)

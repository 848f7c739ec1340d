"""Litherslink: trees along cell edges, which numbers count."""

from dataclasses import replace

from puzzles.clue_types import NUMBER
from puzzles.pens import EDGE_LOOP, Course
from puzzles.puzzle import Puzzle
from solvers.engine.rule import Rule, Ruleset
from solvers.language.scope import Saying, Site
from solvers.language.terms import ALWAYS
from solvers.words.areas import area, some_per_area
from solvers.words.around import ahead, spokes, ways
from solvers.words.checks import require
from solvers.words.clues import value
from solvers.words.counting import count, some
from solvers.words.forests import lines_apart
from solvers.words.logic import each, said
from solvers.words.marks import edge
from solvers.words.sites import CELLS, CORNERS

_TREES = replace(EDGE_LOOP, codes=("widths",), course=Course.NETWORK)
_OPEN_TO_OUTSIDE = some((~edge & ~ALWAYS[ahead])[ways])


def _say(puzzle: Puzzle, site: Site) -> Saying:
    (top, left), (bottom, right) = site.cells[0], site.cells[-1]
    if len(site.cells) == 1:
        point = "the grid's corner at {at}"
    elif top == bottom or left == right:
        point = "the point on the frame between {at} and {last}"
    else:
        point = "the middle of the 2x2 from {at} to {last}"
    return Saying(f"One, three or four edges meet at {point}.", 0.7, site_only=True)


_POINTS = Rule(
    "branch-or-end",
    "Draw edges along the grid lines, so that one, three or four meet at every grid point.",
    each(CORNERS, count(edge[spokes]).among(1, 3, 4), _say),
)
_NO_LOOP = Rule(
    "no-loop",
    "The edges never close into a loop.",
    each(CELLS, count(edge[ways]) < 4, "Edges cannot close round {at}.", effort=0.6),
    said(some_per_area(area(joined=~edge), _OPEN_TO_OUTSIDE), "Edges cannot close into a loop.", effort=1.5),
)
_SEVERAL = Rule("several-trees", "They are not all connected.", said(lines_apart, "There is more than one tree.", 2))
_COUNTS = Rule(
    "edge-count",
    "A number counts the edges on the sides of its cell.",
    require(NUMBER, value <= 3, "The {n} at {at} would close a loop. Use 0 to 3."),
    each(NUMBER, count(edge[ways]) == value, "Edges run along exactly {n} of the sides of {at}."),
)

LITHERSLINK = Ruleset(
    "litherslink",
    "Litherslink",
    (_TREES,),
    (_POINTS, _NO_LOOP, _SEVERAL, _COUNTS),
    aliases=("lither",),
    credit="Invented by Eli Doris.",
)

"""Slitherlink: a loop along cell edges, which numbers count."""

from puzzles.clue_types import NUMBER
from puzzles.pens import EDGE_LOOP
from puzzles.puzzle import Puzzle
from solvers.engine.rule import Rule, Ruleset
from solvers.language.scope import Saying, Site
from solvers.rules.credits import NIKOLI
from solvers.rules.loops import full_option, one_loop
from solvers.words.around import ways
from solvers.words.checks import require
from solvers.words.clues import value
from solvers.words.counting import count
from solvers.words.logic import each
from solvers.words.marks import edge


def _say(_: Puzzle, site: Site) -> Saying:
    if site.clue and site.clue.number == 0:
        return Saying("The loop avoids the 0 at {at}.", 0.3, obvious=True)
    return Saying("The loop runs along exactly {n} of the sides of {at}.")


SLITHERLINK = Ruleset(
    "slitherlink",
    "Slitherlink",
    (EDGE_LOOP,),
    (
        *one_loop("along the cell edges"),
        Rule(
            "edge-count",
            "A number counts the sides of its cell that the loop runs along.",
            require(NUMBER, value <= 4, "The {n} at {at} is more than a cell's sides. Use 0 to 4."),
            each(NUMBER, count(edge[ways]) == value, _say),
        ),
        full_option("grid point"),
    ),
    aliases=("slither", "fences", "loop the loop", "loopy", "takegaki", "suriza", "rundweg"),
    credit=NIKOLI,
)

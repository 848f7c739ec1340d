"""Myopia arrows, which point to whichever targets are nearest."""

from puzzles.clue_types import ARROWS
from puzzles.puzzle import Puzzle
from solvers.engine.rule import Rule
from solvers.language.places import Sites
from solvers.language.scope import Saying, Site
from solvers.language.stencil import Stamped
from solvers.language.terms import Claim, any_of
from solvers.rules.circles import Fit
from solvers.rules.loops import CluesOffLoop
from solvers.rules.shading import clues_unshaded
from solvers.words.around import ray
from solvers.words.logic import each
from solvers.words.nearest import points_to_nearest

ARROWS_OFF_LOOP = CluesOffLoop(ARROWS, text="The loop stays out of cells with arrows.", name="arrows-off-loop")
ARROWS_UNSHADED = clues_unshaded(ARROWS, text="Cells with arrows stay unshaded.", name="arrows-unshaded")


def myopia(noun: str, target: Claim, sight: Sites = ray) -> Rule:
    def say(_: Puzzle, site: Site) -> Saying:
        where = "equally far {way}" if site.clue and len(site.clue.directions) > 1 else "{way}"
        return Saying(f"From {{at}}, the nearest {noun} is {where}, and none is as near in another direction.", 1.2)

    return Rule(
        "myopia",
        f"Plain arrows point to the nearest {noun}, looking up, down, left and right past "
        "anything else. There is one, and where several are equally near, the arrows show them all.",
        each(ARROWS, points_to_nearest(target, sight), say),
    )


def myopia_of_circles(*fits: Fit) -> Rule:
    return myopia("cell where a white or black circle would be obeyed", any_of(Stamped(fit.claim) for fit in fits))

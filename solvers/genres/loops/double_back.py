"""Double Back: a loop through every white cell, which visits each region twice."""

from collections.abc import Iterator

from puzzles.clue_types import WALL
from puzzles.genre import Part
from puzzles.grid import areas
from puzzles.pens import LOOP
from puzzles.puzzle import Puzzle
from solvers.engine.rule import Rule, Ruleset
from solvers.language.scope import Site
from solvers.rules.loops import CluesOffLoop, VisitsRest, one_loop
from solvers.words.around import cells, ways
from solvers.words.clues import border
from solvers.words.counting import count, total
from solvers.words.logic import each
from solvers.words.marks import line
from solvers.words.sites import Groups


class _WhiteRegions(Groups):
    """As on puzz.link, a block belongs to no region, and blocks may part one region from another."""

    own_parts = (Part.REGIONS,)

    def find(self, puzzle: Puzzle) -> Iterator[Site]:
        left_out = puzzle.regionless.union(clue.cell for clue in puzzle.clues_of(WALL))
        white = [cell for cell in puzzle.cells if cell not in left_out]
        return map(Site, areas(white, puzzle.borders.__contains__))


_TWICE = Rule(
    "two-passes",
    "It enters and leaves each region exactly twice. Blocks belong to no region.",
    each(
        _WhiteRegions(),
        total(count((line & border)[ways])[cells]) == 4,
        "The loop enters and leaves the region at {at} exactly twice.",
    ),
)

DOUBLE_BACK = Ruleset(
    "double-back",
    "Double Back",
    (LOOP,),
    (*one_loop(), VisitsRest(WALL), CluesOffLoop(WALL, text="It stays out of the blocks."), _TWICE),
    credit="Invented by Palmer Mebane.",
)

"""What the regions alone settle."""

from puzzles.genre import Part
from puzzles.grid import step
from solvers.language.node import Sense
from solvers.language.scope import Here
from solvers.words.clues import Given


class RegionGoesOn(Given):
    own_senses = Sense.WAY
    own_parts = (Part.REGIONS,)

    def is_true(self, at: Here) -> bool:
        region_of = at.scope.puzzle.region_of
        return at.cell in region_of and region_of[at.cell] == region_of.get(step(at.cell, at.way))


region_goes_on = RegionGoesOn()
"""The cell ahead is in this cell's region, whatever border dangles between them."""

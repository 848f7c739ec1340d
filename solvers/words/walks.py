"""Sites that are found by way of other sites."""

from collections.abc import Sequence
from functools import cached_property

from puzzles.clues import ClueType, Where
from puzzles.grid import DIRECTIONS, Cell, step
from solvers.language.node import Sense
from solvers.language.places import Cells, Sites
from solvers.language.scope import Here, Site
from solvers.words.sites import CELLS, OUTSIDE_PLACES, SIDES

_PLACES = {Where.CELL: CELLS, Where.OUTSIDE: OUTSIDE_PLACES, Where.SIDE: SIDES}


class Through(Sites):
    outer: Sites
    inner: Sites

    @cached_property
    def senses(self) -> Sense:
        return self.inner.senses & ~self.outer.sets | self.outer.senses

    @property
    def may_leave_grid(self) -> bool:
        return self.inner.may_leave_grid

    def visit(self, at: Here) -> Sequence[Here]:
        return [here for start in self.outer.visit(at) for here in self.inner.visit(start)]


class Holding(Sites):
    sites: Sites
    sets = Sense.SITE | Sense.WAY

    def visit(self, at: Here) -> Sequence[Here]:
        return [here for here in self.sites.visit(at) if at.cell in here.site.cells]


class Along(Sites):
    sites: Sites

    def visit(self, at: Here) -> Sequence[Here]:
        places = self.sites.visit(at)
        site = at.site._replace(cells=[here.cell for here in places])
        return [here.entering(site, here.cell, here.way) for here in places]


class Further(Cells):
    own_senses = Sense.SITE

    def cells(self, at: Here) -> Sequence[Cell]:
        return at.site.cells[at.site.cells.index(at.cell) :]


class Previous(Cells):
    own_senses = Sense.SITE

    def cells(self, at: Here) -> Sequence[Cell]:
        return at.site.cells[: at.site.cells.index(at.cell)][-1:]


class Joints(Sites):
    sites: Sites
    ways: str

    def visit(self, at: Here) -> Sequence[Here]:
        cells = dict.fromkeys(self.sites.cells(at))
        return [at.moved(cell, way) for cell in cells for way in self.ways if step(cell, way) in cells]


class GridLines(Sites):
    sets = Sense.WAY

    def visit(self, at: Here) -> Sequence[Here]:
        puzzle = at.scope.puzzle
        on_right = dict(zip(DIRECTIONS, "eswn", strict=True))
        return [
            at.moved(cell, way)
            for cell in puzzle.cells
            for way in DIRECTIONS
            if way in "es" or step(cell, on_right[way]) not in puzzle
        ]


class Pointed(Sites):
    own_senses = Sense.SITE | Sense.WAY

    @property
    def may_leave_grid(self) -> bool:
        return True

    def visit(self, at: Here) -> Sequence[Here]:
        return [at.moved(at.cell, way) for way in (at.site.clue and at.site.clue.directions) or at.way]


class Backwards(Sites):
    sites: Sites

    @property
    def may_leave_grid(self) -> bool:
        return self.sites.may_leave_grid

    def visit(self, at: Here) -> Sequence[Here]:
        return self.sites.visit(at)[::-1]


class Vacancies(Sites):
    type: ClueType
    sets = Sense.SITE | Sense.WAY

    @property
    def may_leave_grid(self) -> bool:
        return self.type.where is Where.OUTSIDE

    def visit(self, at: Here) -> Sequence[Here]:
        puzzle, where = at.scope.puzzle, self.type.where
        taken = {clue.cells for clue in puzzle.clues}
        written = dict.fromkeys(clue.values for clue in puzzle.clues_of(self.type) if clue.number is not None)
        found = []
        for here in _PLACES[where].visit(at):
            cells = (here.cell,) if where is Where.CELL else tuple(here.site.cells)
            for values in () if cells in taken else written if self.type.values.fewest else [()]:
                clue = self.type.at(here.cell, *values)._replace(cells=cells)
                found.append(here.entering(Site(cells, clue), here.cell, here.way))
        return found


further, previous = Further(), Previous()
"""Of this site's cells: this one and those after it; and the one before it, if any."""
pointed = Pointed()
"""Each way that this clue points; or with no arrow, straight on."""
GRID_LINES = GridLines()
"""Each side of a cell once, the frame too, read from a cell that has it on its right."""


def through(outer: Sites, inner: Sites) -> Sites:
    """The inner sites of each outer one."""
    return Through(outer, inner)


def holding(sites: Sites) -> Sites:
    """Those that this cell is part of."""
    return Holding(sites)


def along(sites: Sites) -> Sites:
    """The same places, as the cells of one site."""
    return Along(sites)


def backwards(sites: Sites) -> Sites:
    return Backwards(sites)


def joints(sites: Sites, ways: str = "es") -> Sites:
    """Each two of these cells that are a step apart, read from the first, facing the second."""
    return Joints(sites, ways)


def vacancies(clue_type: ClueType) -> Sites:
    """Each place with no clue, as if it held one of this type: once for each value that the puzzle shows."""
    return Vacancies(clue_type)

"""Sites that are found by way of others."""

from itertools import product

from puzzles.clue_types import ARROWS, LIST, NUMBER
from solvers.words.area_shapes import same_area
from solvers.words.areas import area
from solvers.words.around import ahead, cells, neighbours, ray, right, ways
from solvers.words.clues import value
from solvers.words.counting import count, run, some
from solvers.words.logic import each, same, when
from solvers.words.marks import as_shading, edge, shaded
from solvers.words.meanings import lists_more
from solvers.words.sites import CELLS, COLUMNS, ROWS
from solvers.words.walks import (
    GRID_LINES,
    along,
    backwards,
    further,
    holding,
    joints,
    pointed,
    previous,
    through,
    vacancies,
)
from tests.referees.common import all_cells, move
from tests.words.evaluator import Words, area_at, evaluates
from tests.words.every_grid import Case
from tests.words.making import EDGES, numbers, shading
from tests.words.places import Sites, sites, turned


@evaluates(Sites)
class Walks:
    def Through(node, at):
        return [each for start in sites(node.outer, at) for each in sites(node.inner, start)]

    def Holding(node, at):
        return [each for each in sites(node.sites, at) if at.cell in each.cells]

    def Along(node, at):
        found = sites(node.sites, at)
        return [each._replace(cells=tuple(other.cell for other in found)) for each in found]

    def Further(node, at):
        return at.within(at.cells[at.cells.index(at.cell) :])

    def Previous(node, at):
        return at.within(a for a, b in zip(at.cells, at.cells[1:], strict=False) if b == at.cell)

    def Joints(node, at):
        found = [each.cell for each in sites(node.sites, at)]
        return [at.to(cell, way) for cell, way in product(found, node.ways) if move(cell, way) in found]

    def GridLines(node, at):
        facing = [at.to(cell, way) for way in "nwes" for cell in all_cells(at.puzzle)]
        return {each.to(each.cell, turned(each.way, 1)).side: each for each in facing}.values()

    def Pointed(node, at):
        return [at.to(at.cell, way) for way in (at.clue and at.clue.directions) or at.way]

    def Backwards(node, at):
        return reversed(sites(node.sites, at))

    def Vacancies(node, at):
        places = (Sites.Outside if node.type.where.name == "OUTSIDE" else Sites.AllCells)(node, at)
        free = [each for each in places if each.cell not in {clue.cell for clue in at.puzzle.clues}]
        shown = (
            {clue.values for clue in at.clues([node.type]) if "?" not in clue.values} if node.type.values.most else [()]
        )
        return [
            each._replace(cells=(each.cell,), clue=node.type.at(each.cell, *values))
            for each in free
            for values in shown
        ]


@evaluates(Words)
class WalkingWords:
    def SameArea(node, at):
        return move(at.cell, at.way) in area_at(node.areas, at)

    CountsAsShaded = Words.Named

    def ListsMore(node, at):
        return len(at.clue.values) > node.than


_RUN_START = shaded & ~some(shaded[previous])

CASES = {
    "through and holding": shading(
        each(NUMBER, count(shaded[through(holding(COLUMNS), cells)]) == value), numbers("01:2")
    ),
    "runs along": shading(
        each(ROWS, each(along(backwards(cells)), when(_RUN_START, run(shaded, further) == 2))), size=(2, 4)
    ),
    "joints": shading(each(ROWS, count(same(shaded, shaded[ahead])[joints(cells)]) == 1)),
    "grid lines": Case(EDGES, (1, 3), count(edge[right][GRID_LINES]) == 2),
    "pointed": shading(each(ARROWS, count(shaded[through(pointed, ray)]) == 3), (((0, 0), ARROWS, (), "es"),)),
    "vacancies": shading(each(vacancies(NUMBER), count(shaded[neighbours]) != value), numbers("00:1", "12:?")),
    "same area": shading(count(same_area(area(shaded))[joints(CELLS, "↘↙")]) == 2),
    "same area beside": shading(some((shaded & ~some(same_area(area(shaded))[ways]))[CELLS])),
    "as shading": shading(count(as_shading(~shaded)[CELLS]) == 2, size=(2, 3)),
    "lists more": shading(each(LIST, same(lists_more(2), shaded)), (((0, 0), LIST, (1, 2)), ((1, 1), LIST, (1, 1, 1)))),
}

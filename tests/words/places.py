"""Where each kind of place lies, in plain Python. Like the evaluator, it imports nothing of `solvers`."""

from itertools import pairwise, product
from typing import NamedTuple

from tests.referees.common import SIDES, all_cells, link, move, pieces, sight

WAYS = "nesw"


class At(NamedTuple):
    puzzle: object
    grid: object
    choices: dict  # of what the solver does not draw
    cell: tuple = (0, 0)
    way: str = "e"
    cells: tuple = ()
    clue: object = None
    names: dict = {}  # noqa: RUF012

    @property
    def on_grid(self):
        return self.cell in all_cells(self.puzzle)

    @property
    def side(self):
        return link(self.cell, move(self.cell, self.way))

    def to(self, cell, way=None):
        return self._replace(cell=cell, way=way or self.way)

    def site(self, cells, way=None):
        level = len(cells) < 2 or cells[0][0] == cells[1][0]
        return self._replace(cell=cells[0], way=way or ("e" if level else "s"), cells=tuple(cells), clue=None)

    def within(self, cells):
        return [self.to(cell) for cell in cells if cell in all_cells(self.puzzle)]

    def clues(self, types):
        return [clue for clue in self.puzzle.clues if clue.type.id in {each.id for each in types}]

    def clued(self, types):
        return {cell for clue in self.clues(types) for cell in clue.cells}

    @property
    def regions(self):
        puzzle = self.puzzle
        found = pieces(all_cells(puzzle) - puzzle.regionless, lambda a, b: link(a, b) not in puzzle.borders)
        return [sorted(region) for region in found]

    @property
    def region(self):
        return next((region for region in self.regions if self.cell in region), [])

    @property
    def lines(self):
        rows, cols = range(self.puzzle.rows), range(self.puzzle.cols)
        return [[(r, c) for c in cols] for r in rows], [[(r, c) for r in rows] for c in cols]


def turned(way, quarters):
    return WAYS[(WAYS.index(way) + quarters) % 4]


def place(node, at):
    match type(node).__name__:
        case "Ahead":
            return at.to(move(at.cell, at.way))
        case "Turned":
            return at.to(at.cell, turned(at.way, node.quarters))
        case "Facing":
            return at.to(at.cell, node.way)
        case "Offset":
            return at.to((at.cell[0] + node.down, at.cell[1] + node.across))
        case "Opposite":
            return at.to((at.puzzle.rows - 1 - at.cell[0], at.puzzle.cols - 1 - at.cell[1]), turned(at.way, 2))
    return at.names[node.serial]._replace(names=at.names)


def sites(node, at):
    return list(getattr(Sites, type(node).__name__)(node, at))


def _slices(at):
    rows, columns = at.lines
    return [line[a:b] for line in rows + columns for a in range(len(line)) for b in range(a + 1, len(line) + 1)]


def _sides(at):
    return [
        (cell, other)
        for cell in sorted(all_cells(at.puzzle))
        for way in "es"
        if (other := move(cell, way)) in all_cells(at.puzzle)
    ]


class Sites:
    """A function for each kind, by the name of its class."""

    def AllCells(node, at):
        return at.within(sorted(all_cells(at.puzzle)))

    def Regionless(node, at):
        return at.within(at.puzzle.regionless)

    def Without(node, at):
        return [each for each in sites(node.sites, at) if each.cell not in at.clued(node.types)]

    def StraightLines(node, at):
        rows, columns = at.lines
        return map(at.site, rows * node.rows + columns * node.columns)

    def Diagonals(node, at):
        cells = sorted(all_cells(at.puzzle))
        return at.site([(r, c) for r, c in cells if r == c]), at.site(
            [(r, c) for r, c in cells if r + c == at.puzzle.cols - 1]
        )

    def Regions(node, at):
        return map(at.site, [] if node.if_outlined and not at.puzzle.borders else at.regions)

    def Sides(node, at):
        return map(at.site, _sides(at))

    def Borders(node, at):
        return [at.site(side) for side in at.puzzle.borders if at.puzzle.regionless.isdisjoint(side)]

    def RegionPairs(node, at):
        between = {}
        for side in sorted(at.puzzle.borders):
            regions = frozenset(tuple(at.to(cell).region) for cell in side)
            if len(regions) == 2 and all(regions):
                between.setdefault(regions, at.site(side))
        return between.values()

    def Windows(node, at):
        spans = list(product(range(node.height), range(node.width)))
        windows = ([(r + down, c + across) for down, across in spans] for r, c in all_cells(at.puzzle))
        return [at.site(cells) for cells in windows if all_cells(at.puzzle).issuperset(cells)]

    def Corners(node, at):
        for r, c in product(range(at.puzzle.rows + 1), range(at.puzzle.cols + 1)):
            round_ = sorted(all_cells(at.puzzle).intersection(product((r - 1, r), (c - 1, c))))
            if len(round_) == 4 or not node.inner:
                yield at.site(round_).to((r, c), "e")

    def Stretches(node, at):
        free = all_cells(at.puzzle) - at.clued(node.walls)
        for forth, back in "ew", "sn":
            for first in (cell for cell in free if move(cell, back) not in free):
                cells = [first]
                while move(cells[-1], forth) in free:
                    cells.append(move(cells[-1], forth))
                yield at.site(cells)

    def Crossings(node, at):
        for cells in _slices(at):
            crossed = [side in at.puzzle.borders for side in pairwise(cells)]
            if sum(crossed) == node.borders and crossed[0] and crossed[-1]:
                yield at.site(cells)

    def Clues(node, at):
        for clue in at.clues(node.types):
            inward = [way for way in WAYS if move(clue.cell, way) in all_cells(at.puzzle)]
            way = clue.directions[:1] or (inward[0] if clue.type.where.name == "OUTSIDE" else None)
            yield at.site(clue.cells, way)._replace(clue=clue)

    def Ways(node, at):
        return [at.to(at.cell, way) for way in node.ways]

    def Neighbours(node, at):
        return [each for way in SIDES if (each := at.to(move(at.cell, way), way)).on_grid]

    def Near(node, at):
        return at.within((at.cell[0] + down, at.cell[1] + across) for down, across in node.offsets)

    def Spokes(node, at):
        r, c = at.cell
        round_ = set(product((r - 1, r), (c - 1, c)))
        facing = (at.to(cell, way) for cell in round_ for way in WAYS if move(cell, way) in round_)
        return {each.side: each for each in facing if each.on_grid}.values()

    def Ray(node, at):
        cells = sight(at.puzzle, at.cell, at.way)
        end = next((index for index, cell in enumerate(cells) if cell in at.clued(node.until)), len(cells))
        return at.within([at.cell] * node.from_here + cells[:end])

    def RowOrColumn(node, at):
        return at.within(sorted(sight(at.puzzle, at.cell, at.way)))

    def Alongside(node, at):
        return at.within({cell for each in sites(node.sites, at) if at.cell in each.cells for cell in each.cells})

    def OwnCells(node, at):
        return at.within(at.cells)

    def Region(node, at):
        return at.within(at.region)

    def RegionBorders(node, at):
        out = [each for cell in at.region for way in WAYS if (each := at.to(cell, way)).side in at.puzzle.borders]
        if not node.one_for_each_neighbour:
            return out
        beyond = {tuple(at.to(move(each.cell, each.way)).region): each for each in out}
        return [each for region, each in beyond.items() if region and at.cell not in region]

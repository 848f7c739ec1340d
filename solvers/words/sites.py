"""The things in a puzzle that a claim can be made of, wherever it is read."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import compress, count, groupby, pairwise, product

from puzzles.clues import Clue, ClueType, Where
from puzzles.genre import Part
from puzzles.grid import Cell, Pair, cell_name
from puzzles.puzzle import Puzzle
from solvers.language.node import Sense
from solvers.language.places import Cells, Sites
from solvers.language.scope import BLANK_GENRE, Here, Scope, Site, Stance

_OUTSIDE = Where.OUTSIDE
_MOST_CELLS_KEPT = 700


class AllCells(Cells):
    by_size_alone = True

    def cells(self, at: Here) -> Sequence[Cell]:
        return at.scope.puzzle.cells


class Regionless(Cells):
    own_parts = (Part.REGIONS,)

    def cells(self, at: Here) -> Sequence[Cell]:
        return sorted(at.scope.puzzle.regionless)


class Groups(Sites):
    """Sites of several cells. Each is read at its first cell, facing its second. A subclass gives `find`."""

    sets = Sense.SITE | Sense.WAY

    def find(self, puzzle: Puzzle) -> Iterator[Site]:
        raise NotImplementedError

    def found(self, scope: Scope) -> list[Site]:
        if self.by_size_alone and len(scope.puzzle.cells) <= _MOST_CELLS_KEPT:
            return _found_by_size(self, scope.rows, scope.cols)
        return scope.once(self.key, lambda: list(self.find(scope.puzzle)))

    def visit(self, at: Here) -> Sequence[Here]:
        scope, names, certain = at.scope, at.names, at.certain
        return [Here(scope, site.cells[0], _way_along(site.cells), site, names, certain) for site in self.found(scope)]

    def stances(self, at: Here) -> Iterable[Stance]:
        return [(cells[0], _way_along(cells), clue) for cells, clue, _ in self.found(at.scope)]


@lru_cache(maxsize=64)
def _found_by_size(groups: Groups, rows: int, cols: int) -> list[Site]:
    return list(groups.find(Puzzle(BLANK_GENRE, rows, cols)))


def _way_along(cells: Sequence[Cell]) -> str:
    return "s" if len(cells) > 1 and cells[0][0] != cells[1][0] else "e"


def _rows(puzzle: Puzzle) -> list[list[Cell]]:
    return [puzzle.cells[start : start + puzzle.cols] for start in range(0, len(puzzle.cells), puzzle.cols)]


def _columns(puzzle: Puzzle) -> list[list[Cell]]:
    return [puzzle.cells[start :: puzzle.cols] for start in range(puzzle.cols)]


class StraightLines(Groups):
    rows: bool
    columns: bool
    by_size_alone = True

    def find(self, puzzle: Puzzle) -> Iterator[Site]:
        for wanted, noun, lines in (self.rows, "row", _rows), (self.columns, "column", _columns):
            yield from (Site(cells, None, f"{noun} {n}") for n, cells in enumerate(lines(puzzle) if wanted else (), 1))


class Diagonals(Groups):
    by_size_alone = True

    def find(self, puzzle: Puzzle) -> Iterator[Site]:
        steps = range(min(puzzle.rows, puzzle.cols))
        yield Site([(i, i) for i in steps], None, "the diagonal from the top left")
        yield Site([(i, puzzle.cols - 1 - i) for i in steps], None, "the diagonal from the top right")


class Regions(Groups):
    if_outlined: bool  # a grid with no borders then has none, where it would be one region
    own_parts = (Part.REGIONS,)

    def find(self, puzzle: Puzzle) -> Iterator[Site]:
        for region in puzzle.regions if puzzle.borders or not self.if_outlined else ():
            is_box = puzzle.genre.paper.boxes and _is_rectangle(region)
            yield Site(region, None, f"the {'box' if is_box else 'region'} at {cell_name(region[0])}")


def _is_rectangle(region: list[Cell]) -> bool:
    (top, left), (bottom, right) = region[0], region[-1]
    return region == list(product(range(top, bottom + 1), range(left, right + 1)))


class Sides(Groups):
    by_size_alone = True

    def find(self, puzzle: Puzzle) -> Iterator[Site]:
        return map(Site, puzzle.pairs)


class Borders(Groups):
    part: Part

    @cached_property
    def reads(self) -> tuple[Part]:
        return (self.part,)

    def find(self, puzzle: Puzzle) -> Iterator[Site]:
        return map(Site, _borders(puzzle))

    def stances(self, at: Here) -> Iterable[Stance]:
        puzzle = at.scope.puzzle
        borders = _borders(puzzle) if puzzle.regionless else filter(puzzle.borders.__contains__, puzzle.pairs)
        return [(a, "e" if a[0] == b[0] else "s", None) for a, b in borders]


def _borders(puzzle: Puzzle) -> Iterable[Pair]:
    """Those that have a region on each side, in order."""
    return filter(puzzle.regionless.isdisjoint, sorted(puzzle.borders))


class RegionPairs(Sites):
    """Each is read at one border between the two, facing across it."""

    sets = Groups.sets
    own_parts = (Part.REGIONS,)

    def visit(self, at: Here) -> Sequence[Here]:
        puzzle = at.scope.puzzle
        return [
            at.entering(self._site(puzzle, pair, at.scope.explaining), sides[0][0], _way_along(sides[0]))
            for pair, sides in at.scope.once(frontiers_of, lambda: frontiers_of(puzzle)).items()
        ]

    def _site(self, puzzle: Puzzle, pair: tuple[int, int], is_named: bool) -> Site:
        """A reason's cells run on to all that it reads, so its last cell would not name the second region."""
        first, second = (puzzle.regions[index][0] for index in pair)
        name = f"the regions at {puzzle.place_name(first)} and {puzzle.place_name(second)}" if is_named else ""
        return Site((first, second), name=name)


def frontiers_of(puzzle: Puzzle) -> dict[tuple[int, int], list[Pair]]:
    """For each two regions that meet, by their indexes in order, the borders between them."""
    found: dict[tuple[int, int], list[Pair]] = {}
    region_of = puzzle.region_of
    for a, b in sorted(puzzle.borders):
        if a in region_of and b in region_of and (first := region_of[a]) != (second := region_of[b]):
            found.setdefault((first, second) if first < second else (second, first), []).append((a, b))
    return found


class Windows(Groups):
    height: int
    width: int
    by_size_alone = True

    def find(self, puzzle: Puzzle) -> Iterator[Site]:
        for top, left in product(range(puzzle.rows - self.height + 1), range(puzzle.cols - self.width + 1)):
            yield Site(list(product(range(top, top + self.height), range(left, left + self.width))))


class Corners(Sites):
    """Each is read at the place below it and to its right."""

    inner: bool
    by_size_alone = True
    sets = Groups.sets

    @property
    def may_leave_grid(self) -> bool:
        return not self.inner

    def visit(self, at: Here) -> Sequence[Here]:
        puzzle, first = at.scope.puzzle, int(self.inner)
        points = product(range(first, puzzle.rows + 1 - first), range(first, puzzle.cols + 1 - first))
        return [
            at.entering(Site([cell for cell in product((r - 1, r), (c - 1, c)) if cell in puzzle]), (r, c), "e")
            for r, c in points
        ]


class Stretches(Groups):
    walls: tuple[ClueType, ...]

    def find(self, puzzle: Puzzle) -> Iterator[Site]:
        blocked = {clue.cell for clue in puzzle.clues_of(*self.walls)}
        for line in (*_rows(puzzle), *_columns(puzzle)):
            yield from (Site(list(cells)) for is_wall, cells in groupby(line, blocked.__contains__) if not is_wall)


class Crossings(Groups):
    borders: int
    own_parts = (Part.REGIONS,)

    def find(self, puzzle: Puzzle) -> Iterator[Site]:
        for line in (*_rows(puzzle), *_columns(puzzle)):
            cuts = list(compress(count(), map(puzzle.borders.__contains__, pairwise(line))))
            yield from (
                Site(line[first : last + 2]) for first, last in zip(cuts, cuts[self.borders - 1 :], strict=False)
            )


class Clues(Sites):
    """Each is read at its first cell, facing where it points, or into the grid from outside."""

    types: tuple[ClueType, ...]
    sets = Groups.sets

    @cached_property
    def _ids(self) -> frozenset[str]:
        return frozenset(each.id for each in self.types)

    def are_none(self, at: Here) -> bool:
        return self._ids.isdisjoint(at.scope.puzzle.type_ids)

    def cells(self, at: Here) -> Sequence[Cell]:
        return [clue.cells[0] for clue in at.scope.puzzle.clues_of(*self.types)]

    @cached_property
    def may_leave_grid(self) -> bool:
        return any(each.where in (Where.OUTSIDE, Where.CORNER) or each.on_frame for each in self.types)

    def visit(self, at: Here) -> Sequence[Here]:
        scope, names, certain = at.scope, at.names, at.certain
        return [
            Here(scope, clue.cells[0], _way_of(scope.puzzle, clue), Site(clue.cells, clue), names, certain)
            for clue in scope.puzzle.clues_of(*self.types)
        ]

    def stances(self, at: Here) -> Iterable[Stance]:
        puzzle = at.scope.puzzle
        return [(clue.cells[0], _way_of(puzzle, clue), clue) for clue in puzzle.clues_of(*self.types)]


class CluesAmong(Clues):
    sites: Sites

    @cached_property
    def senses(self) -> Sense:
        return self.sites.senses

    def visit(self, at: Here) -> Sequence[Here]:
        return [at.entering(Site(clue.cells, clue), cell, way) for cell, way, clue in self._among(at)]

    def cells(self, at: Here) -> Sequence[Cell]:
        return [cell for cell, _, _ in self._among(at)]

    def stances(self, at: Here) -> Iterable[Stance]:
        return self._among(at)

    def _among(self, at: Here) -> list[tuple[Cell, str, Clue]]:
        puzzle = at.scope.puzzle
        starting = at.scope.made.get(self.key) or at.scope.once(self.key, lambda: self._by_first_cell(puzzle))
        cells = dict.fromkeys(self.sites.cells(at))
        return [
            (cell, _way_of(puzzle, clue), clue)
            for cell in filter(starting.__contains__, cells)
            for clue in starting[cell]
            if len(clue.cells) == 1 or all(map(cells.__contains__, clue.cells))
        ]

    def _by_first_cell(self, puzzle: Puzzle) -> dict[Cell, list[Clue]]:
        starting: dict[Cell, list[Clue]] = {}
        for clue in puzzle.clues_of(*self.types):
            starting.setdefault(clue.cell, []).append(clue)
        return starting


class Outside(Sites):
    """Each place beside a row or column, facing into the grid."""

    by_size_alone = True
    sets = Groups.sets

    @property
    def may_leave_grid(self) -> bool:
        return True

    def visit(self, at: Here) -> Sequence[Here]:
        puzzle = at.scope.puzzle
        places = [*product((-1, puzzle.rows), range(puzzle.cols)), *product(range(puzzle.rows), (-1, puzzle.cols))]
        return [at.entering(Site((place,)), place, puzzle.inward(place)) for place in places]


def _way_of(puzzle: Puzzle, clue: Clue) -> str:
    if clue.directions:
        return clue.directions[0]
    if len(clue.cells) > 1:
        return _way_along(clue.cells)
    return puzzle.inward(clue.cells[0]) if clue.type.where is _OUTSIDE else "e"


CELLS = AllCells()
REGIONLESS = Regionless()
ROWS, COLUMNS = StraightLines(rows=True, columns=False), StraightLines(rows=False, columns=True)
ROWS_AND_COLUMNS = StraightLines(rows=True, columns=True)
DIAGONALS = Diagonals()
REGIONS, OUTLINED_REGIONS = Regions(if_outlined=False), Regions(if_outlined=True)
REGION_PAIRS = RegionPairs()
SIDES, OUTSIDE_PLACES = Sides(), Outside()
REGION_BORDERS, GIVEN_BORDERS = Borders(Part.REGIONS), Borders(Part.BORDERS)
CORNERS, INNER_CORNERS = Corners(inner=False), Corners(inner=True)


def clues(*types: ClueType) -> Sites:
    return Clues(types)


def clues_among(sites: Sites, *types: ClueType) -> Sites:
    """Those that lie wholly on these cells, in the cells' order."""
    return CluesAmong(types, sites)


def windows(height: int, width: int) -> Sites:
    return Windows(height, width)


def stretches(*walls: ClueType) -> Sites:
    """The longest straight runs of cells that hold none of these clues."""
    return Stretches(walls)


def crossings(borders: int) -> Sites:
    """The shortest straight runs of cells that cross so many region borders."""
    return Crossings(borders)

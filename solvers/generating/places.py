"""Where a clue of some type could go, and what it could look like there."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product
from random import Random

from puzzles.clues import Clue, ClueType, Where
from puzzles.grid import Cell, adjacent, step
from puzzles.puzzle import Puzzle
from puzzles.tidy import is_in_place
from solvers.generating.customs import Custom, Sowing
from solvers.generating.regions import blobs

Place = tuple[Cell, ...]

_LINE_CELLS = (3, 4, 4, 5)
_LONGEST_LIST = 4
_STAND_IN = 1  # for a value that is still to be chosen


def places_of(sowing: Sowing, grid: Puzzle, custom: Custom, rng: Random) -> list[Place]:
    """All of them, or for lines and cages, some that do not overlap."""
    rows, cols = range(grid.rows), range(grid.cols)
    match sowing.type.where:
        case Where.CELL:
            return [(cell,) for cell in grid.cells]
        case Where.REGION:
            return [(region[0],) for region in grid.regions]
        case Where.OUTSIDE:
            sides = 2 if custom.all_sides or sowing.type.directions.most else 1
            outside = [*product((-1, grid.rows)[:sides], cols), *product(rows, (-1, grid.cols)[:sides])]
            return [(place,) for place in outside]
        case Where.SIDE:
            return list(grid.pairs)
        case Where.CORNER:
            rim = not sowing.is_added
            corners = product(range(-rim, grid.rows - 1 + rim), range(-rim, grid.cols - 1 + rim))
            return [tuple(product((r, r + 1), (c, c + 1))) for r, c in corners]
        case Where.AREA:
            return [tuple(sorted(cage)) for cage in blobs(grid, custom.cages, 2, rng)]
        case Where.PATH:
            return list(_lines(grid, rng))


def _lines(grid: Puzzle, rng: Random) -> Iterator[Place]:
    free = set(grid.cells)
    for start in rng.sample(grid.cells, len(grid.cells)):
        line, length = [start], rng.choice(_LINE_CELLS)
        while len(line) < length and (onward := [c for c in adjacent(line[-1]) if c in free and c not in line]):
            line.append(rng.choice(onward))
        if start in free and len(line) == length:
            free.difference_update(line)
            yield tuple(line)


def forms_at(sowing: Sowing, place: Place, grid: Puzzle) -> list[Clue]:
    """One for each count of values and each way to point. None points straight out of the grid."""
    kind = sowing.type
    written, pointing = kind.values, kind.directions
    fewest = max(written.fewest, int(sowing.is_written and written.numbers and written.most > 0))
    longest = (max(grid.rows, grid.cols) + 1) // 2 if kind.where is Where.OUTSIDE else _LONGEST_LIST
    counts = range(fewest, min(written.most, longest) + 1) if written.fewest else [fewest]
    ways = [way for way in pointing.among if step(place[0], way) in grid]
    arrows = ["".join(each) for n in range(pointing.fewest, pointing.most + 1) for each in combinations(ways, n)]
    forms = (Clue(kind, place, (_STAND_IN,) * count, each) for count in counts for each in arrows)
    return [clue for clue in forms if is_in_place(grid, clue)]


def range_of(sowing: Sowing, clue: Clue, grid: Puzzle) -> range:
    least = max(sowing.least, int(len(clue.values) > 1))
    match clue.type.where:
        case Where.REGION:
            return range(least, max(len(grid.regions[grid.region_of[clue.cell]]), least) + 1)
        case Where.AREA:
            return range(least, len(clue.cells) * max(grid.rows, grid.cols) + 1)
    return range(least, sowing.most + 1)


def by_place(clues: Iterable[Clue]) -> dict[Place, list[Clue]]:
    found = dict[Place, list[Clue]]()
    for clue in clues:
        found.setdefault(clue.cells, []).append(clue)
    return found


def opposite(place: Place, grid: Puzzle) -> Place:
    """After a half turn of the grid."""
    return tuple(sorted((grid.rows - 1 - r, grid.cols - 1 - c) for r, c in place))


def orbit_of(place: Place, kind: ClueType, grid: Puzzle, custom: Custom) -> tuple[Place, ...]:
    """The places that have a clue together or not at all."""
    if custom.is_symmetric and kind.where in (Where.CELL, Where.CORNER):
        return tuple(sorted({place, opposite(place, grid)}))
    return (place,)

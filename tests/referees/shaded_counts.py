"""The shading genres whose clues count cells, judged from their rules texts."""

from collections import Counter
from itertools import product, takewhile

from tests.referees.common import all_cells, beside, clues, given_faults, move, outline, pieces, sight
from tests.referees.shading_parts import (
    blank_faults,
    broken,
    corner_pairs,
    count_faults,
    covered_faults,
    diagonal,
    dynasty_faults,
    groups,
    holding,
    is_square,
    line_from,
    numbers,
    wall_faults,
    white,
    white_faults,
)


def _arrow_faults(puzzle, grid, silent=frozenset()):
    for cell, clue in clues(puzzle, "POINTER").items():
        if cell not in silent and clue.values[0] not in (
            "?",
            len(grid.shade.intersection(sight(puzzle, cell, clue.directions))),
        ):
            yield "arrow-count"


def canal_view(puzzle, grid):
    def seen(cell):
        return sum(len(list(takewhile(grid.shade.__contains__, sight(puzzle, cell, side)))) for side in "nesw")

    yield from given_faults(puzzle, grid)
    yield from wall_faults(grid)
    yield from covered_faults(puzzle, grid)
    yield from count_faults("shaded-seen", puzzle, seen)


def kurochute(puzzle, grid):
    yield from blank_faults(grid)
    yield from dynasty_faults(puzzle, grid)
    yield from covered_faults(puzzle, grid)
    for cell, number in numbers(puzzle).items():
        if sum(move(cell, side, number) in grid.shade for side in "nesw") != 1:
            yield "one-at-distance"


def context(puzzle, grid):
    def counted(cell):
        return len(grid.shade.intersection(diagonal(cell) if cell in grid.shade else beside(cell)))

    yield from blank_faults(grid)
    yield from dynasty_faults(puzzle, grid)
    yield from count_faults("context-count", puzzle, counted)


def smullyanic_dynasty(puzzle, grid):
    yield from blank_faults(grid)
    yield from dynasty_faults(puzzle, grid)
    for cell, number in numbers(puzzle).items():
        is_true = number == len(grid.shade.intersection([cell, *beside(cell), *diagonal(cell)]))
        if is_true == (cell in grid.shade):
            yield "knights-and-knaves"


def yajisan_kazusan(puzzle, grid):
    yield from blank_faults(grid)
    yield from dynasty_faults(puzzle, grid)
    yield from _arrow_faults(puzzle, grid, silent=grid.shade)


def tetro_chain(puzzle, grid):
    yield from given_faults(puzzle, grid)
    yield from covered_faults(puzzle, grid)
    yield from _arrow_faults(puzzle, grid)
    yield from broken({"tetrominoes": any(len(piece) != 4 for piece in pieces(grid.shade))})
    yield from broken({"shaded-linked": len(groups(grid.shade)) > 1})
    if any(len(a) == 4 and outline(a) == outline(b) for a, b in corner_pairs(grid.shade)):
        yield "tetrominoes-differ"


def coral(puzzle, grid):
    yield from given_faults(puzzle, grid)
    yield from wall_faults(grid)
    inner = {cell for cell in all_cells(puzzle) if all_cells(puzzle).issuperset(beside(cell))}
    yield from broken({"unshaded-reach-edge": any(area <= inner for area in pieces(white(puzzle, grid)))})
    for place, clue in clues(puzzle, "OUTSIDE_LIST").items():
        found = [len(run) for run in pieces(grid.shade.intersection(line_from(puzzle, place)))]
        listed = [value for value in clue.values if value]
        if len(found) != len(listed) or set(Counter(listed) - Counter(found)) - {"?"}:
            yield "line-runs"


def creek(puzzle, grid):
    yield from given_faults(puzzle, grid)
    yield from blank_faults(grid)
    yield from white_faults(puzzle, grid)
    for clue in clues(puzzle, "CORNER_NUMBER").values():
        if clue.values[0] not in ("?", len(grid.shade.intersection(clue.cells))):
            yield "corner-count"


def kakurasu(puzzle, grid):
    def weight(place):
        return sum(index for index, cell in enumerate(line_from(puzzle, place), 1) if cell in grid.shade)

    yield from blank_faults(grid)
    yield from given_faults(puzzle, grid)
    yield from count_faults("weighted-sums", puzzle, weight, "OUTSIDE")


def look_air(puzzle, grid):
    yield from blank_faults(grid)
    yield from given_faults(puzzle, grid)
    yield from count_faults("shaded-cross", puzzle, lambda cell: len(grid.shade.intersection([cell, *beside(cell)])))
    areas = pieces(grid.shade)
    if not all(map(is_square, areas)):
        yield "shaded-squares"
    for area, side in product(filter(is_square, areas), "es"):
        for cell in area:
            seen = next((each for each in sight(puzzle, cell, side) if each in grid.shade - area), None)
            if len(holding(areas, seen)) == len(area):
                yield "squares-unlike"

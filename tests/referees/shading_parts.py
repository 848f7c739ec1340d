"""Checks that several shading genres' referees make. Each yields the names of the rules that are broken."""

from itertools import combinations

from tests.referees.common import all_cells, beside, clues, given_faults, has_2x2, has_neighbours, pieces, sight


def white(puzzle, grid):
    return all_cells(puzzle) - grid.shade


def diagonal(cell):
    return [(cell[0] + down, cell[1] + across) for down in (-1, 1) for across in (-1, 1)]


def groups(cells, reach=lambda cell: beside(cell) + diagonal(cell)):
    left, found = set(cells), []
    while left:
        group = [left.pop()]
        for cell in group:
            group += left.intersection(reach(cell))
            left.difference_update(group)
        found.append(set(group))
    return found


def holding(areas, cell):
    return next((area for area in areas if cell in area), set())


def extent(cells):
    return [max(axis) - min(axis) + 1 for axis in zip(*cells, strict=True)]


def is_rectangle(cells):
    height, width = extent(cells)
    return len(cells) == height * width


def is_square(cells):
    return len(cells) == max(extent(cells)) ** 2


def numbers(puzzle, kind="NUMBER"):
    """The clues that are no `?`, as their numbers."""
    return {cell: clue.values[0] for cell, clue in clues(puzzle, kind).items() if clue.values != ("?",)}


def corner_pairs(cells):
    """Every two areas that touch at a corner."""
    return [(a, b) for a, b in combinations(pieces(cells), 2) if any(b.intersection(diagonal(cell)) for cell in a)]


def broken(rules):
    """The names, among these, whose value is true."""
    return [name for name, is_broken in rules.items() if is_broken]


def blank_faults(grid):
    return broken({"some-shading": not grid.shade})


def wall_faults(grid):
    return broken({"shaded-connected": len(pieces(grid.shade)) > 1, "no-shaded-2x2": has_2x2(grid.shade)})


def dynasty_faults(puzzle, grid):
    yield from given_faults(puzzle, grid)
    yield from broken({"shaded-apart": has_neighbours(grid.shade)})
    yield from white_faults(puzzle, grid)


def white_faults(puzzle, grid):
    return broken({"unshaded-connected": len(pieces(white(puzzle, grid))) > 1})


def covered_faults(puzzle, grid):
    return broken({"clues-unshaded": grid.shade.intersection(clues(puzzle, "NUMBER", "POINTER"))})


def count_faults(name, puzzle, counted, kind="NUMBER"):
    """`counted` gives what the number in a cell should be."""
    return broken({name: any(counted(cell) != number for cell, number in numbers(puzzle, kind).items())})


def line_from(puzzle, place):
    """The row or column beside a place outside, in reading order."""
    return sorted(cell for side in "nesw" for cell in sight(puzzle, place, side))

"""Kurodoko, Sundoko, Snake, Shape, SSS and Shady Combination, judged from their rules text."""

from collections import Counter
from itertools import combinations, permutations, product
from types import SimpleNamespace

from tests.referees import basics
from tests.referees.common import (
    Grid,
    all_cells,
    beside,
    clues,
    given_faults,
    has_neighbours,
    link,
    outline,
    pieces,
    sight,
)


def bridges(puzzle):
    return [clue.cells for clue in puzzle.clues if clue.type.id == "BRIDGES"]


def touch(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


def degree(cell, cells):
    return sum(other in cells for other in beside(cell))


def seen_from(puzzle, cell, shade):
    total = 1
    for side in "nesw":
        for other in sight(puzzle, cell, side):
            if other in shade:
                break
            total += 1
    return total


def sight_faults(puzzle, shade):
    numbers = clues(puzzle, "NUMBER")
    if shade & set(numbers):
        yield "clues-unshaded"
    if any(clue.values[0] not in ("?", seen_from(puzzle, cell, shade)) for cell, clue in numbers.items()):
        yield "cells-seen"


def outside_faults(puzzle, cells):
    for (r, c), clue in clues(puzzle, "OUTSIDE").items():
        if clue.values[0] not in ("?", sum(row == r or col == c for row, col in cells)):
            yield "outside-count"


def bank_faults(shade, shapes):
    found = pieces(shade)
    if Counter(map(outline, found)) != Counter(map(outline, shapes)):
        yield "shape-bank"
    if any(touch(a, b) for first, second in combinations(found, 2) for a in first for b in second):
        yield "shapes-apart"


def snake_faults(puzzle, shade):
    degrees = [degree(cell, shade) for cell in shade]
    if len(pieces(shade)) != 1 or max(degrees) > 2 or min(degrees) == 2:
        yield "snake-path"
    else:
        path = [min(shade, key=lambda cell: degree(cell, shade))]
        while len(path) < len(shade):
            path += [other for other in beside(path[-1]) if other in shade and other not in path]
        if any(touch(a, b) for index, a in enumerate(path) for b in path[index + 3 :]):
            yield "snake-apart"
    for kind, wanted in (("BLACK", 1), ("WHITE", 2)):
        if any(cell not in shade or degree(cell, shade) != wanted for cell in clues(puzzle, kind)):
            yield "snake-circles"


def bridge_faults(puzzle, shade):
    if any(shade & set(bridge) != {bridge[0], bridge[-1]} for bridge in bridges(puzzle)):
        yield "bridge-cells"


def mirrored(cell, start, end):
    down, across = cell[0] - start[0], cell[1] - start[1]
    if start[0] == end[0]:
        return end[0] + down, end[1] - across
    if start[1] == end[1]:
        return end[0] - down, end[1] + across
    if end[0] - start[0] == end[1] - start[1]:
        return end[0] - across, end[1] - down
    return end[0] + across, end[1] + down


def lens_faults(puzzle, shade):
    ends = [(bridge[0], bridge[-1]) for bridge in bridges(puzzle)]
    found = pieces(shade)
    area = {cell: piece for piece in found for cell in piece}
    if any(sum(end in piece for both in ends for end in both) != 1 for piece in found) or any(
        start not in area or {mirrored(cell, start, end) for cell in area[start]} != area.get(end)
        for start, end in ends
    ):
        yield "lenses"


def kurodoko(puzzle, grid):
    yield from given_faults(puzzle, grid)
    if has_neighbours(grid.shade):
        yield "shaded-apart"
    yield from sight_faults(puzzle, grid.shade)
    if len(pieces(all_cells(puzzle) - grid.shade)) > 1:
        yield "unshaded-connected"


def sundoko(puzzle, grid):
    yield from given_faults(puzzle, grid)
    yield from bridge_faults(puzzle, grid.shade)
    yield from lens_faults(puzzle, grid.shade)
    yield from sight_faults(puzzle, grid.shade)


def snake(puzzle, grid):
    yield from given_faults(puzzle, grid)
    yield from outside_faults(puzzle, grid.shade)
    yield from snake_faults(puzzle, grid.shade)


def shape(puzzle, grid):
    yield from given_faults(puzzle, grid)
    yield from outside_faults(puzzle, grid.shade)
    yield from bank_faults(grid.shade, puzzle.shapes)


def sss(puzzle, grid):
    yield from given_faults(puzzle, grid)
    yield from bridge_faults(puzzle, grid.shade)
    yield from outside_faults(puzzle, grid.shade)
    yield from sight_faults(puzzle, grid.shade)
    ends = {end for bridge in bridges(puzzle) for end in (bridge[0], bridge[-1])}
    others = [piece for piece in pieces(grid.shade) if not piece & ends]
    rest = set().union(*others)
    yield from lens_faults(puzzle, grid.shade - rest)
    # Whichever area is taken for the snake, the others are the shapes.
    tries = ([*snake_faults(puzzle, body), *bank_faults(rest - body, puzzle.shapes)] for body in others)
    yield from min(tries, key=len, default=["snake-path"])


def tours(cells):
    """Every loop through exactly these cells, as its lines."""

    def grow(path):
        for cell in beside(path[-1]):
            if cell == path[0] and len(path) == len(cells) > 2:
                yield frozenset(map(link, path, [*path[1:], cell]))
            elif cell in cells and cell not in path:
                yield from grow([*path, cell])

    return grow([min(cells)]) if cells and all(degree(cell, cells) > 1 for cell in cells) else ()


def hidden_road(puzzle, grid):
    apart = puzzle.options.get("loop_apart") and any(degree(cell, grid.shade) > 2 for cell in grid.shade)
    if apart or all(any(basics.country_road(puzzle, Grid(lines=lines))) for lines in tours(grid.shade)):
        yield "one-loop"


SUBGRID_REFEREES = {
    "heyawake": basics.heyawake,
    "lits": basics.lits,
    "yin-yang": basics.yin_yang,
    "country-road": hidden_road,
    "kurodoko": kurodoko,
}


def fits_subgrid(name, puzzle, grid, top, left, height, width):
    moved = {(top + r, left + c): (r, c) for r, c in product(range(height), range(width))}
    part = SimpleNamespace(
        rows=height,
        cols=width,
        clues=[clue._replace(cells=(moved[clue.cell],)) for clue in puzzle.clues if clue.cell in moved],
        borders={(moved[a], moved[b]) for a, b in puzzle.borders if a in moved and b in moved},
        regionless={moved[cell] for cell in puzzle.regionless if cell in moved},
        options=puzzle.options,
    )
    shade = frozenset(moved[cell] for cell in grid.shade if cell in moved)
    if name == "kurodoko":  # it has no regions, and its white circle is a ?
        if part.borders or clues(part, "BLACK") or shade & set(clues(part, "WHITE")):
            return False
    elif name != "yin-yang" and clues(part, "WHITE", "BLACK"):
        return False
    return not any(SUBGRID_REFEREES[name](part, Grid(shade)))


def shady_combination(puzzle, grid):
    yield from given_faults(puzzle, grid)
    down, across = puzzle.options.get("subgrids", (2, 2))
    height, width = puzzle.rows // down, puzzle.cols // across
    home = {(r, c): (r - r % height, c - c % width) for r, c in all_cells(puzzle)}
    if any(home.get(b, home[a]) != home[a] and b not in grid.shade for a in grid.shade for b in beside(a)):
        yield "seams-match"
    names = puzzle.options.get("each_once", ("heyawake", "lits", "yin-yang", "country-road"))
    corners = sorted(set(home.values()))
    fits = {(name, at) for name in names for at in corners if fits_subgrid(name, puzzle, grid, *at, height, width)}
    if not any(fits.issuperset(zip(deal, corners, strict=True)) for deal in permutations(names)):
        yield "each-once"

"""Nurikabe, Cave, Tapa, Hitori, Norinori, Nurimisaki and Nurimaze, judged from their rules text."""

from itertools import combinations, permutations

from tests.referees.common import all_cells, beside, clues, given_faults, has_2x2, has_neighbours, pieces, regions
from tests.referees.shading import degree, seen_from, sight_faults

RING = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def wall_faults(puzzle, grid):
    yield from given_faults(puzzle, grid)
    if grid.shade & set(clues(puzzle, "NUMBER", "LIST")):
        yield "clues-unshaded"
    if has_2x2(grid.shade):
        yield "no-shaded-2x2"
    if len(pieces(grid.shade)) > 1:
        yield "shaded-connected"


def passage_faults(puzzle, grid):
    yield from given_faults(puzzle, grid)
    white = all_cells(puzzle) - grid.shade
    if grid.shade & set(clues(puzzle, "NUMBER", "START", "GOAL", "WHITE", "TRIANGLE")):
        yield "clues-unshaded"
    if has_2x2(grid.shade):
        yield "no-shaded-2x2"
    if has_2x2(white):
        yield "no-unshaded-2x2"
    if len(pieces(white)) > 1:
        yield "unshaded-connected"


def nurikabe(puzzle, grid):
    yield from wall_faults(puzzle, grid)
    for island in pieces(all_cells(puzzle) - grid.shade):
        sizes = [clue.values[0] for cell, clue in clues(puzzle, "NUMBER").items() if cell in island]
        if sizes not in (["?"], [len(island)]):
            yield "islands"


def cave(puzzle, grid):
    yield from given_faults(puzzle, grid)
    yield from sight_faults(puzzle, grid.shade)
    if len(pieces(all_cells(puzzle) - grid.shade)) > 1:
        yield "unshaded-connected"
    for rock in pieces(grid.shade):
        if all(0 < r < puzzle.rows - 1 and 0 < c < puzzle.cols - 1 for r, c in rock):
            yield "shaded-reach-edge"


def tapa(puzzle, grid):
    yield from wall_faults(puzzle, grid)
    for (r, c), clue in clues(puzzle, "NUMBER", "LIST").items():
        runs = [len(run) for run in pieces(grid.shade & {(r + down, c + across) for down, across in RING})] or [0]
        if len(runs) != len(clue.values) or not any(
            all(value in ("?", run) for value, run in zip(clue.values, order, strict=True))
            for order in permutations(runs)
        ):
            yield "ring-runs"


def hitori(puzzle, grid):
    yield from given_faults(puzzle, grid)
    if has_neighbours(grid.shade):
        yield "shaded-apart"
    if len(pieces(all_cells(puzzle) - grid.shade)) > 1:
        yield "unshaded-connected"
    shown = [clue for cell, clue in clues(puzzle, "NUMBER").items() if cell not in grid.shade]
    for a, b in combinations(shown, 2):
        if a.values == b.values != ("?",) and (a.cell[0] == b.cell[0] or a.cell[1] == b.cell[1]):
            yield "no-unshaded-repeats"


def norinori(puzzle, grid):
    yield from given_faults(puzzle, grid)
    if any(len(piece) != 2 for piece in pieces(grid.shade)):
        yield "dominoes"
    if grid.shade & puzzle.regionless or any(len(region & grid.shade) != 2 for region in regions(puzzle)):
        yield "two-per-region"


def nurimisaki(puzzle, grid):
    yield from passage_faults(puzzle, grid)
    white, circles = all_cells(puzzle) - grid.shade, clues(puzzle, "NUMBER")
    for cell, clue in circles.items():
        if degree(cell, white) != 1 or clue.values[0] not in ("?", seen_from(puzzle, cell, grid.shade)):
            yield "capes"
    if any(degree(cell, white) == 1 for cell in white - set(circles)):
        yield "no-other-capes"


def routes(path, goal, white):
    if path[-1] == goal:
        yield set(path)
    for cell in beside(path[-1]):
        if cell in white and cell not in path:
            yield from routes([*path, cell], goal, white)


def nurimaze(puzzle, grid):
    yield from passage_faults(puzzle, grid)
    white = all_cells(puzzle) - grid.shade
    if any(region & white and region - white for region in regions(puzzle)):
        yield "regions-one-colour"
    # Euler: each join beyond those of a forest closes a ring, which is a 2x2 or else goes round shading.
    joins = sum(degree(cell, white) for cell in white) // 2
    squares = sum({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= white for r, c in white)
    if joins - squares > len(white) - len(pieces(white)):
        yield "no-unshaded-ring"
    circles, triangles = set(clues(puzzle, "WHITE")), set(clues(puzzle, "TRIANGLE"))
    if circles or triangles:
        (start,), (goal,) = clues(puzzle, "START"), clues(puzzle, "GOAL")
        if not any(circles <= route and not triangles & route for route in routes([start], goal, white)):
            yield "maze-route"

"""Castle Wall, judged from its rules text."""

from itertools import pairwise, product

from tests.referees.common import clues, link, loop_faults, on_line, pieces, sight


def outside_cells(puzzle, grid):
    """Flooded from beyond the rim, on a grid twice as fine."""
    wet = set(product(range(-1, 2 * puzzle.rows), range(-1, 2 * puzzle.cols)))
    for (r, c), (y, x) in grid.lines:
        wet -= {(2 * r, 2 * c), (r + y, c + x), (2 * y, 2 * x)}
    return {(r // 2, c // 2) for r, c in pieces(wet)[0] if r % 2 == c % 2 == 0}


def castle_wall(puzzle, grid):
    yield from loop_faults(grid)
    walls = clues(puzzle, "WHITE_WALL", "BLACK_WALL", "GREY_WALL")
    if on_line(grid) & set(walls):
        yield "clues-off-loop"
    outside = outside_cells(puzzle, grid)
    if set(clues(puzzle, "WHITE_WALL")) & outside or set(clues(puzzle, "BLACK_WALL")) - outside:
        yield "wall-sides"
    for cell, clue in walls.items():
        if clue.values not in ((), ("?",)):
            steps = pairwise(sight(puzzle, cell, clue.directions))
            if sum(link(a, b) in grid.lines for a, b in steps) != clue.values[0]:
                yield "arrow-length"

"""Masyu, Yajilin, Country Road, Heyawake, LITS and Yin-Yang, judged from their rules text."""

from itertools import combinations, pairwise

from tests.referees.common import (
    all_cells,
    beside,
    clues,
    exits,
    given_faults,
    has_2x2,
    has_neighbours,
    is_straight,
    is_turn,
    loop_faults,
    move,
    on_line,
    outline,
    pieces,
    regions,
    sight,
    unwalled,
)


def loop_neighbours(grid, cell):
    return [move(cell, side) for side in exits(grid, cell)]


def fits_white(grid, cell):
    return is_straight(grid, cell) and any(is_turn(grid, other) for other in loop_neighbours(grid, cell))


def fits_black(grid, cell):
    return is_turn(grid, cell) and all(is_straight(grid, other) for other in loop_neighbours(grid, cell))


def miscounted(puzzle, count):
    """Whether some region's number is not `count(region)`."""
    return any(
        clue.values[0] not in ("?", count(region))
        for region in regions(puzzle)
        for cell, clue in clues(puzzle, "NUMBER").items()
        if cell in region
    )


def masyu(puzzle, grid):
    yield from loop_faults(grid)
    if not all(fits_white(grid, cell) for cell in clues(puzzle, "WHITE")):
        yield "white-circle"
    if not all(fits_black(grid, cell) for cell in clues(puzzle, "BLACK")):
        yield "black-circle"
    if puzzle.options.get("full") and on_line(grid) != all_cells(puzzle):
        yield "full-option"


def yajilin(puzzle, grid):
    free = all_cells(puzzle) - set(clues(puzzle, "POINTER", "NUMBER", "ARROWS"))
    if grid.lines or has_neighbours(free):
        yield from loop_faults(grid)
    if grid.shade & on_line(grid) or grid.shade | on_line(grid) != free:
        yield "shade-or-loop"
    if has_neighbours(grid.shade):
        yield "shaded-apart"
    for cell, clue in clues(puzzle, "POINTER").items():
        if clue.values[0] not in ("?", len(grid.shade.intersection(sight(puzzle, cell, clue.directions)))):
            yield "arrow-count"
    for cell in grid.shade if puzzle.options.get("outside") else ():
        if sum("s" in exits(grid, other) for other in sight(puzzle, cell, "w")) % 2:
            yield "shade-outside"


def country_road(puzzle, grid):
    yield from loop_faults(grid)
    visited = on_line(grid)
    for region in regions(puzzle):
        crossings = sum(cell in region for line in grid.lines & puzzle.borders for cell in line)
        if crossings > 2 or not (region & visited or puzzle.options.get("skip_regions")):
            yield "one-pass"
    if any(not (visited | puzzle.regionless) & set(border) for border in puzzle.borders):
        yield "border-cells"
    if miscounted(puzzle, lambda region: len(region & visited)):
        yield "region-loop-count"


def heyawake(puzzle, grid):
    yield from given_faults(puzzle, grid)
    white = all_cells(puzzle) - grid.shade
    if has_neighbours(grid.shade):
        yield "shaded-apart"
    if len(pieces(white)) > 1:
        yield "unshaded-connected"
    for cell in white:
        for side in "es":
            run = [cell]
            while move(run[-1], side) in white:
                run.append(move(run[-1], side))
            if sum(step in puzzle.borders for step in pairwise(run)) > 1:
                yield "two-borders"
    if miscounted(puzzle, lambda region: len(region & grid.shade)):
        yield "region-shaded-count"


def lits(puzzle, grid):
    def adjacent(first, second):
        return any(other in second for cell in first for other in beside(cell))

    yield from given_faults(puzzle, grid)
    parts = [region & grid.shade for region in regions(puzzle)]
    if grid.shade & puzzle.regionless or any(len(part) != 4 or len(unwalled(puzzle, part)) != 1 for part in parts):
        yield "one-tetromino"
        return
    if len(pieces(grid.shade)) > 1:
        yield "shaded-connected"
    if has_2x2(grid.shade):
        yield "no-shaded-2x2"
    if any(adjacent(a, b) and outline(a) == outline(b) for a, b in combinations(parts, 2)):
        yield "tetrominoes-differ"
    if miscounted(puzzle, lambda region: sum(adjacent(part, region & grid.shade) for part in parts if part - region)):
        yield "tetromino-neighbours"


def yin_yang(puzzle, grid):
    yield from given_faults(puzzle, grid)
    white = all_cells(puzzle) - grid.shade
    if set(clues(puzzle, "BLACK")) & white or set(clues(puzzle, "WHITE")) - white:
        yield "given-circles"
    for colour, cells in (("shaded", grid.shade), ("unshaded", white)):
        if has_2x2(cells):
            yield f"no-{colour}-2x2"
        if len(pieces(cells)) > 1:
            yield f"{colour}-connected"
    if miscounted(puzzle, lambda region: len(unwalled(puzzle, region & white) + unwalled(puzzle, region - white))):
        yield "region-piece-count"

"""Aqre, judged from its rules text."""

from tests.referees.common import all_cells, clues, given_faults, move, pieces, regions


def has_four_in_line(cells):
    return any(all(move(cell, side, steps) in cells for steps in range(4)) for cell in cells for side in "es")


def aqre(puzzle, grid):
    yield from given_faults(puzzle, grid)
    if len(pieces(grid.shade)) > 1:
        yield "shaded-connected"
    if has_four_in_line(grid.shade):
        yield "no-four-shaded"
    if has_four_in_line(all_cells(puzzle) - grid.shade):
        yield "no-four-unshaded"
    for cell, clue in clues(puzzle, "NUMBER").items():
        (region,) = (region for region in regions(puzzle) if cell in region)
        if clue.values[0] not in ("?", len(region & grid.shade)):
            yield "region-shaded-count"
    if puzzle.options.get("contrast") and any((a in grid.shade) == (b in grid.shade) for a, b in puzzle.borders):
        yield "contrast-option"

"""Hashi, judged from its rules text."""

from tests.referees.common import all_cells, clues, link, move, pieces


def bridges(grid, cell, side):
    step = link(cell, move(cell, side))
    return (step in grid.lines) + (step in grid.doubles)


def hashi(puzzle, grid):
    islands = clues(puzzle, "NUMBER")
    for cell in all_cells(puzzle):
        north, east, south, west = around = [bridges(grid, cell, side) for side in "nesw"]
        if cell in islands:
            if islands[cell].values[0] not in ("?", sum(around)):
                yield "island-bridges"
        elif (north, east) != (south, west):
            yield "straight-bridges"
        elif north and east:
            yield "bridges-apart"
    reached = pieces(all_cells(puzzle), lambda a, b: link(a, b) in grid.lines)
    if not grid.lines or sum(len(piece) > 1 or not piece.isdisjoint(islands) for piece in reached) > 1:
        yield "islands-connected"

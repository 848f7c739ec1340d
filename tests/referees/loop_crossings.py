"""Genres with crossings, ice or water, judged from their rules text."""

from tests.referees.common import all_cells, clues, exits, is_turn, link, loop_faults, move, on_line
from tests.referees.loop_clues import differs, strands
from tests.referees.loop_regions import numbered_regions


def traced(grid):
    """Each piece of line, going straight on at crossings, as its set of steps."""
    left, found = set(grid.lines), []
    while left:
        piece, frontier = set(), [min(left)]
        while frontier:
            if (step := frontier.pop()) in left:
                left.remove(step)
                piece.add(step)
                for cell in step:
                    sides = exits(grid, cell)
                    if len(sides) == 4:
                        sides = "ew" if step[0][0] == step[1][0] else "ns"
                    frontier += [link(cell, move(cell, side)) for side in sides]
        found.append(piece)
    return found


def stops_or_branches(grid):
    return any(len(exits(grid, cell)) % 2 for cell in on_line(grid))


def crossing_loop(grid):
    if stops_or_branches(grid):
        yield "crossing-path"
    if len(traced(grid)) != 1:
        yield "one-crossing-loop"


def rectangles(grid):
    if not grid.lines or stops_or_branches(grid):
        yield "loop-paths"
        return
    for loop in traced(grid):
        if sum(is_turn(grid, cell) for cell in {cell for step in loop for cell in step}) != 4:
            yield "rectangles"


def ice_faults(puzzle, grid):
    ice = clues(puzzle, "ICE")
    if any(is_turn(grid, cell) for cell in ice):
        yield "straight-on-ice"
    if any(len(exits(grid, cell)) == 4 and cell not in ice for cell in on_line(grid)):
        yield "cross-on-ice"


def walk_faults(puzzle, grid, ground):
    numbers = clues(puzzle, "NUMBER")
    if set(numbers) - on_line(grid):
        yield "clues-on-loop"
    for walk in strands(grid, all_cells(puzzle) - set(clues(puzzle, ground))):
        if any(differs(numbers[cell], len(walk)) for cell in walk if cell in numbers):
            yield "walk-length"
    if puzzle.options.get("full") and on_line(grid) != all_cells(puzzle):
        yield "full-option"


def pipelink(puzzle, grid):
    yield from crossing_loop(grid)
    if on_line(grid) != all_cells(puzzle):
        yield "visit-all"
    if any(exits(grid, cell) != clue.directions for cell, clue in clues(puzzle, "PIECE").items()):
        yield "given-pieces"


def ring_ring(puzzle, grid):
    yield from rectangles(grid)
    blocks = set(clues(puzzle, "SHADED"))
    if all_cells(puzzle) - blocks - on_line(grid):
        yield "visit-all"
    if blocks & on_line(grid):
        yield "clues-off-loop"


def nagenawa(puzzle, grid):
    yield from rectangles(grid)
    if any(differs(clue, len(region & on_line(grid))) for clue, region in numbered_regions(puzzle)):
        yield "region-loop-count"


def barns(puzzle, grid):
    yield from crossing_loop(grid)
    yield from ice_faults(puzzle, grid)
    if on_line(grid) != all_cells(puzzle):
        yield "visit-all"
    if grid.lines & puzzle.borders:
        yield "walls"


def ice_walk(puzzle, grid):
    yield from crossing_loop(grid)
    yield from ice_faults(puzzle, grid)
    yield from walk_faults(puzzle, grid, "ICE")


def water_walk(puzzle, grid):
    yield from loop_faults(grid)
    yield from walk_faults(puzzle, grid, "WATER")
    if any(len(wade) > 2 for wade in strands(grid, set(clues(puzzle, "WATER")))):
        yield "short-wades"

"""Loop genres with regions, judged from their rules text."""

from tests.referees.common import all_cells, clues, is_turn, link, loop_faults, on_line, pieces, regions, unwalled
from tests.referees.loop_clues import differs, loop_round_shading, loop_through


def numbered_regions(puzzle):
    return [
        (clue, region) for region in regions(puzzle) for cell, clue in clues(puzzle, "NUMBER").items() if cell in region
    ]


def crossings(puzzle, grid, region):
    return sum(cell in region for line in grid.lines & puzzle.borders for cell in line)


def full_loop(puzzle, grid, blocks=frozenset()):
    yield from loop_faults(grid)
    if all_cells(puzzle) - blocks - on_line(grid):
        yield "visit-all"
    if blocks & on_line(grid):
        yield "clues-off-loop"


def regional_yajilin(puzzle, grid):
    yield from loop_round_shading(puzzle, grid)
    if any(differs(clue, len(region & grid.shade)) for clue, region in numbered_regions(puzzle)):
        yield "region-shaded-count"


def detour(puzzle, grid):
    yield from full_loop(puzzle, grid)
    if any(differs(clue, sum(is_turn(grid, cell) for cell in region)) for clue, region in numbered_regions(puzzle)):
        yield "region-turns"


def maxi_loop(puzzle, grid):
    yield from full_loop(puzzle, grid)
    for clue, region in numbered_regions(puzzle):
        stays = pieces(region, lambda a, b: link(a, b) in grid.lines and link(a, b) not in puzzle.borders)
        if differs(clue, max(map(len, stays))):
            yield "longest-stay"


def double_back(puzzle, grid):
    blocks = set(clues(puzzle, "SHADED"))
    yield from full_loop(puzzle, grid, blocks)
    if any(crossings(puzzle, grid, region) != 4 for region in unwalled(puzzle, all_cells(puzzle) - blocks)):
        yield "two-passes"


def dotchi_loop(puzzle, grid):
    whites = clues(puzzle, "WHITE")
    yield from loop_through(puzzle, grid, whites)
    if on_line(grid) & set(clues(puzzle, "BLACK")):
        yield "clues-off-loop"
    if any(len({is_turn(grid, cell) for cell in region if cell in whites}) > 1 for region in regions(puzzle)):
        yield "circles-alike"


def moon_or_sun(puzzle, grid):
    yield from loop_faults(grid)
    visited, kinds_in, home = on_line(grid), {}, {}
    for index, region in enumerate(regions(puzzle)):
        if not region & visited or crossings(puzzle, grid, region) > 2:
            yield "one-pass"
        held = {kind: region.intersection(clues(puzzle, kind)) for kind in ("WHITE", "BLACK")}
        kinds = kinds_in[index] = {kind for kind, cells in held.items() if cells & visited}
        if len(kinds) != 1 or any(held[kind] - visited for kind in kinds):
            yield "moons-or-suns"
        home |= dict.fromkeys(region, index)
    if any(home[a] != home[b] and kinds_in[home[a]] & kinds_in[home[b]] for a, b in grid.lines):
        yield "take-turns"

"""Kin-Kon-Kan, Shivers and their hybrid, judged from their rules text."""

from functools import cache
from itertools import product

from tests.referees.common import all_cells, clues, exits, is_turn, link, move, on_line, pieces, regions


def beam(puzzle, grid, place):
    """The cells that the beam from a place outside passes, in order, and the place where it leaves."""
    marks, (r, c), cells = dict(grid.marks), place, []
    down, across = (r < 0) - (r >= puzzle.rows), (c < 0) - (c >= puzzle.cols)
    while True:
        r, c = r + down, c + across
        if not (0 <= r < puzzle.rows and 0 <= c < puzzle.cols):
            return cells, (r, c)
        cells.append((r, c))
        down, across = {"/": (-across, -down), "\\": (across, down)}.get(marks.get((r, c)), (down, across))


def bounces(grid, cells):
    return sum(cell in dict(grid.marks) for cell in cells)


def kin_kon_kan(puzzle, grid):
    mirrors, ends, lit = set(dict(grid.marks)), clues(puzzle, "BEAM"), set()
    if mirrors & puzzle.regionless or any(len(region & mirrors) != 1 for region in regions(puzzle)):
        yield "one-mirror"
    for place, clue in ends.items():
        cells, way_out = beam(puzzle, grid, place)
        lit.update(cells)
        if way_out not in ends or ends[way_out].values[0] != clue.values[0]:
            yield "beam-pairs"
        if clue.values[1:] not in ((), ("?",), (bounces(grid, cells),)):
            yield "beam-bounces"
    if mirrors - lit:
        yield "mirror-lit"


def paths(grid):
    return pieces(on_line(grid), lambda a, b: link(a, b) in grid.lines)


def path_faults(puzzle, grid):
    if any(len(exits(grid, cell)) > 1 and not is_turn(grid, cell) for cell in on_line(grid)):
        yield "shivers-turn"
    if on_line(grid) & clues(puzzle, "SHADED").keys():
        yield "shivers-avoid-shade"
    if any(len(exits(grid, cell)) != 1 for cell in clues(puzzle, "DASHED")):
        yield "shiver-end"
    lengths = {}
    for path in paths(grid):
        if len(path) < 3:
            yield "shivers-three-cells"
        if all(len(exits(grid, cell)) > 1 for cell in path):
            yield "shivers-open"
        if any(
            cell in path and clue.values[0] not in ("?", len(path)) for cell, clue in clues(puzzle, "NUMBER").items()
        ):
            yield "shiver-length"
        for cell, clue in clues(puzzle, "LETTER").items():
            if cell in path and lengths.setdefault(clue.values[0], len(path)) != len(path):
                yield "shiver-letter"


def shivers(puzzle, grid):
    if all_cells(puzzle) - on_line(grid) - clues(puzzle, "SHADED").keys():
        yield "shivers-cover"
    yield from path_faults(puzzle, grid)


def kin_kon_kan_shivers(puzzle, grid):
    yield from kin_kon_kan(puzzle, grid)
    yield from path_faults(puzzle, grid)
    mirrors, shaded = set(dict(grid.marks)), set(clues(puzzle, "SHADED"))
    unfilled = all_cells(puzzle) - shaded - (mirrors ^ on_line(grid))
    if unfilled or mirrors & clues(puzzle, "DASHED", "NUMBER", "LETTER").keys():
        yield "mirror-or-shiver"
    for place, end in clues(puzzle, "BEAM").items():
        cells, _ = beam(puzzle, grid, place)
        if shaded.intersection(cells):
            yield "beams-avoid-shade"
        for path, (cell, clue) in product(paths(grid), clues(puzzle, "LETTER").items()):
            own = clue.values[0] == end.values[0]
            if cell in path and own == path.isdisjoint(cells):
                yield "shiver-on-beam"
            if cell in path and own and len(path) != bounces(grid, cells):
                yield "letter-bounces"


def mirror_layouts(puzzle):
    """Every way to put one mirror in each region."""
    return map(frozenset, product(*(product(sorted(region), "/\\") for region in regions(puzzle))))


def zigzags(cells):
    """Every set of lines among these cells in which none goes straight on and every cell has a line."""
    for level, upright in product(matchings(frozenset(cells), "e"), matchings(frozenset(cells), "s")):
        if len({cell for line in level + upright for cell in line}) == len(cells):
            yield frozenset(level + upright)


@cache
def matchings(cells, side):
    if not cells:
        return [()]
    first = min(cells)
    line = first, move(first, side)
    taken = [(line, *rest) for rest in matchings(cells - set(line), side)] if line[1] in cells else []
    return matchings(cells - {first}, side) + taken

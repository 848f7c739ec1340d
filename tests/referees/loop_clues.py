"""Loop genres whose clues lie in cells, judged from their rules text."""

from itertools import permutations

from tests.referees.castle_wall import outside_cells
from tests.referees.common import (
    SIDES,
    all_cells,
    beside,
    clues,
    exits,
    has_neighbours,
    is_straight,
    is_turn,
    link,
    loop_faults,
    move,
    on_line,
    pieces,
    sight,
)


def arms(grid, cell):
    """How far the line runs straight, by each side that it leaves."""

    def length(cell, side):
        return 1 + length(move(cell, side), side) if side in exits(grid, cell) else 0

    return {side: length(cell, side) for side in exits(grid, cell)}


def differs(clue, found):
    return clue.values not in ((), ("?",), (found,))


def around(cell):
    return {(cell[0] + r, cell[1] + c) for r in (-1, 0, 1) for c in (-1, 0, 1)} - {cell}


def strands(grid, cells):
    return pieces(cells & on_line(grid), lambda a, b: link(a, b) in grid.lines)


def loop_through(puzzle, grid, cells):
    yield from loop_faults(grid)
    if set(cells) - on_line(grid):
        yield "clues-on-loop"
    if puzzle.options.get("full") and on_line(grid) != all_cells(puzzle):
        yield "full-option"


def geradeweg(puzzle, grid):
    yield from loop_through(puzzle, grid, clues(puzzle, "NUMBER"))
    for cell, clue in clues(puzzle, "NUMBER").items():
        found = arms(grid, cell)
        lengths = {sum(found.get(side, 0) for side in axis) for axis in ("ns", "ew")} - {0}
        if len(lengths) > 1 or any(differs(clue, length) for length in lengths):
            yield "line-length"


def _circles_with_totals(puzzle, grid):
    circles = clues(puzzle, "WHITE_CIRCLE", "BLACK_CIRCLE")
    yield from loop_through(puzzle, grid, circles)
    if any(differs(clue, sum(arms(grid, cell).values())) for cell, clue in circles.items()):
        yield "arm-total"


def balance_loop(puzzle, grid):
    yield from _circles_with_totals(puzzle, grid)
    for kind, wrong, rule in ("WHITE_CIRCLE", 2, "white-balanced"), ("BLACK_CIRCLE", 1, "black-unbalanced"):
        if any(len(set(arms(grid, cell).values())) == wrong for cell in clues(puzzle, kind)):
            yield rule


def shingoki(puzzle, grid):
    yield from _circles_with_totals(puzzle, grid)
    if any(is_turn(grid, cell) for cell in clues(puzzle, "WHITE_CIRCLE")):
        yield "white-straight"
    if any(is_straight(grid, cell) for cell in clues(puzzle, "BLACK_CIRCLE")):
        yield "black-turns"


def turnaround(puzzle, grid):
    yield from loop_through(puzzle, grid, clues(puzzle, "NUMBER"))
    for cell, clue in clues(puzzle, "NUMBER").items():
        three = [cell, *(move(cell, side) for side in exits(grid, cell))]
        if differs(clue, sum(is_turn(grid, each) for each in three)):
            yield "turn-count"


def loop_round_shading(puzzle, grid, spared=frozenset()):
    yield from loop_faults(grid)
    if grid.shade != all_cells(puzzle) - spared - on_line(grid) or spared & on_line(grid):
        yield "shade-or-loop"
    if has_neighbours(grid.shade):
        yield "shaded-apart"
    if puzzle.options.get("outside") and grid.shade - outside_cells(puzzle, grid):
        yield "shade-outside"


def koburin(puzzle, grid):
    numbers, seen = clues(puzzle, "NUMBER"), around if puzzle.options.get("minesweeper") else beside
    yield from loop_round_shading(puzzle, grid, set(numbers))
    if any(differs(clue, len(grid.shade.intersection(seen(cell)))) for cell, clue in numbers.items()):
        yield "neighbour-count"


def tapa_like_loop(puzzle, grid):
    yield from loop_faults(grid)
    for cell, clue in clues(puzzle, "NUMBER", "LIST").items():
        if cell in on_line(grid):
            yield "clues-off-loop"
        if not passes_fit(grid, cell, clue.values):
            yield "ring-passes"


def passes_fit(grid, cell, values):
    ring = around(cell)
    lengths = [len(each) for each in strands(grid, ring)] or [0]
    if len(lengths) != len(values) or sum(set(line) <= ring for line in grid.lines) == 8:
        return False
    return any(all(a in (b, "?") for a, b in zip(values, order, strict=True)) for order in permutations(lengths))


def myopia(puzzle, grid):
    sides = {(b, (b[0] + 1, b[1]) if a[0] == b[0] else (b[0], b[1] + 1)) for a, b in grid.edges}
    on_corners = grid._replace(lines=frozenset(sides))
    yield from loop_faults(on_corners)
    if puzzle.options.get("full") and len(on_line(on_corners)) < (puzzle.rows + 1) * (puzzle.cols + 1):
        yield "full-option"
    for cell, clue in clues(puzzle, "ARROWS").items():
        seen = [
            (distance, side)
            for side in SIDES
            for distance, each in enumerate([cell, *sight(puzzle, cell, side)])
            if link(each, move(each, side)) in grid.edges
        ]
        if {side for distance, side in seen if distance == min(seen)[0]} != set(clue.directions):
            yield "nearest-edge"


def numberlink(puzzle, grid):
    ends = clues(puzzle, "NUMBER", "LETTER")
    if not grid.lines or any(len(exits(grid, cell)) != 2 for cell in on_line(grid) - set(ends)):
        yield "link-path"
    if any(len(exits(grid, cell)) != 1 for cell in ends):
        yield "one-line-each"
    for strand in strands(grid, all_cells(puzzle)):
        shown = {ends[cell].values for cell in strand if cell in ends}
        if len(shown) != 1:
            yield "ends-match" if shown else "no-loop"
    if puzzle.options.get("full") and on_line(grid) != all_cells(puzzle):
        yield "full-option"

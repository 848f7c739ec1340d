"""The Masyu variants and the other line genres, judged from their rules text."""

from itertools import combinations

from tests.referees.basics import fits_black, fits_white, loop_neighbours, masyu, yajilin
from tests.referees.common import (
    SIDES,
    Grid,
    all_cells,
    beside,
    clues,
    exits,
    is_straight,
    is_turn,
    link,
    loop_faults,
    move,
    on_line,
    outline,
    pieces,
    regions,
    sight,
)

BACK = {"n": "s", "e": "w", "s": "n", "w": "e"}


def fits_either(grid, cell):
    return fits_white(grid, cell) or fits_black(grid, cell)


def syuma_white(grid, cell):
    return is_straight(grid, cell) and all(is_turn(grid, other) for other in loop_neighbours(grid, cell))


def syuma_black(grid, cell):
    return is_turn(grid, cell) and any(is_straight(grid, other) for other in loop_neighbours(grid, cell))


def or_skipped(fits):
    return lambda grid, cell: not exits(grid, cell) or fits(grid, cell)


def circle_faults(puzzle, grid, white, black, prefix=""):
    for kind, fits in (("WHITE", white), ("BLACK", black)):
        if not all(fits(grid, cell) for cell in clues(puzzle, kind)):
            yield f"{prefix}{kind.lower()}-circle"


def liar_landings(puzzle, grid, white, black):
    """Each set of cells where the circles can all end up."""
    choices = [
        [cell for cell in beside(start) if cell in all_cells(puzzle) and fits(grid, cell)]
        for kind, fits in (("WHITE", white), ("BLACK", black))
        for start in clues(puzzle, kind)
    ]

    def place(left, taken):
        if not left:
            yield taken
            return
        first, *rest = sorted((set(cells) - taken for cells in left), key=len)
        for cell in first:
            yield from place(rest, taken | {cell})

    return place(choices, set())


def nearest_directions(looks):
    """Given, for each direction, whether each step meets a target: the directions of the nearest."""
    distances = {side: hits.index(True) for side, hits in looks.items() if any(hits)}
    return "".join(side for side, distance in distances.items() if distance == min(distances.values()))


def arrows_toward(puzzle, cell, is_target):
    return nearest_directions({side: list(map(is_target, sight(puzzle, cell, side))) for side in SIDES})


def myopia_faults(puzzle, is_target):
    for cell, clue in clues(puzzle, "ARROWS").items():
        if clue.directions != arrows_toward(puzzle, cell, is_target):
            yield "myopia"


def turn_faults(puzzle, grid):
    counts = {sum(is_turn(grid, cell) for cell in region) for region in regions(puzzle)}
    if len(counts | ({puzzle.options["turns"]} if "turns" in puzzle.options else set())) > 1:
        yield "equal-turns"


def shape_faults(puzzle, grid):
    shapes = pieces(grid.shade)
    if sorted(map(outline, shapes)) != sorted(map(outline, puzzle.shapes)):
        yield "shape-bank"
    for first, second in combinations(shapes, 2):
        if any(abs(r - y) <= 1 and abs(c - x) <= 1 for r, c in first for y, x in second):
            yield "shapes-apart"
    if grid.shade & on_line(grid):
        yield "shapes-off-loop"


def outside_mismatch(puzzle, worth):
    return any(
        clue.values[0] not in ("?", sum(worth(cell) for side in SIDES for cell in sight(puzzle, place, side)))
        for place, clue in clues(puzzle, "OUTSIDE").items()
    )


def deformable_masyu(puzzle, grid):
    yield from loop_faults(grid)
    for fault in circle_faults(puzzle, grid, fits_either, fits_black):
        yield fault.replace("white", "deformable-white")


def regional_masyu(puzzle, grid):
    yield from masyu(puzzle, grid)
    yield from turn_faults(puzzle, grid)


def syuma(puzzle, grid):
    yield from loop_faults(grid)
    yield from circle_faults(puzzle, grid, syuma_white, syuma_black, "syuma-")


def reverse_masyu(puzzle, grid):
    yield from loop_faults(grid)
    if all_cells(puzzle) - on_line(grid) - set(clues(puzzle, "WHITE", "BLACK")):
        yield "visit-all"
    yield from circle_faults(puzzle, grid, or_skipped(fits_white), or_skipped(fits_black), "skippable-")


def full_masyu(puzzle, grid):
    yield from loop_faults(grid)
    if grid.shade != all_cells(puzzle) - on_line(grid):
        yield "shade-or-loop"
    fits = fits_white, fits_black
    if puzzle.options.get("shade_circles", set(clues(puzzle, "WHITE", "BLACK")) == all_cells(puzzle)):
        fits = map(or_skipped, fits)
    yield from circle_faults(puzzle, grid, *fits, "skippable-")


def myopia_masyu(puzzle, grid):
    yield from masyu(puzzle, grid)
    if on_line(grid) & set(clues(puzzle, "ARROWS")):
        yield "arrows-off-loop"
    yield from myopia_faults(puzzle, lambda cell: fits_either(grid, cell))


def liar_masyu(puzzle, grid):
    def nearby(fits):
        return lambda grid, start: any(fits(grid, cell) for cell in beside(start))

    yield from loop_faults(grid)
    stuck = list(circle_faults(puzzle, grid, nearby(fits_white), nearby(fits_black), "liar-"))
    yield from stuck
    if not stuck and next(liar_landings(puzzle, grid, fits_white, fits_black), None) is None:
        yield "circles-move-apart"


def masyu_pentominoes(puzzle, grid):
    yield from masyu(puzzle, grid)
    yield from shape_faults(puzzle, grid)
    if outside_mismatch(puzzle, grid.shade.__contains__):
        yield "outside-count"


def yajilin_shade_myopia(puzzle, grid):
    yield from yajilin(puzzle, grid)
    yield from myopia_faults(puzzle, grid.shade.__contains__)


def roman_worth(grid, cell):
    return 10 if exits(grid, cell) == "nesw" else 5 if is_turn(grid, cell) else int(is_straight(grid, cell))


def route_length(grid):
    """How many lines a walker covers before coming back to the first."""
    cell = min(on_line(grid))
    side, walked = exits(grid, cell)[0], set()
    while (line := link(cell, move(cell, side))) not in walked:
        walked.add(line)
        cell = move(cell, side)
        if side not in exits(grid, cell):
            side = exits(grid, cell).replace(BACK[side], "")
    return len(walked)


def roman_loop(puzzle, grid):
    if any(len(exits(grid, cell)) % 2 for cell in on_line(grid)):
        yield "crossing-path"
    elif not grid.lines or route_length(grid) != len(grid.lines):
        yield "one-crossing-loop"
    if any(exits(grid, cell) != clue.directions for cell, clue in clues(puzzle, "PIECE", "UNSHADED").items()):
        yield "given-pieces"
    if outside_mismatch(puzzle, lambda cell: roman_worth(grid, cell)):
        yield "piece-sum"


def between_corners(grid):
    """The edges, as lines between grid points. A cell's top left corner has the cell's own numbers."""
    return Grid(lines=frozenset((b, move(b, "s" if a[0] == b[0] else "e")) for a, b in grid.edges))


def edge_count(grid, cell):
    return sum(link(cell, other) in grid.edges for other in beside(cell))


def slitherlink(puzzle, grid):
    loop = between_corners(grid)
    yield from loop_faults(loop)
    if any(clue.values[0] not in ("?", edge_count(grid, cell)) for cell, clue in clues(puzzle, "NUMBER").items()):
        yield "edge-count"
    if puzzle.options.get("full") and len(on_line(loop)) < (puzzle.rows + 1) * (puzzle.cols + 1):
        yield "full-option"


def simple_loop(puzzle, grid):
    yield from loop_faults(grid)
    blocks = set(clues(puzzle, "SHADED"))
    if all_cells(puzzle) - blocks - on_line(grid):
        yield "visit-all"
    if blocks & on_line(grid):
        yield "clues-off-loop"


def follow(grid, fireflies, cell, side):
    """The line that leaves that way: its steps, its turns, and the firefly and side at which it ends."""
    steps, turns = set(), 0
    while True:
        steps.add(link(cell, move(cell, side)))
        cell = move(cell, side)
        if cell in fireflies:
            return steps, turns, cell, BACK[side]
        onward = exits(grid, cell).replace(BACK[side], "")
        turns, side = turns + (onward != side), onward


def firefly(puzzle, grid):
    fireflies = clues(puzzle, "POINTER", "NUMBER")
    if any(len(exits(grid, cell)) != 2 for cell in on_line(grid) - set(fireflies)):
        yield "firefly-path"
        return
    sent = set()
    for cell, clue in clues(puzzle, "POINTER").items():
        if clue.directions not in exits(grid, cell):
            yield "firefly-dot"
            continue
        steps, turns, end, side = follow(grid, fireflies, cell, clue.directions)
        sent |= steps
        if side == fireflies[end].directions:
            yield "firefly-dot"
        if clue.values[0] not in ("?", turns):
            yield "firefly-turns"
    stray = {cell for line in grid.lines - sent for cell in line}
    if stray & set(fireflies) or (stray and not sent):
        yield "firefly-dot"
    if len(pieces(on_line(grid), lambda a, b: link(a, b) in grid.lines)) > 1:
        yield "lines-connected"

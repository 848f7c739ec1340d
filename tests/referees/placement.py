"""Sudoku, Skyscrapers, Kakuro, Akari, Star Battle and Shakashaka, judged from their rules text."""

from itertools import combinations, takewhile

from tests.referees.common import SIDES, all_cells, beside, clues, move, regions, sight


def lines(puzzle):
    rows = [sight(puzzle, (r, -1), "e") for r in range(puzzle.rows)]
    return rows + [sight(puzzle, (-1, c), "s") for c in range(puzzle.cols)]


def repeats(grid, cells):
    held = [digit for cell, digit in grid.digits if cell in cells]
    return len(set(held)) < len(held)


def up_to_wall(puzzle, cell, side, walls):
    return list(takewhile(lambda other: other not in walls, sight(puzzle, cell, side)))


def latin_faults(puzzle, grid, gaps=frozenset()):
    digits = dict(grid.digits)
    if digits.keys() != all_cells(puzzle) - gaps or max(digits.values()) > puzzle.rows:
        yield "given-digits"
    if any(clue.values[0] not in ("?", digits.get(cell)) for cell, clue in clues(puzzle, "NUMBER").items()):
        yield "given-digits"
    if any(repeats(grid, line) for line in lines(puzzle)):
        yield "lines-differ"


def sudoku(puzzle, grid):
    gaps = {cell for cell, clue in clues(puzzle, "NUMBER").items() if clue.values == ("?",)}
    yield from latin_faults(puzzle, grid, gaps)
    if any(repeats(grid, box) for box in regions(puzzle)):
        yield "boxes-differ"


def skyscrapers(puzzle, grid):
    yield from latin_faults(puzzle, grid)
    digits = dict(grid.digits)
    for place, clue in clues(puzzle, "OUTSIDE").items():
        heights = [digits.get(cell, 0) for side in SIDES for cell in sight(puzzle, place, side)]
        if clue.values[0] not in ("?", sum(h > max(heights[:i], default=0) for i, h in enumerate(heights))):
            yield "buildings-seen"


def kakuro(puzzle, grid):
    digits, blocks = dict(grid.digits), clues(puzzle, "SHADED", "SUMS")
    if digits.keys() != all_cells(puzzle) - set(blocks) or max(digits.values()) > 9:
        yield "white-digits"
    sums = {(place, "s" if place[0] < 0 else "e"): clue.values[0] for place, clue in clues(puzzle, "OUTSIDE").items()}
    for cell, clue in clues(puzzle, "SUMS").items():
        sums[cell, "s"], sums[cell, "e"] = clue.values
    for cell in all_cells(puzzle) - set(blocks):
        if any(repeats(grid, [cell, *up_to_wall(puzzle, cell, side, blocks)]) for side in "se"):
            yield "runs-differ"
    for (place, side), total in sums.items():
        if total not in (0, "?", sum(digits.get(cell, 0) for cell in up_to_wall(puzzle, place, side, blocks))):
            yield "run-sum"


def wall_faults(puzzle, marked):
    walls = set(clues(puzzle, "SHADED", "NUMBER"))
    if marked & walls:
        yield "walls-empty"
    for cell, clue in clues(puzzle, "NUMBER").items():
        if clue.values[0] != len((marked - walls).intersection(beside(cell))):
            yield "wall-count"


def akari(puzzle, grid):
    lamps, walls = {cell for cell, _ in grid.marks}, set(clues(puzzle, "SHADED", "NUMBER"))
    yield from wall_faults(puzzle, lamps)
    lit = {cell for lamp in lamps - walls for side in SIDES for cell in up_to_wall(puzzle, lamp, side, walls)}
    if lit & lamps:
        yield "lamps-apart"
    if all_cells(puzzle) - walls - lamps - lit:
        yield "all-lit"


def star_battle(puzzle, grid):
    stars, quota = {cell for cell, _ in grid.marks}, puzzle.options.get("stars", 1)
    if any(len(stars.intersection(line)) != quota for line in lines(puzzle)):
        yield "line-stars"
    if stars & puzzle.regionless or (puzzle.borders and any(len(stars & area) != quota for area in regions(puzzle))):
        yield "region-stars"
    if any(abs(a[0] - b[0]) < 2 and abs(a[1] - b[1]) < 2 for a, b in combinations(stars, 2)):
        yield "stars-apart"


# A cell's diagonals cut it into quarters, each named by its side. These are the ones that a mark leaves white.
WHITE_QUARTERS = {".": "nesw", "1": "ne", "2": "nw", "3": "sw", "4": "se"}


def white_areas(quarters):
    left = set(quarters)
    while left:
        area = [left.pop()]
        for cell, side in area:
            before, facing, after = ("nesw"["nesw".index(side) - turn] for turn in (1, 2, 3))
            joined = left & {(cell, before), (cell, after), (move(cell, side), facing)}
            left -= joined
            area += joined
        yield area


def is_rectangle(quarters):
    """Whether the area fills its bounding box, upright or tilted. A cell is 2 wide here, so a quarter's area is 1."""
    points = []
    for (r, c), side in quarters:
        down, across = SIDES[side]
        points += [(2 * r, 2 * c), *((2 * r + (down or end), 2 * c + (across or end)) for end in (-1, 1))]

    def span(down, across):
        positions = [y * down + x * across for y, x in points]
        return max(positions) - min(positions)

    return len(quarters) in (span(1, 0) * span(0, 1), span(1, 1) * span(1, -1) / 2)


def shakashaka(puzzle, grid):
    marks = dict(grid.marks)
    yield from wall_faults(puzzle, set(marks))
    white = all_cells(puzzle) - set(clues(puzzle, "SHADED", "NUMBER"))
    quarters = [(cell, side) for cell in white for side in WHITE_QUARTERS[marks.get(cell, ".")]]
    if not all(map(is_rectangle, white_areas(quarters))):
        yield "white-rectangles"

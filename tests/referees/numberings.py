"""Genres of numbers, mines and stars, judged from their rules text."""

from itertools import combinations, pairwise

from tests.referees.common import all_cells, beside, clues, has_2x2, has_neighbours, pieces, regions


def _touch(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


def _in_line(a, b):
    return a[0] == b[0] or a[1] == b[1]


def _steps(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _lines(puzzle):
    """Each row and column, by the place before it."""
    rows = {(r, -1): [(r, c) for c in range(puzzle.cols)] for r in range(puzzle.rows)}
    return rows | {(-1, c): [(r, c) for r in range(puzzle.rows)] for c in range(puzzle.cols)}


def _known(puzzle, kind):
    return {cell: clue.values[0] for cell, clue in clues(puzzle, kind).items() if "?" not in clue.values}


def _between(line, marked):
    places = [index for index, cell in enumerate(line) if cell in marked] or [0]
    return line[places[0] + 1 : places[-1]]


def _equal_pairs(grid):
    return [(a, b, x) for (a, x), (b, y) in combinations(grid.digits, 2) if x == y]


def _given_faults(puzzle, grid):
    if set(clues(puzzle, "NUMBER")) - set(dict(grid.digits)) or _known(puzzle, "NUMBER").items() - grid.digits:
        yield "given-digits"


def _is_one_to(most, cells, grid):
    return sorted(number for cell, number in grid.digits if cell in cells) == list(range(1, most + 1))


def _gappy_faults(puzzle, grid, most):
    yield from _given_faults(puzzle, grid)
    if not all(_is_one_to(most, line, grid) for line in _lines(puzzle).values()):
        yield "once-in-line"
    if grid.shade != all_cells(puzzle) - set(dict(grid.digits)):
        yield "rest-shaded"


def _region_faults(puzzle, grid):
    if not all(_is_one_to(len(region), region, grid) for region in regions(puzzle)):
        yield "region-numbers"
    yield from _given_faults(puzzle, grid)


def _size_faults(puzzle, grid):
    for region in regions(puzzle):
        held = [number for cell, number in grid.digits if cell in region]
        if len(held) != 1:
            yield "one-in-region"
        if set(held) - {len(region)}:
            yield "region-size"
    yield from _given_faults(puzzle, grid)


def minesweeper(puzzle, grid):
    if grid.shade & set(clues(puzzle, "NUMBER")):
        yield "clues-unshaded"
    if any(sum(_touch(cell, mine) for mine in grid.shade) != n for cell, n in _known(puzzle, "NUMBER").items()):
        yield "mine-count"
    if puzzle.options.get("mines") not in (None, len(grid.shade)):
        yield "mine-total"


def gaps(puzzle, grid):
    stars, lines = {cell for cell, _ in grid.marks}, _lines(puzzle)
    if any(len(stars.intersection(line)) != 2 for line in lines.values()):
        yield "line-stars"
    if any(_touch(a, b) for a, b in combinations(stars, 2)):
        yield "stars-apart"
    if any(len(_between(lines[place], stars)) != n for place, n in _known(puzzle, "OUTSIDE").items()):
        yield "star-gap"


def doppelblock(puzzle, grid):
    yield from _gappy_faults(puzzle, grid, puzzle.cols - 2)
    for place, n in _known(puzzle, "OUTSIDE").items():
        if sum(dict(grid.digits).get(cell, 0) for cell in _between(_lines(puzzle)[place], grid.shade)) != n:
            yield "sum-between"


def fuzuli(puzzle, grid):
    yield from _gappy_faults(puzzle, grid, puzzle.options["largest"])
    if has_2x2(set(dict(grid.digits))):
        yield "no-numbered-2x2"


def simple_gako(puzzle, grid):
    if any(sum(x == y and _in_line(a, b) for b, y in grid.digits) != x for a, x in grid.digits):
        yield "copies"
    yield from _given_faults(puzzle, grid)


def ripple_effect(puzzle, grid):
    yield from _region_faults(puzzle, grid)
    if any(_in_line(a, b) and _steps(a, b) <= n for a, b, n in _equal_pairs(grid)):
        yield "ripples"


def suguru(puzzle, grid):
    yield from _region_faults(puzzle, grid)
    if any(_touch(a, b) for a, b, _ in _equal_pairs(grid)):
        yield "touching-differ"


def cojun(puzzle, grid):
    yield from _region_faults(puzzle, grid)
    if any(_steps(a, b) == 1 for a, b, _ in _equal_pairs(grid)):
        yield "neighbours-differ"
    held = dict(grid.digits)
    if any((r + 1, c) in each and held[r, c] <= held[r + 1, c] for each in regions(puzzle) for r, c in each):
        yield "larger-above"


def meandering_numbers(puzzle, grid):
    yield from suguru(puzzle, grid)
    for region in regions(puzzle):
        if any(
            a in region and b in region and abs(x - y) == 1 and _steps(a, b) > 1
            for (a, x), (b, y) in combinations(grid.digits, 2)
        ):
            yield "numbers-meander"


def hidoku(puzzle, grid):
    white = all_cells(puzzle) - set(clues(puzzle, "SHADED"))
    if not _is_one_to(len(white), white, grid):
        yield "each-once"
    if any(abs(x - y) == 1 and not _touch(a, b) for (a, x), (b, y) in combinations(grid.digits, 2)):
        yield "numbers-chain"
    yield from _given_faults(puzzle, grid)


def sukoro(puzzle, grid):
    held = dict(grid.digits)
    if any(sum(other in held for other in beside(cell)) != n for cell, n in held.items()):
        yield "neighbour-count"
    if any(_steps(a, b) == 1 for a, b, _ in _equal_pairs(grid)):
        yield "neighbours-differ"
    if len(pieces(held)) != 1:
        yield "numbers-connected" if held else "some-number"
    yield from _given_faults(puzzle, grid)


def hanare(puzzle, grid):
    yield from _size_faults(puzzle, grid)
    held = dict(grid.digits)
    for line in _lines(puzzle).values():
        cells = [cell for cell in line if cell in held]
        if any(abs(held[a] - held[b]) != _steps(a, b) - 1 for a, b in pairwise(cells)):
            yield "spacing"


def putteria(puzzle, grid):
    yield from _size_faults(puzzle, grid)
    if any(_in_line(a, b) for a, b, _ in _equal_pairs(grid)):
        yield "lines-differ"
    if has_neighbours(set(dict(grid.digits))):
        yield "numbers-apart"
    if set(clues(puzzle, "UNSHADED")) & set(dict(grid.digits)):
        yield "crosses-empty"

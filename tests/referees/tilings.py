"""Divisions into polyominoes and rectangles, judged from their rules text."""

from tests.referees.common import all_cells, beside, clues, link, outline
from tests.referees.division import blocks, division_faults

_DRAWN = {
    5: {"I": "#####", "L": "#.../####", "P": "###/##.", "U": "###/#.#", "N": "##../.###", "Y": "..#./####"}
    | {"T": "#../###/#..", "V": "###/#../#..", "F": "#../###/.#.", "W": "##./.##/..#", "X": ".#./###/.#."}
    | {"Z": "#../###/..#"},
    4: {"I": "####", "L": "#../###", "O": "##/##", "S": "##./.##", "T": ".#./###"},
}


def _cells(drawing):
    return [(r, c) for r, row in enumerate(drawing.split("/")) for c, char in enumerate(row) if char == "#"]


def _sides(block):
    return len({r for r, _ in block}), len({c for _, c in block})


def _as_it_lies(block):
    top, left = min(block)
    return {(r - top, c - left) for r, c in block}


def _white_blocks(puzzle, grid):
    return [block for block in blocks(puzzle, grid) if not (len(block) == 1 and block <= set(clues(puzzle, "SHADED")))]


def _numbers(puzzle, grid):
    """Each known number, with its cell and its block."""
    known = {cell: clue.values[0] for cell, clue in clues(puzzle, "NUMBER", "LETTER").items() if "?" not in clue.values}
    return [(known[cell], cell, block) for block in blocks(puzzle, grid) for cell in block if cell in known]


def _clue_counts(puzzle, grid):
    return {len(block.intersection(clues(puzzle, "NUMBER"))) for block in blocks(puzzle, grid)}


def _alike_faults(parts, key):
    if any(a != b and key(a) == key(b) and any(b.intersection(beside(x)) for x in a) for a in parts for b in parts):
        yield "blocks-differ"


def _size_faults(puzzle, grid, size):
    if any(len(block) != size or block & set(clues(puzzle, "SHADED")) for block in _white_blocks(puzzle, grid)):
        yield "block-size"
    yield from division_faults(puzzle, grid)


def _edge_count_faults(puzzle, grid):
    for number, cell, _ in _numbers(puzzle, grid):
        if number != sum(link(cell, each) in grid.edges or each not in all_cells(puzzle) for each in beside(cell)):
            yield "edge-count"


def _crossing_faults(puzzle, grid):
    yield from division_faults(puzzle, grid)
    for r, c in all_cells(puzzle):
        a, b, d, e = (r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)
        if {(a, b), (a, d), (b, e), (d, e)} <= grid.edges:
            yield "no-crossing"


def _lettered_faults(puzzle, grid, size):
    yield from _size_faults(puzzle, grid, size)
    yield from _alike_faults([block for block in blocks(puzzle, grid) if len(block) == size], outline)
    if any(outline(block) != outline(_cells(_DRAWN[size][letter])) for letter, _, block in _numbers(puzzle, grid)):
        yield "letter-shape"
    if puzzle.borders - grid.edges:
        yield "given-border"


def pentominous(puzzle, grid):
    return _lettered_faults(puzzle, grid, 5)


def tetrominous(puzzle, grid):
    return _lettered_faults(puzzle, grid, 4)


def heteromino(puzzle, grid):
    yield from _size_faults(puzzle, grid, 3)
    yield from _alike_faults([block for block in blocks(puzzle, grid) if len(block) == 3], _as_it_lies)


def five_cells(puzzle, grid):
    yield from _size_faults(puzzle, grid, 5)
    yield from _edge_count_faults(puzzle, grid)


def four_cells(puzzle, grid):
    yield from _size_faults(puzzle, grid, 4)
    yield from _edge_count_faults(puzzle, grid)


def square_jam(puzzle, grid):
    if any(len(block) != max(_sides(block)) ** 2 for block in blocks(puzzle, grid)):
        yield "squares"
    yield from _crossing_faults(puzzle, grid)
    if any(_sides(block) != (number, number) for number, _, block in _numbers(puzzle, grid)):
        yield "side-length"


def nawabari(puzzle, grid):
    if any(len(block) != _sides(block)[0] * _sides(block)[1] for block in blocks(puzzle, grid)):
        yield "rectangles"
    if _clue_counts(puzzle, grid) != {1}:
        yield "one-clue"
    yield from division_faults(puzzle, grid)
    yield from _edge_count_faults(puzzle, grid)


def fillmat(puzzle, grid):
    if any(1 not in _sides(block) or len(block) > 4 for block in blocks(puzzle, grid)):
        yield "mats"
    yield from _crossing_faults(puzzle, grid)
    yield from _alike_faults(blocks(puzzle, grid), len)
    if max(_clue_counts(puzzle, grid)) > 1:
        yield "clues-apart"
    if any(len(block) != number for number, _, block in _numbers(puzzle, grid)):
        yield "mat-length"


def uso_tatami(puzzle, grid):
    if any(1 not in _sides(block) for block in blocks(puzzle, grid)):
        yield "strips"
    if _clue_counts(puzzle, grid) != {1}:
        yield "one-clue"
    yield from _crossing_faults(puzzle, grid)
    if any(len(block) == number for number, _, block in _numbers(puzzle, grid)):
        yield "wrong-length"

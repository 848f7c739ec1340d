"""Killer Sudoku, judged from its rules text."""

from tests.referees.common import all_cells, clues, regions


def killer_sudoku(puzzle, grid):
    digits, span = dict(grid.digits), range(puzzle.rows)

    def repeats(cells):
        return len({digits.get(cell) for cell in cells}) < len(cells)

    givens = clues(puzzle, "NUMBER").items()
    if any(not 1 <= digits.get(cell, 0) <= puzzle.rows for cell in all_cells(puzzle)) or any(
        clue.values[0] not in ("?", digits[cell]) for cell, clue in givens
    ):
        yield "given-digits"
    if any(repeats([(i, j) for j in span]) or repeats([(j, i) for j in span]) for i in span):
        yield "lines-differ"
    if any(map(repeats, regions(puzzle))):
        yield "boxes-differ"
    for cage in (clue for clue in puzzle.clues if clue.type.id == "CAGE"):
        if repeats(cage.cells) or cage.values not in ((), ("?",), (sum(digits[cell] for cell in cage.cells),)):
            yield "cages"

"""Nonogram, judged from its rules text."""

from tests.referees.common import clues, given_faults, sight


def nonogram(puzzle, grid):
    yield from given_faults(puzzle, grid)
    for place, clue in clues(puzzle, "OUTSIDE_LIST").items():
        cells = sorted(cell for side in "nesw" for cell in sight(puzzle, place, side))
        lengths = [len(run) for run in "".join("#" if cell in grid.shade else " " for cell in cells).split()]
        wanted = [] if clue.values == (0,) else clue.values
        if len(wanted) != len(lengths) or any(a not in ("?", b) for a, b in zip(wanted, lengths, strict=True)):
            yield "line-runs"

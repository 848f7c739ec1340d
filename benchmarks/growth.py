"""How time and memory grow from 10x10 to ten times the cells."""

from collections.abc import Sequence
from statistics import geometric_mean

from benchmarks.proofs import Timing
from benchmarks.report import ms, table

_SMALL, _LARGE = range(100, 101), range(700, 1601)


def run(timings: Sequence[Timing]) -> None:
    rows = []
    for genre in sorted({timing.case.genre for timing in timings}):
        small, large = ([t for t in timings if t.case.genre == genre and t.cells in size] for size in (_SMALL, _LARGE))
        if small and large:
            times = [geometric_mean([t.seconds for t in group]) for group in (small, large)]
            peaks = [round(max(t.megabytes for t in group)) for group in (small, large)]
            cells = round(geometric_mean([t.cells for t in large]))
            rows.append([genre, cells, *map(ms, times), f"{times[1] / times[0]:.0f}", *peaks])
    columns = ["ruleset", "large: cells", "10x10 ms", "large ms", "times as long", "10x10 MB", "large MB"]
    table("Growth, by geometric mean", columns, rows)

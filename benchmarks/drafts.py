"""Under-clued puzzles, as setters try them while constructing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from statistics import median
from time import process_time

from benchmarks.cases import Case
from benchmarks.report import ms, table
from puzzles.errors import InputError
from puzzles.puzzle import Puzzle
from puzzles.tidy import tidy
from solvers.catalog import RULESETS
from solvers.loading import load
from solvers.proof import Status, prove

_TARGET = 1
_TIMEOUT = 5
_LARGEST_SIDE = 18
_EMPTY_SIDES = (6, 10, 12, 18)


def thinned(cases: Sequence[Case]) -> Iterator[tuple[str, Puzzle]]:
    """Each puzzle less a random third of its clues. Some genres have only regions, and so nothing to remove."""
    for case in cases:
        puzzle = load(case.text).puzzle
        if max(puzzle.rows, puzzle.cols) <= _LARGEST_SIDE and len(puzzle.clues) >= 3:
            kept = Random(case.id).sample(puzzle.clues, len(puzzle.clues) - len(puzzle.clues) // 3)
            yield from _if_valid(case.id, replace(puzzle, clues=tuple(kept)))


def empty() -> Iterator[tuple[str, Puzzle]]:
    for ruleset in RULESETS.values():
        for side in _EMPTY_SIDES:
            yield from _if_valid(f"{ruleset.id}-{side}x{side}", Puzzle(ruleset.genre, side, side))


def _if_valid(name: str, puzzle: Puzzle) -> Iterator[tuple[str, Puzzle]]:
    with suppress(InputError):
        puzzle = tidy(puzzle)
        RULESETS[puzzle.genre.id].check(puzzle)
        yield name, puzzle


def run(cases: Sequence[Case]) -> None:
    rows, late = [], []
    for kind, drafts in (("a third of the clues removed", thinned(cases)), ("empty grids", empty())):
        times: defaultdict[Status, list[float]] = defaultdict(list)
        for name, puzzle in drafts:
            started = process_time()
            status = prove(puzzle, _TIMEOUT).status
            times[status].append(process_time() - started)
            if status is Status.TIMEOUT or times[status][-1] > _TARGET:
                late.append([name, kind, status, ms(times[status][-1])])
        every = [seconds for of_status in times.values() for seconds in of_status]
        in_time = 1 - sum(row[1] == kind for row in late) / len(every)
        rows.append([kind, len(every), len(times[Status.MULTIPLE]), ms(median(every)), f"{in_time:.1%}"])
    table("Drafts", ["draft", "count", "several solutions", "median ms", f"verdict within {_TARGET} s"], rows)
    table(f"Drafts that took over {_TARGET} s", ["puzzle", "draft", "status", "ms"], late)

"""The time to paint a 10x10 picture, and to start the command line."""

import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import median
from timeit import repeat

from benchmarks.cases import Case
from benchmarks.report import ms, table
from renders.puzzle import render_puzzle
from solvers.loading import load
from solvers.proof import prove


def run(cases: Sequence[Case]) -> None:
    puzzles = (load(case.text).puzzle for case in cases)
    ten_by_ten = {puzzle.genre.id: puzzle for puzzle in puzzles if (puzzle.rows, puzzle.cols) == (10, 10)}
    paints = (partial(render_puzzle, puzzle, prove(puzzle, 10).solution) for puzzle in ten_by_ten.values())
    pictures = [median(repeat(paint, number=1, repeat=5)) for paint in paints]
    command = [Path(sys.executable).with_name("gridproof"), "solve", "https://puzz.link/p?masyu/2/2"]
    starts = repeat(partial(subprocess.run, command, capture_output=True, check=True), number=1, repeat=9)
    rows = (("a solved 10x10 picture, one for each ruleset", pictures), ("`gridproof solve` on a 2x2", starts))
    columns = ["job", "count", "median ms", "worst ms"]
    table(
        "Pictures and start-up", columns, ([job, len(times), ms(median(times)), ms(max(times))] for job, times in rows)
    )

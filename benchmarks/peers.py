"""Our proofs beside cspuz_core's recorded times, scaled to this machine, and puzzlekit's, run here."""

import json
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from statistics import geometric_mean
from time import process_time

from benchmarks.cases import BASIC_GENRES, Case
from benchmarks.proofs import Timing, isolated, measure
from benchmarks.report import table
from puzzles.clue_types import BLACK, WHITE
from puzzles.clues import Clue
from puzzles.puzzle import Puzzle
from solvers.loading import load

PUZZLEKIT_CAP = 3.0
_GIANT = 400


def run(cases: Sequence[Case], corpus: Path, with_puzzlekit: bool) -> None:
    recorded = json.loads((corpus / "cspuz-times.json").read_text())
    yardstick = subprocess.run([sys.executable, corpus.parent / "yardstick.py"], capture_output=True, check=True)
    scale = float(yardstick.stdout) / recorded["yardstick"]
    cspuz = {name: seconds * scale for name, seconds in recorded["seconds"].items()}
    ours = [isolated(measure, case) for case in cases if case.id in cspuz]
    puzzlekit, outcomes = {}, []
    if with_puzzlekit and find_spec("puzzlekit"):
        import puzzlekit as _  # noqa: F401  (loaded once, before the processes fork)

        for timing in ours:
            seconds, outcome = isolated(_time_puzzlekit, timing.case)
            outcomes.append(outcome)
            if outcome != "failed":
                puzzlekit[timing.case.id] = seconds
    groups: dict[str, Callable[[Timing], bool]] = {
        "all": lambda t: True,
        f"over {_GIANT} cells": lambda t: t.cells > _GIANT,
    }
    groups |= {genre: lambda t, genre=genre: t.case.genre == genre for genre in BASIC_GENRES}
    rows = ([name, *_ratios(list(filter(belongs, ours)), cspuz, puzzlekit)] for name, belongs in groups.items())
    columns = ["puzzles", "count", "cspuz_core (estimate)", "where it wins", "puzzlekit"]
    table("How many times faster, by geometric mean", columns, rows)
    print(f"\ncspuz_core's times are scaled by {scale:.2f}.")
    if outcomes:
        capped, failed = outcomes.count("capped"), outcomes.count("failed")
        print(f"puzzlekit hit its {PUZZLEKIT_CAP:g} s cap on {capped} puzzles, which count at the cap.")
        print(f"It failed on {failed}, which are left out.")
    else:
        print("puzzlekit was not run. It needs the bench extra, and the section puzzlekit.")


def _ratios(ours: Sequence[Timing], cspuz: Mapping[str, float], puzzlekit: Mapping[str, float]) -> list[object]:
    def ratio(theirs: Mapping[str, float]) -> str:
        ratios = [theirs[t.case.id] / t.seconds for t in ours if t.case.id in theirs]
        return f"{geometric_mean(ratios):.1f}" if ratios else ""

    return [len(ours), ratio(cspuz), sum(cspuz[t.case.id] < t.seconds for t in ours), ratio(puzzlekit)]


def _time_puzzlekit(case: Case) -> tuple[float, str]:
    import puzzlekit

    text = _puzzlekit_text(load(case.text).puzzle)
    options = {"num_workers": 1, "time_limit_sec": PUZZLEKIT_CAP}
    started = process_time()
    try:
        status = puzzlekit.solve(text, case.genre.replace("-", "_"), solver_options=options).solution_data["status"]
    except Exception:
        return 0, "failed"
    seconds = min(process_time() - started, PUZZLEKIT_CAP)
    if status in ("Optimal", "Feasible") and seconds < PUZZLEKIT_CAP:
        return seconds, "solved"
    return seconds, "failed" if status == "Infeasible" else "capped"


def _puzzlekit_text(puzzle: Puzzle) -> str:
    grids = [{clue.cell: _token(clue) for clue in puzzle.clues}]
    if puzzle.borders:
        grids.append({cell: str(region + 1) for cell, region in puzzle.region_of.items()})
    rows = (" ".join(grid.get((r, c), "-") for c in range(puzzle.cols)) for grid in grids for r in range(puzzle.rows))
    return "\n".join([f"{puzzle.rows} {puzzle.cols}", *rows])


def _token(clue: Clue) -> str:
    if circle := {WHITE.id: "w", BLACK.id: "b"}.get(clue.type.id):
        return circle
    return "x" if clue.number is None else f"{clue.number}{clue.directions}"

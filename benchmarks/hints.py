"""How short hints are, how quickly they come, and whether following them solves the puzzle."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import correlation, median
from time import perf_counter
from typing import NamedTuple

from benchmarks.cases import BASIC_GENRES, Case
from benchmarks.proofs import isolated
from benchmarks.report import ms, percentile, table
from bot.jobs.walkthrough import step_overlay
from puzzles.marks import Marks, differences, drawn
from puzzles.puzzle import Puzzle
from renders.puzzle import render_puzzle
from solvers.hints import next_step, solve_path
from solvers.loading import load
from solvers.proof import Status, prove, settled

_HYBRIDS = ("shady-combination", "kin-kon-kan-shivers", "sss", "masyu-pentominoes")


class Walk(NamedTuple):
    case: Case
    seconds: float
    sound: bool
    reasons: list[int]
    difficulty: float
    unsettled: float  # the share of the solution that unit propagation leaves open


def run(cases: Sequence[Case]) -> None:
    puzzles = [(case, load(case.text).puzzle) for case in cases]
    basic = [case for case, p in puzzles if case.genre in BASIC_GENRES and (p.rows, p.cols) == (10, 10)]
    followed: defaultdict[str, list[tuple[float, int]]] = defaultdict(list)
    for case in basic:
        hints = isolated(_follow, case, 1000)
        followed[case.genre] += hints
        followed["all six"] += hints
    rows = ([genre, *_summary(followed[genre])] for genre in (*BASIC_GENRES, "all six"))
    columns = ["hints", "at most 4 reasons", "median ms", "95% ms", "worst ms"]
    table("Following hints on 10x10 grids, each from scratch and with its picture", ["genre", *columns], rows)
    hybrids = [case for case, p in puzzles if case.genre in _HYBRIDS and len(p.cells) >= 100]
    giants = list({case.genre: case for case, p in puzzles if len(p.cells) > 900}.values())
    rows = ([case.id, *_summary(hints)] for case in hybrids + giants if (hints := isolated(_follow, case, 5)))
    table("The first five hints on hybrids and giants", ["puzzle", *columns], rows)


def run_paths(cases: Sequence[Case]) -> None:
    chosen = [case for case in cases if case.origin != "published" or len(load(case.text).puzzle.cells) <= 100]
    walks = list(filter(None, (isolated(_walk, case) for case in chosen)))
    rows = []
    for genre in sorted({walk.case.genre for walk in walks}):
        group = [walk for walk in walks if walk.case.genre == genre]
        reasons = [count for walk in group for count in walk.reasons]
        scores = sorted(walk.difficulty for walk in group)
        slowest = f"{max(walk.seconds for walk in group):.1f}"
        sound = f"{sum(walk.sound for walk in group)} of {len(group)}"
        rows.append([genre, sound, len(reasons), _short_share(reasons), slowest, f"{scores[0]} to {scores[-1]}"])
    table(
        "Whole paths", ["ruleset", "solved, no step false", "steps", "at most 4 reasons", "worst s", "difficulty"], rows
    )
    agreement = correlation([walk.difficulty for walk in walks], [walk.unsettled for walk in walks])
    print(f"\nCorrelation of difficulty with the share that unit propagation leaves open: {agreement:.2f}")


def _solved(case: Case) -> tuple[Puzzle, Marks | None]:
    puzzle = load(case.text).puzzle
    proof = prove(puzzle, 60)
    return puzzle, proof.solution if proof.status is Status.UNIQUE else None


def _follow(case: Case, most: int) -> list[tuple[float, int]]:
    """The wall-clock seconds and the count of reasons of each hint that a solver gets by taking them in turn."""
    puzzle, solution = _solved(case)
    progress: Marks = {}
    told, hints = set[str](), list[tuple[float, int]]()
    render_puzzle(puzzle)  # workers are warm
    while solution and len(hints) < most:
        started = perf_counter()
        if (step := next_step(puzzle, solution, progress, told)) is None:
            break
        render_puzzle(puzzle, progress | step.obvious, step_overlay(step))
        hints.append((perf_counter() - started, len(step.because)))
        progress |= step.deduced
        told.update(step.hidden)
    return hints


def _walk(case: Case) -> Walk | None:
    puzzle, solution = _solved(case)
    if solution is None:
        return None
    started = perf_counter()
    path = solve_path(puzzle, solution)
    seconds = perf_counter() - started
    sound = path.complete and not any(differences(step.deduced | step.obvious, solution) for step in path.steps)
    unsettled = len(drawn(solution).keys() - settled(puzzle).keys()) / max(1, len(drawn(solution)))
    return Walk(case, seconds, sound, [len(step.because) for step in path.steps], path.difficulty, unsettled)


def _summary(hints: Sequence[tuple[float, int]]) -> list[object]:
    seconds, reasons = zip(*hints, strict=True)
    return [len(hints), _short_share(reasons), ms(median(seconds)), ms(percentile(seconds, 0.95)), ms(max(seconds))]


def _short_share(reasons: Sequence[int]) -> str:
    return f"{sum(count <= 4 for count in reasons) / max(1, len(reasons)):.0%}"

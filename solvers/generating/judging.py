"""Has the prover and the hints judge a draft."""

from dataclasses import dataclass
from time import monotonic

from puzzles.grid import Cell
from puzzles.marks import Marks
from puzzles.puzzle import Puzzle
from solvers.engine.formula import GaveUpError
from solvers.generating.bands import Band
from solvers.generating.progress import Meter
from solvers.hints import Depth, Path, Step, walk
from solvers.proof import Status, prove

_MOST_UNARGUED = 3  # steps, after which a path is not worth following
_MOST_EXCESS = 1.2  # nor is it so far above its band


@dataclass(frozen=True)
class Generated:
    puzzle: Puzzle  # proved to have one solution
    solution: Marks
    path: Path  # of hints, from the empty grid to the solution


def judged(puzzle: Puzzle, band: Band, deadline: float, meter: Meter) -> Generated | None:
    """None unless it has one solution. The path stops short if it is far too hard, since no later step undoes that."""
    proof = prove(puzzle, deadline - monotonic())
    if proof.status is Status.TIMEOUT:
        raise GaveUpError
    if proof.status is not Status.UNIQUE or proof.solution is None:
        return None
    steps = list[Step]()
    for step in walk(puzzle, proof.solution, deadline, band.deepest):
        steps.append(step)
        meter.tick()
        if _is_far_too_hard(steps, band):
            return Generated(puzzle, proof.solution, Path(tuple(steps), complete=False))
    return Generated(puzzle, proof.solution, Path(tuple(steps), complete=True))


def _is_far_too_hard(steps: list[Step], band: Band) -> bool:
    argued = Path(tuple(step for step in steps if step.depth is not Depth.UNARGUED), complete=False)
    return len(steps) - len(argued.steps) > _MOST_UNARGUED or argued.difficulty > band.below + _MOST_EXCESS


def troubles(path: Path, band: Band) -> list[Cell]:
    """Where the hints gave up; or else where they worked hardest, at more places the further it is from the band."""
    count = round(2 + 3 * (path.difficulty - band.below))
    unargued = [step for step in path.steps if step.depth is Depth.UNARGUED]
    steps = unargued or sorted(path.steps, key=lambda step: -step.effort)[:count]
    return [next(iter(step.deduced)).cells[-1] if step.deduced else step.cells[0] for step in steps]

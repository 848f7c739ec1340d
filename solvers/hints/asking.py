"""The next step, and whole paths of them."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from time import monotonic

from puzzles.marks import Marks
from puzzles.puzzle import Puzzle
from puzzles.verdicts import missing
from solvers.engine.formula import GaveUpError
from solvers.hints.assembling import unargued
from solvers.hints.fog import within_sight
from solvers.hints.knowledge import Knowledge
from solvers.hints.step import Depth, Path, Step
from solvers.hints.tutor import Tutor
from solvers.proof import collector_paused

_HINT_SECONDS = 4.0
_STEP_SECONDS = 10  # within a path
_PATIENT_SHARE = 0.5  # of a path's time
_HURRIED_SHARE = 0.03  # of what is left after that, for one step


@within_sight
def next_step(
    puzzle: Puzzle, solution: Marks, progress: Marks, told: Collection[str] = (), seconds: float = _HINT_SECONDS
) -> Step | None:
    """The easiest step from `progress`, or None if that is solved. `told` holds the keys of hidden facts given."""
    return next(iter(_steps_to_a_mark(puzzle, solution, progress, told, seconds)), None)


@within_sight
def next_mark(
    puzzle: Puzzle, solution: Marks, progress: Marks, told: Collection[str] = (), seconds: float = _HINT_SECONDS
) -> Step | None:
    """As `next_step`, for a caller with no memory: steps that only settle hidden facts join the one that uses them."""
    steps = _steps_to_a_mark(puzzle, solution, progress, told, seconds)
    if len(steps) < 2:
        return next(iter(steps), None)
    hidden = {key: text for step in steps for key, text in step.hidden.items()}
    cells = tuple(dict.fromkeys(cell for step in steps for cell in step.cells))
    return replace(
        steps[-1],
        cells=cells,
        because=tuple(dict.fromkeys(reason for step in steps for reason in step.because)),
        uses={spot: value for step in steps for spot, value in step.uses.items()},
        where=" ".join(dict.fromkeys(step.where for step in steps)),
        why=" ".join(step.why for step in steps),
        text="\n".join(step.text for step in steps),
        effort=sum(step.effort for step in steps),
        obvious={spot: value for step in steps for spot, value in step.obvious.items()},
        hidden=hidden,
        recalls={key: text for step in steps for key, text in step.recalls.items() if key not in hidden},
        depth=max((step.depth for step in steps), key=list(Depth).index),
        clues=tuple(dict.fromkeys(cell for step in steps for cell in step.clues)),
        stages=tuple(steps),
    )


def walk(puzzle: Puzzle, solution: Marks, deadline: float, deepest: Depth = Depth.LOOK_AHEAD) -> Iterator[Step]:
    """Every step from the empty grid. Where there is none within `deepest`, the step is unargued.

    The steps do not depend on the clock. `GaveUpError` is raised at the deadline, a reading of `time.monotonic`.
    """
    with Knowledge(puzzle, solution, {}, (), deadline) as knowledge:
        tutor = Tutor(knowledge, deepest)
        while not knowledge.finished:
            steps = tutor.advance(deadline)
            if monotonic() > deadline:
                raise GaveUpError
            yield from steps


def solve_path(
    puzzle: Puzzle, solution: Marks, seconds: float = 150, on_progress: Callable[[float], None] = lambda share: None
) -> Path:
    """Every step from the empty grid, or as many as there is time for."""
    started, steps = monotonic(), list[Step]()
    with suppress(GaveUpError), Knowledge(puzzle, solution, {}, (), started + seconds) as knowledge:
        tutor = Tutor(knowledge)
        while not knowledge.finished and (spent := monotonic() - started) < seconds:
            allowed = seconds - spent
            if spent > seconds * _PATIENT_SHARE:  # so that even a very hard path reaches its end
                tutor.hurry()
                allowed *= _HURRIED_SHARE
            steps += tutor.advance(monotonic() + min(allowed, _STEP_SECONDS))
            on_progress(len(knowledge.marks) / len(solution))
        return Path(tuple(steps), knowledge.finished)
    return Path(tuple(steps), complete=False)


def _steps_to_a_mark(
    puzzle: Puzzle, solution: Marks, progress: Marks, told: Collection[str], seconds: float
) -> list[Step]:
    deadline = monotonic() + seconds
    if not (left := missing(puzzle, solution, progress)):
        return []
    try:
        with collector_paused():
            return _advance(puzzle, solution, progress, told, deadline)
    except GaveUpError:
        return [unargued(puzzle, {left[0]: solution[left[0]]})]


def _advance(puzzle: Puzzle, solution: Marks, progress: Marks, told: Collection[str], deadline: float) -> list[Step]:
    """A function of its own, so that the formula is freed before the collector wakes and walks it."""
    with Knowledge(puzzle, solution, progress, told, deadline) as knowledge:
        return Tutor(knowledge).advance(deadline)

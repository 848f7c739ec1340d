"""Takes a solver from what they know to the next step, and on to the end."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import product
from time import monotonic

from puzzles.grid import Cell
from puzzles.marks import Marks, drawn
from puzzles.puzzle import Puzzle
from puzzles.verdicts import missing
from solvers.diagnosis import Reason
from solvers.engine.formula import GaveUpError, Label
from solvers.hints.argument import LONG, Argument, argue
from solvers.hints.finder import Finder
from solvers.hints.knowledge import Knowledge
from solvers.hints.narration import conclusion_text, reasons_text
from solvers.hints.phrases import area_name, describe
from solvers.hints.step import Path, Step

_HINT_SECONDS = 4.0
_HURRIED_SECONDS = 0.05
_KEPT_BACK = 0.3  # of a path's time
_FINDING_SHARE = 0.75  # of a step's time; the rest works the finding out
_SMALLEST_AREA = 3


def next_step(
    puzzle: Puzzle, solution: Marks, progress: Marks, told: Collection[str] = (), seconds: float = _HINT_SECONDS
) -> Step | None:
    """The easiest step from `progress`, or None if that is solved. `told` holds the keys of hidden facts given."""
    return next(iter(_steps_to_a_mark(puzzle, solution, progress, told, seconds)), None)


def next_mark(
    puzzle: Puzzle, solution: Marks, progress: Marks, told: Collection[str] = (), seconds: float = _HINT_SECONDS
) -> Step | None:
    """As `next_step`, for a caller with no memory: steps that only settle hidden facts join the one that uses them."""
    steps = _steps_to_a_mark(puzzle, solution, progress, told, seconds)
    if len(steps) < 2:
        return next(iter(steps), None)
    hidden = {key: text for step in steps for key, text in step.hidden.items()}
    return replace(
        steps[-1],
        because=tuple(dict.fromkeys(reason for step in steps for reason in step.because)),
        uses={spot: value for step in steps for spot, value in step.uses.items()},
        why=" ".join(step.why for step in steps),
        text=" ".join(step.text for step in steps),
        effort=sum(step.effort for step in steps),
        obvious={spot: value for step in steps for spot, value in step.obvious.items()},
        hidden=hidden,
        recalls={key: text for step in steps for key, text in step.recalls.items() if key not in hidden},
    )


def solve_path(
    puzzle: Puzzle, solution: Marks, seconds: float = 150, on_progress: Callable[[float], None] = lambda share: None
) -> Path:
    """Every step from the empty grid, or as many as there is time for."""
    deadline, steps = monotonic() + seconds, list[Step]()
    with suppress(GaveUpError), Knowledge(puzzle, solution, {}, (), deadline) as knowledge:
        tutor = _Tutor(knowledge)
        while not knowledge.finished and (left := deadline - monotonic()) > 0:
            # Steps get less time as it runs short, and some is kept back, so that even a hard path reaches its end.
            allowance = max(_HURRIED_SECONDS, (left - seconds * _KEPT_BACK) / 30)
            steps += tutor.advance(monotonic() + min(_HINT_SECONDS, allowance))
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
        with Knowledge(puzzle, solution, progress, told, deadline) as knowledge:
            return _Tutor(knowledge).advance(deadline)
    except GaveUpError:
        return [_unargued(puzzle, {left[0]: solution[left[0]]})]


def _unargued(puzzle: Puzzle, mark: Marks) -> Step:
    """The step for a puzzle too large even to encode in time."""
    cells = _area(puzzle, [cell for spot in mark for cell in spot.cells], [])
    reason = Reason("all-rules", (), "No argument was found in time. This rests on all the clues and rules together.")
    text = f"{reason.text} In the only solution, {describe(puzzle, mark)[0]}."
    return Step(cells, (reason,), {}, mark, f"Look at {area_name(cells)}.", reason.text, text, effort=LONG)


class _Tutor:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._recent: list[Cell] = []
        self._obvious: Marks = {}
        self._untold: list[Step] = []
        """Steps that settled only hidden facts. Each is told once a later step needs it, and never otherwise."""

    def advance(self, deadline: float) -> list[Step]:
        """The next step that settles a mark, after the untold ones that it relies on."""
        obvious, self._obvious = self._obvious | self._knowledge.do_bookkeeping(), {}
        while not (step := self._step(deadline)).deduced:
            self._untold.append(step)
        steps, wanted = [step], set(step.recalls)
        for earlier in self._untold[::-1]:
            if not wanted.isdisjoint(earlier.hidden):
                self._untold.remove(earlier)
                steps.insert(0, earlier)
                wanted.update(earlier.recalls)
        return [replace(steps[0], obvious=obvious), *steps[1:]]

    def _step(self, deadline: float) -> Step:
        knowledge, now = self._knowledge, monotonic()
        finder = Finder(knowledge, self._recent)
        finding = finder.easiest(now + (deadline - now) * _FINDING_SHARE)
        knowledge.allow_until(deadline)
        if finding and (finding.target in knowledge.spots or monotonic() < deadline):
            argument = argue(knowledge, finding.target, finding.groups)
        else:
            # The solution is the only one, so all the rules together force any of its marks.
            argument = Argument(list(knowledge.labels.values()), [finder.nearest_mark()], knowledge.known[:])
        return self._take(argument)

    def _take(self, argument: Argument) -> Step:
        """Learn what the argument shows, and put it into words."""
        knowledge, puzzle = self._knowledge, self._knowledge.puzzle
        places = [cell for literal in argument.forced for cell in knowledge.open[literal]]
        deduced = knowledge.as_marks(argument.forced)
        hidden, result = self._learn(argument.forced)
        uses, recalls = knowledge.as_marks(argument.needs), knowledge.as_facts(argument.needs)
        if deduced:
            self._recent = places
            knowledge.worked.update(cell for spot in deduced for cell in spot.cells)
        cells = _area(puzzle, places, argument.reasons)
        return Step(
            cells=cells,
            because=tuple(map(Reason.from_label, argument.reasons)),
            uses=uses,
            deduced=deduced,
            where=f"Look at {area_name(cells)}.",
            why=reasons_text(puzzle, argument.reasons),
            text=conclusion_text(puzzle, argument, result, hidden.values(), uses, recalls.values()),
            effort=round(sum(label.effort for label in argument.reasons) + 0.02 * min(len(argument.needs), 50), 2),
            hidden=hidden,
            recalls=recalls,
        )

    def _learn(self, forced: list[int]) -> tuple[dict[str, str], Marks]:
        """The facts and marks worth saying: not those that the drawn marks make plain anyway."""
        knowledge = self._knowledge
        marks = [literal for literal in forced if literal in knowledge.spots]
        knowledge.learn(literal for literal in marks if not knowledge.is_empty(literal))
        plain = knowledge.do_bookkeeping() if drawn(knowledge.as_marks(marks)) else {}
        settled = knowledge.as_marks(marks)
        self._obvious |= {spot: value for spot, value in plain.items() if spot not in settled}
        knowledge.learn(marks)
        knowledge.forget_shown_facts()
        facts = [literal for literal in forced if literal in knowledge.open]
        knowledge.learn(facts)
        return knowledge.as_facts(facts), {spot: value for spot, value in settled.items() if spot not in plain}


def _area(puzzle: Puzzle, places: Iterable[Cell], reasons: list[Label]) -> tuple[Cell, ...]:
    """A rectangle round the result and its clues, large enough not to single the result out."""
    clues = [label.clue.cell for label in reasons if label.clue] if len(reasons) <= LONG else []
    rows, cols = zip(*([*places, *clues] or puzzle.cells), strict=True)
    return tuple(product(_span(rows, puzzle.rows), _span(cols, puzzle.cols)))


def _span(positions: Collection[int], size: int) -> range:
    first, last = max(0, min(*positions, size - 1)), min(size - 1, max(*positions, 0))
    length = max(last - first + 1, min(size, _SMALLEST_AREA))
    # Padding goes by position, so that the result is not always in the middle.
    first -= (first * 2 + 1) % (length - (last - first))
    first = max(0, min(first, size - length))
    return range(first, first + length)

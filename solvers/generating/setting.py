"""Sets a puzzle: checks what is asked, and makes drafts until one lands in its band."""

from collections.abc import Callable, Mapping
from math import inf
from random import Random

from puzzles.errors import InputError, NotGeneratedError, quote
from puzzles.options import OptionValue
from puzzles.puzzle import Puzzle
from puzzles.tidy import tidy
from solvers.engine.formula import GaveUpError
from solvers.engine.rule import Ruleset
from solvers.generating.bands import BANDS, Difficulty, band_for
from solvers.generating.customs import check_grid, custom_of
from solvers.generating.judging import Generated
from solvers.generating.opening import check_openable
from solvers.generating.progress import Meter
from solvers.generating.steering import steered
from solvers.generating.trials import Tester
from solvers.generating.workshop import Workshop

SMALLEST_SIDE, LARGEST_SIDE = 4, 20
_DRAFTS, _DRAFTS_WITHOUT_AN_ANSWER = 100, 8


def generate(
    ruleset: Ruleset,
    rows: int,
    cols: int,
    difficulty: Difficulty | str = Difficulty.MEDIUM,
    seed: int = 0,
    deadline: float = inf,
    progress: Callable[[float], None] = lambda share: None,
    options: Mapping[str, OptionValue] | None = None,
) -> Generated:
    """The same arguments give the same puzzle. `deadline`, a reading of `time.monotonic`, can only abort.

    Raises `InputError` for what cannot be asked, and its subclass `NotGeneratedError` on giving up.
    """
    level = _level(difficulty)
    _check_size(rows, cols)
    check_openable(ruleset)
    rng = Random(f"{ruleset.id} {rows}x{cols} {level} {seed}")
    custom = custom_of(ruleset, rows, cols, level)
    grid = tidy(Puzzle(ruleset.genre, rows, cols, options={**custom.options, **(options or {})}))
    check_grid(grid)
    if not (custom.sowings or custom.regions):
        raise InputError(f"{ruleset.name} has no clues or regions to set. Add a rule that reads some.")
    tester = Tester(custom, BANDS[level].aim, deadline, Meter(progress))
    workshop, wanted = Workshop(grid, custom, tester, rng), f"{level} {rows}x{cols} {ruleset.name}"
    try:
        made = _search(workshop, tester, level)
    except GaveUpError:
        raise NotGeneratedError(f"No {wanted} was found in time. Allow more time, or try a smaller grid.") from None
    if made:
        return made
    if workshop.has_drafted:
        raise NotGeneratedError(f"No {wanted} was found in {_DRAFTS} drafts. Try another size, difficulty or seed.")
    raise NotGeneratedError(
        f"No {wanted} was found: no layout that was tried has an answer worth solving for. "
        "Try another size or ruleset, or fewer added rules."
    )


def _level(difficulty: str) -> Difficulty:
    try:
        return Difficulty(difficulty.strip().lower())
    except ValueError:
        raise InputError(f"There is no difficulty called {quote(difficulty)}. Use easy, medium or hard.") from None


def _check_size(rows: int, cols: int) -> None:
    if not (SMALLEST_SIDE <= min(rows, cols) and max(rows, cols) <= LARGEST_SIDE):
        raise InputError(f"The generator makes grids of {SMALLEST_SIDE} to {LARGEST_SIDE} rows and columns.")


def _search(workshop: Workshop, tester: Tester, level: Difficulty) -> Generated | None:
    lean = 1.0  # how much more toil than the band's aim these rules seem to need
    for number in range(_DRAFTS):
        if number == _DRAFTS_WITHOUT_AN_ANSWER and not workshop.has_drafted:
            break
        band = band_for(level, number)
        tester.aim = band.aim.scaled(lean)
        if (trial := workshop.fresh()) and (made := steered(workshop.tuned(trial), band, workshop, tester)):
            return made
        lean = (lean * tester.aim.most_toil / band.aim.most_toil) ** 0.4
    return None

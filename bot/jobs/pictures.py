"""Pictures that belong to no one post."""

from dataclasses import dataclass
from functools import lru_cache

from bot.jobs.fingerprints import clue_prints, solution_print
from puzzles.samples import sample_text
from renders.puzzle import render_puzzle
from solvers.loading import load
from solvers.proof import prove

_SAMPLE_SECONDS = 20


@dataclass(frozen=True)
class Example:
    picture: bytes
    fingerprints: list[str]


@lru_cache(maxsize=64)
def solved_sample(ruleset_id: str) -> Example | None:
    """None for a mix of add-ons, which has no sample."""
    try:
        puzzle = load(sample_text(ruleset_id)).puzzle
    except FileNotFoundError:
        return None
    solution = prove(puzzle, _SAMPLE_SECONDS).solution or {}
    return Example(render_puzzle(puzzle, solution), [*clue_prints(puzzle), solution_print(puzzle, solution)])

"""Pictures and files that belong to no one post."""

import gzip
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from bot.jobs.fingerprints import clue_prints, solution_print
from db import exports
from puzzles.samples import sample_text
from renders.puzzle import render_puzzle
from solvers.loading import load
from solvers.proof import prove

_SAMPLE_SECONDS = 20
_LARGEST_PLAIN_EXPORT = 4_000_000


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


def export(database: Path, guild_id: int, user_id: int | None) -> tuple[str, bytes]:
    """The file's name and bytes."""
    if user_id is None:
        return _packed("server.json", exports.of_guild(database, guild_id))
    return _packed("my-data.json", exports.of_member(database, guild_id, user_id))


def _packed(name: str, pieces: Iterable[str]) -> tuple[str, bytes]:
    packed = BytesIO()
    with gzip.open(packed, "wb", compresslevel=6) as file:
        size = sum(file.write(piece.encode()) for piece in pieces)
    if size > _LARGEST_PLAIN_EXPORT:
        return f"{name}.gz", packed.getvalue()
    return name, gzip.decompress(packed.getvalue())

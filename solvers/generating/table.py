"""What `customs.toml` says of each ruleset."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from solvers.catalog import RULESETS
from solvers.generating.bands import Difficulty

USUAL_SIZE = 8, 8


@cache
def _table() -> dict[str, dict[str, Any]]:
    return tomllib.loads(files(__package__).joinpath("customs.toml").read_text(encoding="utf-8"))


def covered() -> list[str]:
    """The ids of the rulesets that are known to generate. Others are tried too, and may give up."""
    return sorted(id_ for id_ in _table() if id_ in RULESETS)


def difficulties_of(ruleset_id: str) -> list[Difficulty]:
    """Those that a covered ruleset reaches at its usual size, from the easiest."""
    reached = _table().get(ruleset_id, {}).get("difficulties", list(Difficulty))
    return [level for level in Difficulty if level in reached]


def usual_size(ruleset_id: str) -> tuple[int, int]:
    """Rows and columns. Add-ons in the id make no difference."""
    rows, cols = _table().get(ruleset_id.partition("+")[0].strip(), {}).get("size", USUAL_SIZE)
    return rows, cols


def told_of(ruleset_id: str, difficulty: Difficulty) -> dict[str, Any]:
    """An add-on's entries override its base's, and those for one difficulty override the rest."""
    told = {key: value for part in ruleset_id.split(" + ") for key, value in _table().get(part, {}).items()}
    return {**told, **told.get(difficulty, {})}

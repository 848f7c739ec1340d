"""How much of one setter's archive is proved with their own answer, under the rules in `archive-twists.toml`."""

import json
import tomllib
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from time import monotonic
from typing import Any

from benchmarks.report import table
from puzzles.errors import InputError
from solvers.loading import load
from solvers.proof import Status, prove
from solvers.reading.answers import matches_key

_SECONDS = 30
_PROVED = "proved"


def entries() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("archive-twists.toml").read_text(encoding="utf-8"))


def outcome(link: str, entry: Mapping[str, Any] | None, seconds: float = _SECONDS) -> str:
    if entry is None:
        return "no entry"
    try:
        reading = load(link, entry.get("rules"), entry.get("options"), entry.get("twists"))
    except InputError as error:
        return f"refused: {error}"
    proof = prove(reading.puzzle, seconds)
    if proof.status is not Status.UNIQUE:
        return str(proof.status)
    return _PROVED if matches_key(reading, proof, has_answer=True) else "another answer"


def run(corpus: Path) -> None:
    records = list(map(json.loads, (corpus / "archive.jsonl").read_text(encoding="utf-8").splitlines()))
    by_name, left, times = entries(), Counter[tuple[str, str]](), []
    for record in records:
        start = monotonic()
        if (result := outcome(record["link"], by_name.get(record["name"]))) == _PROVED:
            times.append(monotonic() - start)
        else:
            left[record["name"], result] += 1
    figures = len(records), len(times), f"{len(times) / len(records):.0%}", f"{max(times, default=0):.1f}"
    table("A setter's archive", ("Puzzles", "Proved", "Share", "Slowest s"), [figures])
    table("Not proved", ("Variant", "Why", "Puzzles"), ((*cause, count) for cause, count in left.items()))

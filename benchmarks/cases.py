"""The puzzles to measure: a corpus folder's, or the bundled ones."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from puzzles.marks import Layers
from puzzles.samples import sample_text
from solvers.catalog import RULESETS

BASIC_GENRES = ("masyu", "yajilin", "heyawake", "lits", "country-road", "yin-yang")


class Case(NamedTuple):
    id: str
    genre: str
    text: str  # a link or a puzzle file
    origin: str  # published, founding or bundled
    solution: Layers | None = None  # only where the record vouches that it is unique


def load_cases(corpus: Path | None) -> list[Case]:
    """The corpus's puzzles that have a solution, or the samples; and ours at the sizes that get published."""
    samples = (Case(f"{genre}-sample", genre, sample_text(genre), "bundled") for genre in RULESETS)
    own = sorted(Path(__file__).with_name("puzzles").glob("*.toml"))
    return [
        *(_records(corpus) if corpus else samples),
        *(Case(f"{path.stem}-own", path.stem, path.read_text(encoding="utf-8"), "bundled") for path in own),
    ]


def _records(corpus: Path) -> Iterator[Case]:
    for origin in ("published", "founding"):
        for path in sorted((corpus / origin).glob("*.jsonl")):
            for record in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
                unique = record.get("status") == "unique" or any(tag in record["id"] for tag in ("-ppb-", "-pk-"))
                if record["solution"] or origin == "founding":
                    text = record.get("url") or record["puzzle"]
                    yield Case(record["id"], record["genre"], text, origin, record["solution"] if unique else None)

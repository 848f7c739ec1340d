"""The published puzzles and links, which are not ours to ship. Tests that need them skip where they are absent."""

import json
import os
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("GRIDPROOF_CORPUS", Path(__file__).parents[2] / "shared" / "corpus"))

needs_corpus = pytest.mark.skipif(not FOLDER.is_dir(), reason="no corpus: set GRIDPROOF_CORPUS to its folder")


def records(name):
    """The records of a file such as `published/masyu.jsonl`; none without the corpus."""
    path = FOLDER / name
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def founding():
    """The records made for this project, which the tests carry with them."""
    paths = sorted(Path(__file__).with_name("data").glob("founding/*.jsonl"))
    return [json.loads(line) for path in paths for line in path.read_text().splitlines()]


def by_id(record):
    return record["id"]

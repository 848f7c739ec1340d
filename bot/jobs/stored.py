"""How a puzzle's grid and answer are kept in the database, and opened again."""

import json
from collections.abc import Mapping
from hashlib import sha256

from db.posts import Asset
from puzzles.errors import InputError
from puzzles.formats.opening import open_source
from puzzles.formats.penpa import Key, PenpaLink
from puzzles.marks import Layers, Marks, from_layers, to_layers
from puzzles.puzzle import Puzzle
from solvers.loading import load

Files = Mapping[Asset, bytes]

GRID = (Asset.PUZZLE, Asset.SOLUTION, Asset.KEY)
"""What a job needs to judge a drawing. A proved puzzle has the first two, and a keyed one the last."""


def pack(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:32]


def layers_of(puzzle: Puzzle, marks: Marks) -> Layers:
    return to_layers(marks, puzzle.genre.drawable, puzzle.rows, puzzle.cols)


def marks_of(puzzle: Puzzle, layers: Mapping[str, object]) -> Marks:
    return from_layers(layers, puzzle.rows, puzzle.cols)


def open_proved(files: Files) -> tuple[Puzzle, Marks]:
    puzzle = load(files[Asset.PUZZLE].decode()).puzzle
    return puzzle, marks_of(puzzle, json.loads(files[Asset.SOLUTION]))


def open_key(files: Files) -> Key:
    return Key.from_json(json.loads(files[Asset.KEY]))


def open_penpa(text: str) -> PenpaLink:
    source = open_source(text)
    if not isinstance(source, PenpaLink):
        raise InputError("This puzzle takes drawings only as Penpa+ links. Open it with Play, and draw there.")
    return source

"""An answer given as JSON layers."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass

from puzzles.errors import InputError
from puzzles.formats.source import Header, Reading
from puzzles.formats.text import DOUBLE_QUOTES, SINGLE_QUOTES, plain_spaces
from puzzles.genre import Genre
from puzzles.marks import Layer, Marks, drawn, from_layers
from puzzles.options import OptionValue
from puzzles.puzzle import Puzzle

_QUOTES = f"'{DOUBLE_QUOTES}{SINGLE_QUOTES}"
_COMMENT = r"(?://|#).*+"
_START = re.compile(rf"""(?:\s|{_COMMENT})*+\{{\s*(?:["{_QUOTES}]\w*["{_QUOTES}]\s*:|\}})""")
_WRAPPERS = ("solution", "answer", "deduced")


@dataclass(frozen=True)
class LayersFile:
    layers: Mapping[str, object]
    header = Header()

    def read_puzzle(self, genre: Genre, options: Mapping[str, OptionValue]) -> Reading:
        raise InputError("That file holds an answer and no clues. Give the puzzle as a link or a puzzle file.")

    def read_drawing(self, puzzle: Puzzle) -> Marks:
        """Only a file that uses `?` tells empty from untouched. In any other, what is blank is just not drawn."""
        layers = {
            layer: layer.size(puzzle.rows, puzzle.cols) for layer in puzzle.genre.drawable if layer in self.layers
        }
        if self.layers and not layers:
            raise InputError(f"That file lacks this puzzle's layers. Give {' and '.join(puzzle.genre.layers)}.")
        marks = from_layers({layer: self.layers[layer] for layer in layers}, puzzle.rows, puzzle.cols)
        has_unknowns = len(marks) < sum(height * width for height, width in layers.values())
        return marks if has_unknowns else drawn(marks)


def is_layers_file(text: str) -> bool:
    return bool(_START.match(text))


def open_layers_file(text: str) -> LayersFile:
    data = _plain_keys(_parse(text))
    for key in _WRAPPERS:  # the whole of what `--json` prints will do
        if isinstance(inner := data.get(key), dict):
            data = _plain_keys(inner)
    return LayersFile({key: _plain_layer(key, value) for key, value in data.items()})


def _parse(text: str) -> dict[str, object]:
    try:
        try:
            return dict(json.loads(text))
        except json.JSONDecodeError:
            return dict(json.loads(_mended(text)))
    except json.JSONDecodeError as error:
        raise InputError(
            f"Line {error.lineno} of that answer is not valid JSON. Check that the file is whole."
        ) from None
    except (ValueError, RecursionError):
        raise InputError("That answer holds a huge number or lists nested too deep. Give plain layers.") from None


def _mended(text: str) -> str:
    """JSON as people type it: with comments, other quotes, a comma too many, or mirrors that are not escaped."""
    text = re.sub(f"[{_QUOTES}]", '"', plain_spaces(text))
    text = re.sub(f"(?m)^ *+{_COMMENT}", "", text)
    if "\\" in text.replace("\\\\", ""):
        text = text.replace("\\", "\\\\")
    return re.sub(r",(?=\s*[\]}])", "", text)


def _plain_keys(data: Mapping[str, object]) -> dict[str, object]:
    return {re.sub("[ -]", "_", key.strip().lower()): value for key, value in data.items()}


def _plain_layer(name: str, rows: object) -> object:
    if not isinstance(rows, list):
        return rows
    rows = ["".join(row.split()) if isinstance(row, str) else row for row in rows]
    if name != Layer.DIGIT:
        return rows
    return [[_plain_digit(item) for item in row] if isinstance(row, str | list) else row for row in rows]


def _plain_digit(item: object) -> object:
    if isinstance(item, float) and item.is_integer():
        return int(item)
    if isinstance(item, str) and re.fullmatch(r"[0-9]{0,5}|\.", item.strip()):
        return int(item.strip().strip(".") or 0)
    return item

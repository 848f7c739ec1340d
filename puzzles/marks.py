"""Answers as data: solutions, drawings and the JSON layers that hold them."""

from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum, StrEnum
from typing import NamedTuple

from puzzles.errors import InputError, quote
from puzzles.grid import Cell, pair
from puzzles.limits import MAX_NUMBER


class Layer(StrEnum):
    SHADE = "shade"
    LINE_H = "line_h"
    LINE_V = "line_v"
    EDGE_H = "edge_h"
    EDGE_V = "edge_v"
    DIGIT = "digit"
    MARK = "mark"

    def size(self, rows: int, cols: int) -> tuple[int, int]:
        more_rows, more_cols = _EXTRA_SIZE.get(self, (0, 0))
        return rows + more_rows, cols + more_cols


LINES = (Layer.LINE_H, Layer.LINE_V)
EDGES = (Layer.EDGE_H, Layer.EDGE_V)
_EXTRA_SIZE = {Layer.LINE_H: (0, -1), Layer.LINE_V: (-1, 0), Layer.EDGE_H: (1, 0), Layer.EDGE_V: (0, 1)}


class Symbol(IntEnum):
    """A value of the mark layer. Triangles go by their black corner."""

    BOTTOM_LEFT = 1
    BOTTOM_RIGHT = 2
    TOP_RIGHT = 3
    TOP_LEFT = 4
    SLASH = 5
    BACKSLASH = 6
    STAR = 7


TRIANGLES = (Symbol.BOTTOM_LEFT, Symbol.BOTTOM_RIGHT, Symbol.TOP_RIGHT, Symbol.TOP_LEFT)
MIRRORS = (Symbol.SLASH, Symbol.BACKSLASH)


class Spot(NamedTuple):
    """A place for one mark. A line goes by its first cell, an edge by the cell below it or to its right."""

    layer: Layer
    row: int
    col: int

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Its cell, or the two that it joins or parts. Beside the frame, one of those is off the grid."""
        layer, r, c = self
        if layer not in _EXTRA_SIZE:
            return ((r, c),)
        down, across = _EXTRA_SIZE[layer]
        return pair((r, c), (r - down, c - across))


Marks = dict[Spot, int]
"""What is known of an answer. 0 is known to be empty, and a spot left out is unknown. A solution has every spot."""

Layers = dict[str, list[str] | list[list[int | str]]]
"""Marks as JSON, with `?` for the unknown."""

_CHARACTERS = {Layer.SHADE: ".#", Layer.MARK: ".1234/\\*"}
_UNKNOWN = "?"


def line_between(a: Cell, b: Cell) -> Spot:
    return Spot(Layer.LINE_H if a[0] == b[0] else Layer.LINE_V, *min(a, b))


def edge_between(a: Cell, b: Cell) -> Spot:
    return Spot(Layer.EDGE_V if a[0] == b[0] else Layer.EDGE_H, *max(a, b))


def spots(layer: Layer, rows: int, cols: int) -> Iterator[Spot]:
    height, width = layer.size(rows, cols)
    return (Spot(layer, r, c) for r in range(height) for c in range(width))


def drawn(marks: Marks) -> Marks:
    """The marks that put something on the grid, without the notes of what is empty."""
    return {spot: value for spot, value in marks.items() if value}


def differences(a: Marks, b: Marks) -> list[Spot]:
    """The spots that both know, and on which they disagree."""
    return [spot for spot, value in a.items() if b.get(spot, value) != value]


def to_layers(marks: Marks, layers: Iterable[Layer], rows: int, cols: int) -> Layers:
    result: Layers = {}
    for layer in layers:
        height, width = layer.size(rows, cols)
        grid = [[marks.get(Spot(layer, r, c)) for c in range(width)] for r in range(height)]
        if layer is Layer.DIGIT:
            result[layer.value] = [[_UNKNOWN if value is None else value for value in row] for row in grid]
        else:
            characters = _CHARACTERS.get(layer, "01")
            result[layer.value] = ["".join(_UNKNOWN if v is None else characters[v] for v in row) for row in grid]
    return result


def from_layers(data: Mapping[str, object], rows: int, cols: int) -> Marks:
    """The marks in whichever layers `data` has."""
    marks: Marks = {}
    for layer in Layer:
        if layer not in data:
            continue
        height, width = layer.size(rows, cols)
        grid = data[layer]
        if not (
            isinstance(grid, list)
            and len(grid) == height
            and all(isinstance(row, str | list) and len(row) == width for row in grid)
        ):
            raise InputError(f"For this puzzle, the layer '{layer}' must be a list of {height} rows of {width} each.")
        for spot in spots(layer, rows, cols):
            item = grid[spot.row][spot.col]
            if item not in (_UNKNOWN, None):
                marks[spot] = _read_value(spot, item)
    return marks


def _read_value(spot: Spot, item: object) -> int:
    if spot.layer is Layer.DIGIT:
        if isinstance(item, int) and 0 <= item <= MAX_NUMBER:
            return int(item)
        allowed = "whole numbers"
    else:
        characters = _CHARACTERS.get(spot.layer, "01")
        if str(item) in tuple(characters):
            return characters.index(str(item))
        allowed = " ".join(characters)
    raise InputError(f"Row {spot.row + 1} of '{spot.layer}' holds {quote(item)}. Use {allowed}, or ? for unknown.")

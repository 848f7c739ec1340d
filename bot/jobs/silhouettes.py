"""A puzzle and its answers as bare places, which can be turned and flipped whatever the genre."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from puzzles.clues import UNKNOWN
from puzzles.grid import Cell
from puzzles.marks import Layer, Marks
from puzzles.puzzle import Puzzle

Place = tuple[int, int]  # in half cells, from the top left of the ring of cells outside the grid
Parts = Mapping[str, Sequence[Place]]  # by kind

BETWEEN_CELLS = ("border", "line", "edge")  # these begin the kinds that have two places for each cell


@dataclass(frozen=True)
class Silhouette:
    """Where a puzzle has each kind of clue, and where each of its answers has each kind of mark."""

    rows: int
    cols: int
    clues: Parts
    answers: Sequence[Parts]


def silhouette(puzzle: Puzzle, answers: Iterable[Marks]) -> Silhouette:
    """Directions and symbols are left out, since they turn with the grid. So is a `?`, which says next to nothing."""
    parts = [("border", _place(border)) for border in puzzle.borders]
    for clue in puzzle.clues:
        if clue.values != (UNKNOWN,):
            parts.append((f"{clue.type.noun} {sorted(map(str, clue.values))}", _place(clue.cells)))
    return Silhouette(puzzle.rows, puzzle.cols, _by_kind(parts), [_by_kind(_marks(each)) for each in answers])


def _marks(answer: Marks) -> Iterator[tuple[str, Place]]:
    for spot, value in answer.items():
        layer = spot.layer.partition("_")[0]
        yield f"{layer} {value if spot.layer is Layer.DIGIT else bool(value)}", _place(spot.cells)


def _place(cells: Sequence[Cell]) -> Place:
    first, last = cells[0], cells[-1]
    return first[0] + last[0] + 2, first[1] + last[1] + 2


def _by_kind(parts: Iterable[tuple[str, Place]]) -> Parts:
    found = defaultdict(list)
    for kind, place in parts:
        found[kind].append(place)
    return dict(found)


def views(shape: Silhouette) -> Iterator[Silhouette]:
    for view in product((False, True), repeat=3):
        yield _seen_from(shape, *view)


def _seen_from(shape: Silhouette, upside_down: bool, mirrored: bool, transposed: bool) -> Silhouette:
    def moved(y: int, x: int) -> Place:
        y, x = 2 * shape.rows + 2 - y if upside_down else y, 2 * shape.cols + 2 - x if mirrored else x
        return (x, y) if transposed else (y, x)

    def turned(parts: Parts) -> Parts:
        return {kind: [moved(*place) for place in places] for kind, places in parts.items()}

    rows, cols = (shape.cols, shape.rows) if transposed else (shape.rows, shape.cols)
    return Silhouette(rows, cols, turned(shape.clues), list(map(turned, shape.answers)))

"""Sundoko's bridges, and the mirrored lenses at their ends."""

from collections import defaultdict
from itertools import pairwise

from puzzles.clue_types import BRIDGE
from puzzles.errors import InputError
from puzzles.grid import Cell, adjacent, cell_name
from puzzles.puzzle import Puzzle
from solvers.encodings.rooted import rooted_area, whole_area
from solvers.engine.board import Board
from solvers.engine.rule import Rule


def _bridges(puzzle: Puzzle) -> list[tuple[Cell, ...]]:
    return [clue.cells for clue in puzzle.clues_of(BRIDGE)]


class Bridges(Rule):
    name = "bridge-cells"
    text = "The two end cells of a bridge are shaded, and its other cells are not."
    reads = (BRIDGE,)

    def check(self, puzzle: Puzzle) -> None:
        for bridge in _bridges(puzzle):
            (r, c), (other_r, other_c) = bridge[0], bridge[-1]
            down, across = abs(r - other_r), abs(c - other_c)
            which = f"The bridge from {cell_name(bridge[0])} to {cell_name(bridge[-1])}"
            if len(set(bridge)) < len(bridge) or any(b not in adjacent(a) for a, b in pairwise(bridge)):
                raise InputError(f"{which} is not a path. Name each of its cells once, each beside the one before.")
            if down + across < 2 or (down and across and down != across):
                raise InputError(
                    f"{which} has no mirror line. Put its ends on one row, column or diagonal, and not side by side."
                )

    def encode(self, board: Board) -> None:
        text = "The bridge from {at} to {last} is shaded at its ends and nowhere else."
        for bridge in _bridges(board.puzzle):
            first, *inner, last = map(board.shade.__getitem__, bridge)
            out = board.group(text, bridge, effort=0.2, obvious=True)
            out += (first,), (last,), *((-shaded,) for shaded in inner)


class Lenses(Rule):
    name = "lenses"
    reads = (BRIDGE,)

    def __init__(self, cover: str = "") -> None:
        """`cover` is the sentence that says which shaded cells are in lenses."""
        self.text = (
            "The connected shaded area at each end of a bridge is a lens. A bridge's two lenses are mirror images "
            "across the line that runs midway between its end cells, which may be upright, level or diagonal. "
            f"Lenses never share a side, but may touch at corners. {cover}"
        ).strip()

    def encode(self, board: Board) -> None:
        puzzle, shade, formula = board.puzzle, board.shade, board.formula
        holders: defaultdict[Cell, list[int]] = defaultdict(list)
        text = "The lenses at {at} and {last} are mirror images, and share no side with each other or another lens."
        for bridge in _bridges(puzzle):
            start, end = bridge[0], bridge[-1]
            images = _images(puzzle, start, end)
            lens = rooted_area(board, start, set(images), shade)
            twin = {images[cell]: member for cell, member in lens.items()}
            formula.definitions += [(-member, shade[cell]) for cell, member in twin.items()]
            out = board.group(text, bridge)
            out += (lens[start],), *whole_area(lens, shade), *whole_area(twin, shade)
            for cell, member in (*lens.items(), *twin.items()):
                holders[cell].append(member)
        text = "{at} can be in a lens only if it joins up with a bridge's end and its mirror image does too."
        for cell, shaded in shade.items():
            if cell in holders:
                formula.definitions += formula.at_most(holders[cell], 1)
                board.group(text, (cell,), effort=1.3).append((-shaded, *holders[cell]))
            else:
                out = board.group("No lens that reaches {at} has room for its mirror image.", (cell,), obvious=True)
                out.append((-shaded,))


def _images(puzzle: Puzzle, start: Cell, end: Cell) -> dict[Cell, Cell]:
    """Each cell that the lens at `start` could hold, with its mirror image."""
    down, across = end[0] - start[0], end[1] - start[1]
    span = down**2 + across**2
    images = {}
    for r, c in puzzle.cells:
        # The way to the image, in `span`ths of the way from start to end.
        share = span - 2 * ((r - start[0]) * down + (c - start[1]) * across)
        image = r + share * down // span, c + share * across // span
        if share > 0 and image in puzzle and image not in adjacent((r, c)):
            images[r, c] = image
    others = {cell for bridge in _bridges(puzzle) for cell in (bridge[0], bridge[-1])} - {start, end}
    taken = {near for cell in others for near in (cell, *adjacent(cell))}
    return {cell: image for cell, image in images.items() if cell == start or taken.isdisjoint((cell, image))}

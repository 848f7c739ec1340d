"""A bank of shapes, placed on the shade layer."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from puzzles.clues import Kind
from puzzles.errors import InputError
from puzzles.genre import Trait
from puzzles.grid import PENTOMINOES, TETROMINOES, Cell, Shape, adjacent, areas, orientations, touching
from puzzles.marks import Layer
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE
from solvers.engine.rule import Lemma, Rule

_NAMES = {
    orientations(shape)[0]: f"{letter} {family}"
    for family, letters, shapes in (("tetromino", "ILTSO", TETROMINOES), ("pentomino", "FILNPTUVWXYZ", PENTOMINOES))
    for letter, shape in zip(letters, shapes, strict=True)
} | {((0, 0),): "single cell", ((0, 0), (0, 1)): "domino"}


class _Placement(NamedTuple):
    literal: int  # true exactly when the cells are one whole shaded area
    cells: list[Cell]


def _bank(board: Board) -> Counter[Shape]:
    """How many there are of each shape. `ShapeBank` fills it."""
    return Counter()


def _covering(board: Board) -> defaultdict[Cell, list[int]]:
    """For each cell, the literals of the placements that hold it. `ShapeBank` fills it."""
    return defaultdict(list)


class ShapeBank(Rule):
    name = "shape-bank"
    claims = (Kind.SHAPES,)
    layers = (Layer.SHADE,)

    def __init__(
        self,
        text: str = "The shaded cells form the shapes of the bank, each used once and turned or flipped at will.",
        *,
        optional: bool = False,
        traits: tuple[Trait, ...] = (),
    ) -> None:
        self.text, self._optional, self.traits = text, optional, traits

    def check(self, puzzle: Puzzle) -> None:
        if not (puzzle.shapes or self._optional):
            raise InputError('The puzzle has no bank of shapes. Give it one, such as shapes = "tetrominoes".')
        for number, shape in enumerate(puzzle.shapes, 1):
            if len(list(areas(shape))) != 1:
                raise InputError(f"Shape {number} of the bank is not one piece. Join its cells side to side.")

    def encode(self, board: Board) -> None:
        bank, covering = board.shared(_bank), board.shared(_covering)
        bank.update(orientations(shape)[0] for shape in board.puzzle.shapes)
        for shape, copies in bank.items():
            placements = [placement for form in orientations(shape) for placement in _placements(board, form)]
            times = {1: "once", 2: "twice"}.get(copies, f"{copies} times")
            out = board.group(f"The bank's {_name(shape)} is placed exactly {times}.", effort=1.6)
            *_, enough, too_many = board.formula.tally([placement.literal for placement in placements], copies + 1)
            out += (enough,), (-too_many,)
            for literal, cells in placements:
                for cell in cells:
                    covering[cell].append(literal)
        for cell, shaded in board.shade.items():
            out = board.group("{at} can be part of a shape only if one from the bank fits there.", (cell,), effort=1.3)
            out.append((-shaded, *covering[cell]))


def _name(shape: Shape) -> str:
    height, width = (max(axis) + 1 for axis in zip(*shape, strict=True))
    drawn = "/".join("".join(".#"[(r, c) in shape] for c in range(width)) for r in range(height))
    return _NAMES.get(shape, f"shape {drawn}")


def _placements(board: Board, form: Shape) -> Iterator[_Placement]:
    puzzle, shade, formula = board.puzzle, board.shade, board.formula
    around = touching if board.relies_on("shapes-apart") else adjacent
    margin = sorted({other for cell in form for other in around(cell)}.difference(form))
    bottom, right = map(max, zip(*form, strict=True))
    for top, left in product(range(puzzle.rows - bottom), range(puzzle.cols - right)):
        formula.mind_clock()
        cells = [(top + r, left + c) for r, c in form]
        clear = [-shade.get((top + r, left + c), FALSE) for r, c in margin]
        yield _Placement(formula.all_of([*map(shade.__getitem__, cells), *clear]), cells)


class ShapesApart(Rule):
    """Goes after `ShapeBank`."""

    name = "shapes-apart"
    text = "Shapes do not touch each other, even at a corner."

    def encode(self, board: Board) -> None:
        shade, covering = board.shade, board.shared(_covering)
        # It takes seven cells for a shape to curl round and touch its own corner.
        may_curl = any(len(shape) >= 7 for shape in board.puzzle.shapes)
        text = "Two shapes cannot touch at a corner in the 2x2 from {at} to {last}."
        for square in board.puzzle.squares():
            a, b, c, d = square
            out = board.group(text, square, effort=0.6, obvious=True)
            for (first, second), others in (((a, d), (b, c)), ((b, c), (a, d))):
                one_shape = set(covering[first]).intersection(covering[second]) if may_curl else ()
                out.append((-shade[first], -shade[second], *map(shade.__getitem__, others), *one_shape))


class RoomForShapes(Lemma):
    """Shapes that do not touch share no grid point. A search would take for ever to find that they are too many."""

    name = "room-for-shapes"
    premises = ("shape-bank", "shapes-apart")
    known_to_solvers = True

    def encode(self, board: Board) -> None:
        points = sum(
            len({(r + down, c + across) for r, c in shape for down, across in product((0, 1), repeat=2)})
            for shape in board.shared(_bank).elements()
        )
        if points > (board.puzzle.rows + 1) * (board.puzzle.cols + 1):
            board.group("The grid is too small to hold all the shapes apart.").append((FALSE,))


class ShapesOffLoop(Rule):
    name = "shapes-off-loop"
    text = "The loop stays off the shapes. A cell may be neither loop nor shape."

    def encode(self, board: Board) -> None:
        for cell, shaded in board.shade.items():
            out = board.group("{at} cannot be both on the loop and in a shape.", (cell,), effort=0.4, obvious=True)
            out += [(-shaded, -side) for side in board.lines.sides[cell]]

"""What each kind of code reads off one row or column of a solution."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from operator import xor

from puzzles.clues import ClueType
from puzzles.grid import DIRECTIONS, Cell, Pair, areas, step
from puzzles.looks import Tone
from puzzles.marks import Layer, Marks, Spot, edge_between, line_between
from puzzles.puzzle import Puzzle

_STRAIGHTS = ("ns", "ew")


def shades_its_cell(clue_type: ClueType) -> bool:
    return clue_type.look.fill is Tone.BLACK


@dataclass(frozen=True)
class Line:
    """A row or column, or the stretch of one that lies in a subgrid."""

    cells: tuple[Cell, ...]
    direction: str  # e or s

    def unshaded(self, puzzle: Puzzle) -> list[Cell]:
        """Its cells, less those given as shaded."""
        shaded = {cell for clue in puzzle.clues if shades_its_cell(clue.type) for cell in clue.cells}
        return [cell for cell in self.cells if cell not in shaded]


@dataclass(frozen=True)
class Solved:
    puzzle: Puzzle
    marks: Marks

    def cells(self, line: Line) -> list[str]:
        return ["S" if shaded else "U" for shaded in self._along(line, Layer.SHADE)]

    def runs(self, line: Line) -> list[int]:
        return _runs(self._along(line, Layer.SHADE))

    def segments(self, line: Line) -> list[int]:
        return _runs(self.marks.get(line_between(a, b), 0) for a, b in pairwise(line.cells))

    def longest(self, line: Line) -> list[int]:
        return [max(self.segments(line))]

    def turns(self, line: Line) -> list[int]:
        return [self.path(line).count("L")]

    def path(self, line: Line) -> list[str]:
        exits = map(self._exits, line.cells)
        return ["I" if sides in _STRAIGHTS else {2: "L", 4: "+"}.get(len(sides), "X") for sides in exits]

    def links(self, line: Line) -> list[int | str]:
        return [self._code(line_between(a, b)) for a, b in pairwise(line.cells)]

    def inside(self, line: Line) -> list[int]:
        crossings = (self.marks.get(edge_between(step(cell, line.direction, -1), cell), 0) for cell in line.cells)
        return _runs(accumulate(map(bool, crossings), xor))

    def digits(self, line: Line) -> list[int]:
        return self._along(line, Layer.DIGIT)

    def symbols(self, line: Line) -> list[int | str]:
        return [self._code(Spot(Layer.MARK, *cell)) for cell in line.cells]

    def widths(self, line: Line) -> list[int]:
        cuts = [index for index, side in enumerate(pairwise(line.cells), 1) if self._parted(side)]
        return [end - start for start, end in pairwise([0, *cuts, len(line.cells)])]

    def sizes(self, line: Line) -> list[int]:
        symbols = {cell for cell in line.cells if self.marks.get(Spot(Layer.MARK, *cell))}
        return [0 if cell in symbols else self._block_sizes[cell] for cell in line.unshaded(self.puzzle)]

    def first(self, line: Line, layer: Layer) -> list[int]:
        values = self._along(line, layer)
        return [next((position for position, value in enumerate(values, 1) if value), 0)]

    def pieces(self, line: Line) -> list[int | str]:
        return [
            self._code(Spot(Layer.MARK, *cell)) or ("t" if len(self._exits(cell)) > 1 else "e")
            for cell in line.unshaded(self.puzzle)
        ]

    def _along(self, line: Line, layer: Layer) -> list[int]:
        return [int(self.marks.get(Spot(layer, *cell), 0)) for cell in line.cells]

    def _code(self, spot: Spot) -> int | str:
        """Of the mark there, or 0."""
        if not (value := self.marks.get(spot)):
            return 0
        code = next((mark.code for mark in self.puzzle.genre.pen_of[spot.layer].marks if mark.value == value), "")
        return int(code) if code.isdigit() else code or 0

    def _exits(self, cell: Cell) -> str:
        return "".join(side for side in DIRECTIONS if self.marks.get(line_between(cell, step(cell, side))))

    def _parted(self, side: Pair) -> bool:
        """Whether two neighbours are in different blocks."""
        first, second = (self.marks.get(Spot(Layer.DIGIT, *cell)) for cell in side)
        unlike = first != second and self.puzzle.genre.shows_sizes
        return unlike or bool(self.marks.get(edge_between(*side)))

    @cached_property
    def _block_sizes(self) -> dict[Cell, int]:
        """Of the division's blocks or, where there is none, of the paths."""
        parted = self._parted if self.puzzle.genre.divides else lambda side: not self.marks.get(line_between(*side))
        return {cell: len(block) for block in areas(self.puzzle.cells, parted) for cell in block}


def _runs(values: Iterable[int]) -> list[int]:
    return [len(list(run)) for filled, run in groupby(values, bool) if filled] or [0]

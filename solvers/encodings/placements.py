"""The places where shapes can lie."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import product

from puzzles.grid import PENTOMINOES, TETROMINOES, Cell, Shape, adjacent, areas, orientations, touching
from solvers.engine.bitboard import Bitboard, indexes
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, Clauses

_Fit = tuple[int, list[int]]
"""A shape's index, and the bit indexes of its cells."""

_forms = cache(orientations)


def shape_name(shape: Shape) -> str:
    for family, letters, shapes in ("tetromino", "ILTSO", TETROMINOES), ("pentomino", "FILNPTUVWXYZ", PENTOMINOES):
        for letter, known in zip(letters, shapes, strict=True):
            if shape in _forms(known):
                return f"{letter} {family}"
    height, width = (max(axis) + 1 for axis in zip(*shape, strict=True))
    drawn = "/".join("".join(".#"[(r, c) in shape] for c in range(width)) for r in range(height))
    return {1: "single cell", 2: "domino"}.get(len(shape), f"shape {drawn}")


class RegionPlacements:
    """A shape that is all of a region's true cells."""

    def __init__(self, board: Board, true: Mapping[Cell, int], shapes: Sequence[Shape], everywhere: bool) -> None:
        """`everywhere` promises that a rule puts one in every region, which makes their kinds cheap to tell."""
        self._board, self._formula, self._shapes, self._everywhere = board, board.formula, shapes, everywhere
        puzzle = board.puzzle
        self._bits = bits = Bitboard(puzzle.rows, puzzle.cols)
        self._true = bits.table(true)
        fitting = ((kind, form) for kind, shape in enumerate(shapes) for form in _forms(shape))
        self._forms = [(kind, [bits.index(cell) for cell in form]) for kind, form in fitting if _is_within(form, board)]
        self._implied = [board.formula.news(len(shapes)) for _ in puzzle.regions]
        self._exact: dict[int, Sequence[int]] = {}

    def one_placed(self, region: int) -> Clauses:
        formula, true, kinds, fits = self._formula, self._true, self.kinds(region, False), self._fits[region]
        covering: dict[int, list[int]] = {self._bits.index(cell): [] for cell in self._board.puzzle.regions[region]}
        placements = formula.news(len(fits))
        out: Clauses = [placements or [FALSE]]
        for placed, (kind, cells) in zip(placements, fits, strict=True):
            out.append((-placed, kinds[kind]))
            for cell in cells:
                out.append((-placed, true[cell]))
                covering[cell].append(placed)
        out += [(-true[cell], *placed) for cell, placed in covering.items()]
        sizes = set(map(len, self._shapes))
        if len(sizes) > 1:
            return out + formula.at_most(placements, 1)
        return out + formula.at_most([true[cell] for cell in covering], *sizes)

    def kinds(self, region: int, exact: bool) -> Sequence[int]:
        """For each shape, true if the region's true cells are that one; and if `exact`, only then."""
        if not exact and self._everywhere and not self._board.explaining:
            return self._implied[region]
        if region not in self._exact:
            formula, true, shown = self._formula, self._true, defaultdict(list)
            cells = list(map(self._bits.index, self._board.puzzle.regions[region]))
            for kind, fit in self._fits[region]:
                shown[kind].append(formula.all_of([true[cell] if cell in fit else -true[cell] for cell in cells]))
            self._exact[region] = [formula.any_of(shown[kind]) for kind in range(len(self._shapes))]
        return self._exact[region]

    @cached_property
    def _fits(self) -> list[list[_Fit]]:
        puzzle, bits = self._board.puzzle, self._bits
        region_at = {bits.index(cell): region for cell, region in puzzle.region_of.items()}
        # For each step, the cells that are in one region with the cell that far on.
        alike = {
            step: sum(1 << index for index, region in region_at.items() if region_at.get(index + step) == region)
            for step in (1, bits.stride)
        }
        fits: list[list[_Fit]] = [[] for _ in puzzle.regions]
        for kind, offsets in self._forms:
            corners = bits.mask(puzzle.region_of) if len(offsets) == 1 else bits.everything
            for offset, step in product(offsets, alike):
                corners &= alike[step] >> offset if offset + step in offsets else -1
            for corner in indexes(corners):
                fits[region_at[corner + offsets[0]]].append((kind, [corner + offset for offset in offsets]))
        for a, b in puzzle.borders:
            if a in puzzle.region_of and (region := puzzle.region_of[a]) == puzzle.region_of.get(b):
                fits[region] = list(filter(self._is_one_piece, fits[region]))
        return fits

    def _is_one_piece(self, fit: _Fit) -> bool:
        """A border that dangles in a region may cut a shape in two."""
        cells = [divmod(cell, self._bits.stride) for cell in fit[1]]
        return len(list(areas(cells, self._board.puzzle.borders.__contains__))) == 1


def _is_within(form: Shape, board: Board) -> bool:
    return max(c for _, c in form) < board.puzzle.cols


class BankPlacements:
    """For each place that a shape of the bank could lie, a literal that is true exactly when that is a whole area."""

    def __init__(self, board: Board, true: Mapping[Cell, int], apart: bool) -> None:
        """`apart` promises that areas do not touch at corners either."""
        self._board, self._true, self._around = board, true, touching if apart else adjacent
        self.copies = Counter(orientations(shape)[0] for shape in board.puzzle.shapes)
        self.placed: dict[Shape, list[int]] = {shape: [] for shape in self.copies}
        self.covering: defaultdict[Cell, list[int]] = defaultdict(list)
        for shape, placed in self.placed.items():
            for literal, cells in (each for form in orientations(shape) for each in self._placements(form)):
                placed.append(literal)
                for cell in cells:
                    self.covering[cell].append(literal)

    def _placements(self, form: Shape) -> Iterator[tuple[int, list[Cell]]]:
        puzzle, true, formula = self._board.puzzle, self._true, self._board.formula
        margin = sorted({other for cell in form for other in self._around(cell)}.difference(form))
        bottom, right = map(max, zip(*form, strict=True))
        for top, left in product(range(puzzle.rows - bottom), range(puzzle.cols - right)):
            formula.check_limits()
            cells = [(top + r, left + c) for r, c in form]
            clear = [-true.get((top + r, left + c), FALSE) for r, c in margin]
            yield formula.all_of([*map(true.__getitem__, cells), *clear]), cells

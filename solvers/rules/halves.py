"""Double Choco: blocks made of a white half and a grey half of one shape."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from puzzles.clues import Kind
from puzzles.grid import Cell, adjacent, areas, orientations
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, TRUE, Clause, Formula, Model
from solvers.engine.rule import Rule
from solvers.rules.area_sizes import SizedArea
from solvers.rules.block_trees import hang_from_roots, no_ring_skipped
from solvers.rules.blocks import Blocks, refuse_zeros

_LARGEST_FLOOR = 32

_Match = dict[Cell, Cell]
"""Connected white cells, each with the grey cell onto which one turn, flip and shift takes it."""


class _Option(NamedTuple):
    """A match that a cell's block may follow, and the sizes that its halves can then have."""

    literal: int
    least: int
    most: int


def _colours(puzzle: Puzzle) -> tuple[set[Cell], set[Cell]]:
    grey = {clue.cell for clue in puzzle.clues_of(Kind.GREY)}
    return set(puzzle.cells) - grey, grey


def _matches(formula: Formula, white: set[Cell], grey: set[Cell]) -> Iterator[_Match]:
    """Each largest match whose two sides are adjacent. The halves of any block lie within one of them."""
    seen = set()
    for swap, down, across in product((False, True), (1, -1), (1, -1)):
        turned = {(r, c): (c * down, r * across) if swap else (r * down, c * across) for r, c in sorted(white)}
        by_shift: defaultdict[Cell, _Match] = defaultdict(dict)
        for cell, (r, c) in turned.items():
            formula.mind_clock()
            for image in grey:
                by_shift[image[0] - r, image[1] - c][cell] = image
        for overlap in by_shift.values():
            formula.mind_clock()
            for area in areas(overlap):
                match = {cell: overlap[cell] for cell in area}
                images = set(match.values())
                if any(other in images for cell in area for other in adjacent(cell)):
                    key = tuple(match.items())
                    if key not in seen:
                        seen.add(key)
                        yield match


class _Halves:
    """For each match and white cell of it, a literal that is true only if the cell's block follows that match."""

    def __init__(self, board: Board) -> None:
        self._formula, self._blocks = board.formula, board.shared(Blocks)
        self.white, self.grey = _colours(board.puzzle)
        self.options: dict[Cell, list[_Option]] = {cell: [] for cell in board.puzzle.cells}
        for match in _matches(board.formula, self.white, self.grey) if len(self.white) == len(self.grey) else ():
            self._add(match)
        self.matched = {
            cell: board.formula.any_of(o.literal for o in options) for cell, options in self.options.items()
        }
        for colour in self.white, self.grey:
            # A matched half hangs from a cell that is joined to the other colour.
            roots = {cell: board.formula.new() for cell in sorted(colour)}
            board.formula.definitions += hang_from_roots(board, roots)
            for cell, root in roots.items():
                seams = (-edge for other, edge in self._blocks.around[cell].items() if other not in colour)
                board.formula.definitions.append((-root, -self.matched[cell], *seams))

    def _add(self, match: _Match) -> None:
        formula, around, out = self._formula, self._blocks.around, self._formula.definitions
        literals = dict(zip(match, formula.news(len(match)), strict=True))
        literals |= {image: literals[cell] for cell, image in match.items()}
        twin = match | {image: cell for cell, image in match.items()}
        for cell, here in literals.items():
            out += [(-here, edge, literals.get(other, FALSE)) for other, edge in around[cell].items()]
        seams = []
        for cell, image in match.items():
            for other, edge in around[cell].items():
                if other in match:
                    if cell < other:
                        copy = around[image][match[other]]
                        out += (-literals[cell], edge, -copy), (-literals[cell], -edge, copy)
                        out += (-literals[other], edge, -copy), (-literals[other], -edge, copy)
                elif other in twin:
                    seams.append((cell, twin[other], formula.all_of((literals[cell], -edge))))
        rings = [sorted({cell for a, b, _ in seams for cell in (a, b)})]
        seen = set(rings[0])
        while ring := sorted({o for cell in rings[-1] for o in around[cell] if o in match and o not in seen}):
            rings.append(ring)
            seen.update(ring)
        # A half reaches the seam where the two halves meet, so it has a cell at each distance from it.
        by_distance = ([literals[cell] for cell in ring] for ring in rings)
        out += no_ring_skipped(formula, [[seam for _, _, seam in seams], *by_distance])
        for distance, ring in enumerate(rings):
            for cell in ring:
                option = _Option(literals[cell], distance + 1, len(match))
                self.options[cell].append(option)
                self.options[match[cell]].append(option)

    def is_sound(self, block: list[Cell]) -> bool:
        white, grey = (list(areas(colour.intersection(block))) for colour in (self.white, self.grey))
        return len(white) == len(grey) == 1 and orientations(white[0]) == orientations(grey[0])


class MatchingHalves(Rule):
    name = "matching-halves"
    text = (
        "Each block is one connected white area and one connected grey area of the same shape. "
        "Either may be turned or flipped."
    )
    claims = (Kind.GREY,)

    def encode(self, board: Board) -> None:
        halves, blocks = board.shared(_Halves), board.shared(Blocks)
        if len(halves.white) != len(halves.grey):
            counts = f"{len(halves.white)} and {len(halves.grey)}"
            board.group(f"There have to be as many white cells as grey ones, not {counts}.").append((FALSE,))
            return
        for cell, matched in halves.matched.items():
            text = "The block at {at} needs a white half and a grey half of one shape."
            board.group(text, (cell,), effort=1.2).append((matched,))

        def cuts(model: Model) -> Iterator[Clause]:
            for block in blocks.found_in(model):
                if not halves.is_sound(block):
                    yield blocks.changed(block, model)

        board.group("A block is just one white area and one grey area like it.", effort=1.5, cuts=cuts)


class HalfSizes(Rule):
    name = "half-size"
    text = "A number counts the cells of each half of its block. A block may hold any number of clues, or none."
    claims = (Kind.NUMBER,)

    def check(self, puzzle: Puzzle) -> None:
        refuse_zeros(puzzle, "the size of a half")

    def encode(self, board: Board) -> None:
        halves = board.shared(_Halves)
        sizes = {clue: clue.number for clue in board.puzzle.clues_of(Kind.NUMBER) if clue.number is not None}
        floors = _size_floors(board, min(max(sizes.values(), default=0) + 1, _LARGEST_FLOOR))
        for clue, size in sizes.items():
            area = SizedArea(board, clue.cell, size, halves.grey if clue.cell in halves.grey else halves.white)
            out = board.group("Each half of the block at {at} has size {n}.", (), clue, cuts=area.cuts)
            out += area.clauses()
            for cell, member in area.member.items():
                out.append((-member, floors[cell][min(size, _LARGEST_FLOOR)]))
                if size < _LARGEST_FLOOR:
                    out.append((-member, -floors[cell][size + 1]))


def _size_floors(board: Board, largest: int) -> dict[Cell, list[int]]:
    """For each cell, a list whose item k says that its block's halves have k cells or more.

    They let a number rule out matches far from its own cell.
    """
    formula, out = board.formula, board.formula.definitions
    floors = {cell: [TRUE, TRUE, *formula.news(largest - 1)] for cell in board.puzzle.cells}
    for cell, options in board.shared(_Halves).options.items():
        out += [(smaller, -larger) for smaller, larger in pairwise(floors[cell])]
        out += [(-literal, floors[cell][min(least, largest)]) for literal, least, _ in options if least > 1]
        out += [(-literal, -floors[cell][most + 1]) for literal, _, most in options if most < largest]
    for (a, b), edge in board.edges.items():
        for here, there in zip(floors[a][2:], floors[b][2:], strict=True):
            out += (edge, -here, there), (edge, here, -there)
    return floors

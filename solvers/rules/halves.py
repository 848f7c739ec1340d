"""Double Choco: blocks made of a white half and a grey half of one shape."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from puzzles.clues import Kind
from puzzles.grid import Cell, adjacent, areas, orientations
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, Clause, Model
from solvers.engine.rule import Rule
from solvers.rules.area_sizes import SizedArea
from solvers.rules.block_trees import hang_from_roots, no_ring_skipped
from solvers.rules.blocks import Blocks, refuse_zeros

_Match = dict[Cell, Cell]
"""Connected white cells, each with the grey cell onto which one turn, flip and shift takes it."""


def _colours(puzzle: Puzzle) -> tuple[set[Cell], set[Cell]]:
    grey = {clue.cell for clue in puzzle.clues_of(Kind.GREY)}
    return set(puzzle.cells) - grey, grey


def _matches(white: set[Cell], grey: set[Cell]) -> Iterator[_Match]:
    """Each largest match whose two sides are adjacent. The halves of any block lie within one of them."""
    seen = set()
    for swap, down, across in product((False, True), (1, -1), (1, -1)):
        turned = {(r, c): (c * down, r * across) if swap else (r * down, c * across) for r, c in sorted(white)}
        by_shift: defaultdict[Cell, _Match] = defaultdict(dict)
        for (cell, (r, c)), image in product(turned.items(), grey):
            by_shift[image[0] - r, image[1] - c][cell] = image
        for overlap in by_shift.values():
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
        self.options: dict[Cell, list[tuple[int, int, int]]] = {cell: [] for cell in board.puzzle.cells}
        """For each cell, its literals, each with the least and the greatest size that the half can then have."""
        for match in _matches(self.white, self.grey):
            self._add(match)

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
                option = literals[cell], distance + 1, len(match)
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
        for cell, options in halves.options.items():
            text = "The block at {at} needs a white half and a grey half of one shape."
            board.group(text, (cell,), effort=1.2).append([literal for literal, _, _ in options])

        def cuts(model: Model) -> Iterator[Clause]:
            for block in blocks.found_in(model):
                if not halves.is_sound(block):
                    yield blocks.changed(block, model)

        out = board.group("A block is just one white area and one grey area like it.", effort=1.5, cuts=cuts)
        for colour in halves.white, halves.grey:
            roots = {cell: board.formula.new() for cell in sorted(colour)}
            out += hang_from_roots(board, roots)
            for cell, root in roots.items():
                out.append((-root, *(-edge for other, edge in blocks.around[cell].items() if other not in colour)))


class HalfSizes(Rule):
    name = "half-size"
    text = "A number counts the cells of one half of its block. A block may hold any number of clues, or none."
    claims = (Kind.NUMBER,)

    def check(self, puzzle: Puzzle) -> None:
        refuse_zeros(puzzle, "the size of a half")

    def encode(self, board: Board) -> None:
        halves = board.shared(_Halves)
        for clue in board.puzzle.clues_of(Kind.NUMBER):
            if (size := clue.number) is not None:
                area = SizedArea(board, clue.cell, size, halves.grey if clue.cell in halves.grey else halves.white, ())
                out = board.group("The half that holds the {n} at {at} has size {n}.", (), clue, cuts=area.cuts)
                out += area.clauses()
                out += [(-literal,) for literal, least, most in halves.options[clue.cell] if not least <= size <= most]

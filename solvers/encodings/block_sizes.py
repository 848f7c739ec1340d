"""Digits that are the sizes of their blocks."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from puzzles.grid import Cell, Pair
from solvers.encodings.partition import Partition
from solvers.engine.answer import OTHER
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, Clause, Clauses, Model

# Sizes up to this have literals of their own, as do those of the clues. The rest share `OTHER`.
SMALL = 9


class BlockSizes:
    """The digit of each cell, and the cuts that make it the size of the cell's block."""

    def __init__(self, board: Board, blocks: Partition, clued: Iterable[int]) -> None:
        self._board, self._blocks, cells = board, blocks, board.puzzle.cells
        self._values = sorted({*range(1, SMALL + 1), *(size for size in clued if size <= len(cells))})
        for cell in cells:
            board.formula.check_limits()
            board.offer_digits(cell, [*self._values, OTHER])
        for (a, b), edge in board.edges.items():
            board.formula.check_limits()
            for here, there in zip(board.digits[a].values(), board.digits[b].values(), strict=True):
                board.formula.definitions += (edge, -here, there), (edge, here, -there)
        self._larger: dict[tuple[Cell, int], int] = {}
        self._model: Model | None = None
        self._wrong: dict[Cell, tuple[list[Cell], int]] = {}

    def tie(self, members: Mapping[Cell, int], low: int, high: int) -> Clauses:
        """The members of a block whose size has these bounds show such a digit."""
        digits = self._board.digits
        sizes = {size if size in self._values else OTHER for size in range(low, min(high, len(digits)) + 1)}
        return [(-member, *(digits[cell][size] for size in sizes)) for cell, member in members.items()]

    def at_least(self, cell: Cell, size: int) -> int:
        """Past the small sizes, this says only that it is not one of those."""
        return self._larger_than(cell, min(size - 1, SMALL))

    def differ_across(self, side: Pair) -> Clauses:
        edge, (first, second) = self._board.edges[side], map(self._board.digits.__getitem__, side)
        return [(-edge, -first[size], -second[size]) for size in self._values]

    def large_neighbours_differ(self, model: Model) -> Iterator[Clause]:
        """Cuts for the sizes that `differ_across` has no literal for."""
        blocks = self._blocks
        large = [block for block in blocks.found_in(model) if len(block) not in self._values]
        index_of = {cell: index for index, block in enumerate(large) for cell in block}
        beside = {(i, index_of.get(other, i)) for cell, i in index_of.items() for other in blocks.around[cell]}
        for first, second in sorted(beside):
            if first < second and len(large[first]) == len(large[second]):
                yield blocks.changed(large[first], model) + blocks.changed(large[second], model)

    def smallest_cases(self, cell: Cell) -> Clauses:
        """What the cuts would say of blocks of one or two cells."""
        digits, around = self._board.digits[cell], self._blocks.around[cell]
        edges = list(around.values())
        clauses: Clauses = [(-digits[1], edge) for edge in edges]
        clauses.append((digits[1], *(-edge for edge in edges)))
        clauses += [(-digits[2], *clause) for clause in self._board.formula.at_most([-edge for edge in edges], 1)]
        for other, edge in around.items():
            clauses.append((digits[2], edge, *self._blocks.ways_out((cell, other))))
        return clauses

    def cuts(self, cell: Cell, model: Model) -> Iterator[Clause]:
        if cell not in self._miscounted(model):
            return
        (block, claimed), digits = self._wrong[cell], self._board.digits[cell]
        if claimed != OTHER and claimed < len(block):
            steps = islice(self._blocks.spread(cell, model), claimed)
            yield [-digits[claimed], *(self._blocks.around[a][b] for a, b in steps)]
        elif claimed != OTHER or len(block) <= SMALL:
            yield [-self._larger_than(cell, len(block)), *self._blocks.ways_out(block)]
        else:
            yield [digits[len(block)], *self._blocks.changed(block, model)]

    def _miscounted(self, model: Model) -> dict[Cell, tuple[list[Cell], int]]:
        """The cells whose digit is wrong, each with its block and that digit."""
        if model is not self._model:
            self._model, self._wrong = model, {}
            for block in self._blocks.found_in(model):
                digits = self._board.digits[block[0]]
                if digits.get(len(block), digits[OTHER]) not in model:
                    claimed = next(value for value, literal in digits.items() if literal in model)
                    self._wrong |= dict.fromkeys(block, (block, claimed))
        return self._wrong

    def _larger_than(self, cell: Cell, size: int) -> int:
        if (cell, size) not in self._larger:
            digits = self._board.digits[cell]
            larger = [digits[value] for value in self._values if value > size]
            self._larger[cell, size] = self._board.formula.any_of([*larger, digits[OTHER] if size <= SMALL else FALSE])
        return self._larger[cell, size]

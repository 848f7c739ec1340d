"""Fillomino: every cell shows the size of its block, and neighbouring blocks differ."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from puzzles.clues import Kind
from puzzles.genre import Trait
from puzzles.grid import Cell
from puzzles.marks import Layer
from puzzles.options import Option, OptionType
from puzzles.puzzle import Puzzle
from solvers.engine.answer import OTHER
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, Clause, Clauses, Model
from solvers.engine.rule import Rule
from solvers.rules.area_sizes import SizedArea
from solvers.rules.blocks import Blocks, refuse_zeros

# Sizes up to this have literals of their own, as do those of the clues. The rest share `OTHER`.
_SMALL = 9


class _Sizes:
    """The digit of each cell, and the cuts that make it the size of the cell's block."""

    def __init__(self, board: Board) -> None:
        self._board, self._blocks, puzzle = board, board.shared(Blocks), board.puzzle
        clued = (clue.number for clue in puzzle.clues_of(Kind.NUMBER) if clue.number)
        self._values = sorted({*range(1, _SMALL + 1), *(size for size in clued if size <= len(puzzle.cells))})
        for cell in puzzle.cells:
            board.formula.mind_clock()
            board.offer_digits(cell, [*self._values, OTHER])
        for (a, b), edge in board.edges.items():
            board.formula.mind_clock()
            for here, there in zip(board.digits[a].values(), board.digits[b].values(), strict=True):
                board.formula.definitions += (edge, -here, there), (edge, here, -there)
        self._larger: dict[tuple[Cell, int], int] = {}
        self._model: Model | None = None
        self._wrong: dict[Cell, tuple[list[Cell], int]] = {}

    def smallest_cases(self, cell: Cell) -> Clauses:
        """What the cuts would say of blocks of one or two cells."""
        digits, around = self._board.digits[cell], self._blocks.around[cell]
        edges = list(around.values())
        clauses: Clauses = [(-digits[1], edge) for edge in edges]
        clauses.append((digits[1], *(-edge for edge in edges)))
        clauses += [(-digits[2], *clause) for clause in self._board.formula.at_most([-edge for edge in edges], 1)]
        for other, edge in around.items():
            clauses.append((digits[2], edge, *(-side for side in self._blocks.outline((cell, other)))))
        return clauses

    def cuts(self, cell: Cell, model: Model) -> Iterator[Clause]:
        if cell not in self._miscounted(model):
            return
        (block, claimed), digits = self._wrong[cell], self._board.digits[cell]
        if claimed != OTHER and claimed < len(block):
            steps = islice(self._blocks.spread(cell, model), claimed)
            yield [-digits[claimed], *(self._blocks.around[a][b] for a, b in steps)]
        elif claimed != OTHER or len(block) <= _SMALL:
            yield [-self._larger_than(cell, len(block)), *(-edge for edge in self._blocks.outline(block))]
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
            self._larger[cell, size] = self._board.formula.any_of([*larger, digits[OTHER] if size <= _SMALL else FALSE])
        return self._larger[cell, size]


class DigitsAreSizes(Rule):
    name = "block-size"
    text = (
        "A number is the size of its block, in cells. A block may hold any number of clues, or none. "
        "You may answer with edges, with each cell's number, or with some of each."
    )
    claims = (Kind.NUMBER,)
    layers = (Layer.DIGIT,)
    traits = (Trait.BLOCK_SIZES,)

    def check(self, puzzle: Puzzle) -> None:
        refuse_zeros(puzzle, "a block's size")

    def encode(self, board: Board) -> None:
        puzzle, sizes = board.puzzle, board.shared(_Sizes)
        numbers = {clue.cell: clue.number for clue in puzzle.clues_of(Kind.NUMBER) if clue.number}
        for cell in puzzle.cells:
            if cell not in numbers:
                text = "The block at {at} has as many cells as its number says."
                out = board.group(text, (cell,), effort=0.8, cuts=partial(sizes.cuts, cell))
                out += sizes.smallest_cases(cell)
        # An explanation may switch the other clues off.
        fixed = {} if board.explaining else numbers
        barred = {size: {cell for cell in fixed if fixed[cell] != size} for size in set(numbers.values())}
        for clue in puzzle.clues_of(Kind.NUMBER):
            if size := clue.number:
                area = SizedArea(board, clue.cell, size, board.digits, barred[size])
                cells = "is one cell" if size == 1 else "has {n} cells"
                out = board.group(f"The block of the {{n}} at {{at}} {cells}.", (), clue, effort=0.7, cuts=area.cuts)
                out += (board.digits[clue.cell].get(size, FALSE),), *area.clauses()
                out += [(-member, board.digits[cell].get(size, FALSE)) for cell, member in area.member.items()]


class NeighbourSizesDiffer(Rule):
    name = "sizes-differ"
    text = "Blocks that share an edge differ in size."

    def encode(self, board: Board) -> None:
        board.shared(_Sizes)
        blocks, digits = board.shared(Blocks), board.digits
        for (a, b), edge in board.edges.items():
            text = "If {at} and {last} hold the same number, they are in one block."
            out = board.group(text, (a, b), effort=0.4, obvious=True)
            out += [(-edge, -literal, -digits[b][size]) for size, literal in digits[a].items() if size != OTHER]

        def cuts(model: Model) -> Iterator[Clause]:
            large = [block for block in blocks.found_in(model) if len(block) not in digits[block[0]]]
            index_of = {cell: index for index, block in enumerate(large) for cell in block}
            beside = {(i, index_of.get(other, i)) for cell, i in index_of.items() for other in blocks.around[cell]}
            for first, second in sorted(beside):
                if first < second and len(large[first]) == len(large[second]):
                    yield blocks.changed(large[first], model) + blocks.changed(large[second], model)

        board.group("Two large blocks of one size cannot share an edge.", effort=2, cuts=cuts)


class GivenBorders(Rule):
    name = "given-border"
    text = "A given border parts two blocks."
    claims = (Kind.BORDERS,)

    def describe(self, puzzle: Puzzle) -> str:
        return self.text if puzzle.borders else ""

    def encode(self, board: Board) -> None:
        for border in sorted(board.puzzle.borders):
            out = board.group("The border between {at} and {last} is given.", border, effort=0.2, obvious=True)
            out.append((board.edges[border],))


class LargestBlock(Rule):
    name = "max-size"
    text = ""
    options = (Option("max_size", OptionType.COUNT, "No block has more cells than this."),)

    def describe(self, puzzle: Puzzle) -> str:
        most = puzzle.option("max_size")
        return "" if most is None else f"No block's size is more than {most}."

    def encode(self, board: Board) -> None:
        most, blocks = board.puzzle.option("max_size"), board.shared(Blocks)
        if not isinstance(most, int):
            return

        def cuts(model: Model) -> Iterator[Clause]:
            for block in blocks.found_in(model):
                for cell in block if len(block) > most else ():
                    yield [blocks.around[a][b] for a, b in islice(blocks.spread(cell, model), most)]

        board.shared(_Sizes)
        out = board.group(self.describe(board.puzzle), effort=0.6, cuts=cuts)
        for digits in board.digits.values():
            out += [(-literal,) for size, literal in digits.items() if (_SMALL + 1 if size == OTHER else size) > most]

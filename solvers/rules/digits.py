"""Latin squares: digits that do not repeat in a row, a column, a box, or wherever a variant says."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from puzzles.clues import Kind
from puzzles.errors import InputError
from puzzles.genre import Trait
from puzzles.grid import Cell, cell_name
from puzzles.marks import Layer
from puzzles.puzzle import Puzzle
from solvers.engine.answer import OTHER
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, Clauses
from solvers.engine.rule import Lemma, Rule

# Clauses grow with the cube of the side, and those of `Singles` with its fourth power.
_MAX_SIDE = 36
_MAX_SIDE_FOR_SINGLES = 16
_KNIGHT_MOVES = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


class House(NamedTuple):
    """A row, column, box or diagonal."""

    name: str
    cells: Sequence[Cell]


def rows_and_columns(puzzle: Puzzle) -> Iterator[House]:
    for r in range(puzzle.rows):
        yield House(f"row {r + 1}", puzzle.cells[r * puzzle.cols : (r + 1) * puzzle.cols])
    for c in range(puzzle.cols):
        yield House(f"column {c + 1}", puzzle.cells[c :: puzzle.cols])


def require_square(puzzle: Puzzle) -> None:
    if puzzle.rows != puzzle.cols:
        raise InputError(
            f"{puzzle.genre.name} needs a square grid, and this one has {puzzle.rows} rows and {puzzle.cols} columns. "
            "Check its size."
        )


def offer_range(board: Board, cell: Cell, values: Sequence[int]) -> None:
    """Let a cell hold one of the values. Where a drawing may need explaining, it can also hold something else."""
    board.offer_digits(cell, [*values, OTHER] if board.explaining else values)


def in_range(board: Board, cells: Iterable[Cell]) -> Clauses:
    """Each cell holds one of the values that `offer_range` gave it."""
    return [(-board.digits[cell][OTHER],) for cell in cells] if board.explaining else []


def places(board: Board, cells: Iterable[Cell]) -> dict[int, list[int]]:
    """For each digit, the literals that put it in one of the cells."""
    found = defaultdict(list)
    for cell in cells:
        for digit, literal in board.digits.get(cell, {}).items():
            if digit > 0:
                found[digit].append(literal)
    return found


def all_differ(board: Board, cells: Iterable[Cell]) -> Clauses:
    return [clause for literals in places(board, cells).values() for clause in board.formula.at_most(literals, 1)]


class FillDigits(Rule):
    """Opens a Latin square's ruleset: the answer is digits, and some may be given."""

    name = "given-digits"
    text = "Fill every cell with a number from 1 to N, where N is the grid's width. Given numbers stay."
    claims = (Kind.NUMBER,)
    layers = (Layer.DIGIT,)

    def __init__(self, unknown_is_gap: bool = False) -> None:
        self._unknown_is_gap = unknown_is_gap

    def check(self, puzzle: Puzzle) -> None:
        require_square(puzzle)
        if puzzle.rows > _MAX_SIDE:
            raise InputError(f"A grid of {puzzle.rows} different numbers is too large. Use at most {_MAX_SIDE}.")
        for clue in puzzle.clues_of(Kind.NUMBER):
            if clue.number is not None and not 1 <= clue.number <= puzzle.rows:
                raise InputError(
                    f"The {clue.number} at {cell_name(clue.cell)} does not fit this grid. Use 1 to {puzzle.rows}."
                )

    def describe(self, puzzle: Puzzle) -> str:
        gaps = " A cell with a ? stays empty." if self._gaps(puzzle) else ""
        return f"Fill every cell with a number from 1 to {puzzle.rows}. Given numbers stay.{gaps}"

    def encode(self, board: Board) -> None:
        puzzle, gaps = board.puzzle, self._gaps(board.puzzle)
        for cell in puzzle.cells:
            offer_range(board, cell, [0] if cell in gaps else range(1, puzzle.rows + 1))
            text = "The ? at {at} stays empty." if cell in gaps else f"{{at}} holds a number from 1 to {puzzle.rows}."
            board.group(text, (cell,), effort=0.2, obvious=True).extend(in_range(board, [cell]))
        for clue in puzzle.clues_of(Kind.NUMBER):
            if clue.number is not None:
                out = board.group("{at} is given as {n}.", (), clue, effort=0.2, obvious=True)
                out.append((board.digits[clue.cell][clue.number],))

    def _gaps(self, puzzle: Puzzle) -> set[Cell]:
        return {clue.cell for clue in puzzle.clues_of(Kind.NUMBER) if self._unknown_is_gap and clue.number is None}


def _is_complete(board: Board, house: House) -> bool:
    """Whether the house has one cell for each digit, and so needs them all."""
    size = len(house.cells)
    return all(size in board.digits[cell] and size + 1 not in board.digits[cell] for cell in house.cells)


def _encode_house(board: Board, house: House) -> None:
    complete = _is_complete(board, house)
    claim = f"Each of 1 to {len(house.cells)} appears once" if complete else "No number repeats"
    out = board.group(f"{claim} in {house.name}.", house.cells, effort=1.5)
    out += all_differ(board, house.cells)
    if complete:
        out += in_range(board, house.cells)
        out += places(board, house.cells).values()


class LinesDiffer(Rule):
    name = "lines-differ"
    text = "No number repeats in a row or a column."

    def encode(self, board: Board) -> None:
        for house in rows_and_columns(board.puzzle):
            _encode_house(board, house)


def _boxes(puzzle: Puzzle) -> Iterator[House]:
    for region in puzzle.regions if puzzle.borders else ():
        rows, cols = map(set, zip(*region, strict=True))
        noun = "box" if len(rows) * len(cols) == len(region) else "region"
        yield House(f"the {noun} at {cell_name(region[0])}", region)


class BoxesDiffer(Rule):
    name = "boxes-differ"
    text = "No number repeats in an outlined box or region."
    reads = (Kind.REGIONS,)
    traits = (Trait.BOXES,)

    def check(self, puzzle: Puzzle) -> None:
        for box in _boxes(puzzle):
            if len(box.cells) > puzzle.rows:
                raise InputError(
                    f"There are {len(box.cells)} cells in {box.name}, and only {puzzle.rows} numbers to fill them. "
                    "Check its borders."
                )

    def encode(self, board: Board) -> None:
        for house in _boxes(board.puzzle):
            _encode_house(board, house)


class DiagonalsDiffer(Rule):
    name = "diagonals-differ"
    text = "No number repeats on either of the two long diagonals."
    traits = (Trait.DIAGONALS,)

    def check(self, puzzle: Puzzle) -> None:
        require_square(puzzle)

    def encode(self, board: Board) -> None:
        last = board.puzzle.rows - 1
        _encode_house(board, House("the diagonal from the top left", [(i, i) for i in range(last + 1)]))
        _encode_house(board, House("the diagonal from the top right", [(i, last - i) for i in range(last + 1)]))


class AntiKnight(Rule):
    name = "anti-knight"
    text = "Two cells a knight's move apart never hold the same number."

    def encode(self, board: Board) -> None:
        for (r, c), digits in board.digits.items():
            reached = [cell for down, across in _KNIGHT_MOVES if (cell := (r + down, c + across)) in board.digits]
            out = board.group("No cell a knight's move from {at} holds the same number as it.", [(r, c), *reached])
            for digit, others in places(board, reached).items():
                out += [(-digits.get(digit, FALSE), -other) for other in others]


class Singles(Lemma):
    """Naked and hidden singles, each as one reason. Without this a hint would list every house that crosses them."""

    name = "singles"
    known_to_solvers = True

    def __init__(self, boxes: bool = False) -> None:
        self._boxes = boxes
        self.premises = (FillDigits.name, LinesDiffer.name) + ((BoxesDiffer.name,) if boxes else ())

    def encode(self, board: Board) -> None:
        puzzle = board.puzzle
        if not board.explaining or puzzle.rows > _MAX_SIDE_FOR_SINGLES:
            return
        boxes = list(_boxes(puzzle)) if self._boxes else []
        houses = [*boxes, *rows_and_columns(puzzle)]
        seen_in = "row, column or box" if boxes else "row or column"
        unseen = {cell: _unseen(board, cell, houses) for cell in puzzle.cells}
        for cell, clauses in unseen.items():
            out = board.group(f"{{at}} cannot hold a number that is already in its {seen_in}.", (cell,), effort=1.2)
            out += [*in_range(board, [cell]), *clauses.values()]
        for house in houses:
            if not _is_complete(board, house):
                continue
            for digit, literals in places(board, house.cells).items():
                text = f"The {digit} of {house.name} must go in a cell that sees no other {digit}."
                out = board.group(text, house.cells, effort=0.7 if house in boxes else 0.9)
                out += [literals, *(unseen[cell][digit] for cell in house.cells if digit in unseen[cell])]


def _unseen(board: Board, cell: Cell, houses: Iterable[House]) -> dict[int, tuple[int, int]]:
    """For each digit, the clause that keeps it out of `cell` if it is elsewhere in one of the cell's houses."""
    peers = {peer for house in houses if cell in house.cells for peer in house.cells} - {cell}
    return {
        digit: (-board.digits[cell].get(digit, FALSE), -board.formula.any_of(literals))
        for digit, literals in places(board, sorted(peers)).items()
    }

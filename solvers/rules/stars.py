"""Star Battle's stars."""

from puzzles.clues import Kind
from puzzles.errors import InputError
from puzzles.grid import cell_name, touching
from puzzles.marks import Layer, Symbol
from puzzles.options import Option, OptionType
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.rule import Rule
from solvers.rules.digits import House, require_square, rows_and_columns


def _quota(puzzle: Puzzle) -> int:
    stars = puzzle.option("stars")
    return stars if isinstance(stars, int) else 1


def _quota_words(puzzle: Puzzle) -> str:
    return "one star" if _quota(puzzle) == 1 else f"{_quota(puzzle)} stars"


def _encode_quota(board: Board, house: House) -> None:
    out = board.group(f"There must be exactly {_quota_words(board.puzzle)} in {house.name}.", house.cells, obvious=True)
    out += board.formula.exactly([board.symbols[cell][Symbol.STAR] for cell in house.cells], _quota(board.puzzle))


class StarsPerLine(Rule):
    """Opens the ruleset: the answer is stars."""

    name = "line-stars"
    text = "Put stars in some cells, so that every row and every column holds the given number of them."
    layers = (Layer.MARK,)
    symbols = (Symbol.STAR,)
    options = (Option("stars", OptionType.COUNT, "How many stars each row, column and region holds.", 1),)

    def check(self, puzzle: Puzzle) -> None:
        require_square(puzzle)
        # The stars of two adjacent rows need a column each, with a free column between any two.
        most = max((puzzle.cols + 1) // 4, 1)
        if not 1 <= _quota(puzzle) <= most:
            raise InputError(
                f"A grid {puzzle.cols} cells wide cannot have {_quota_words(puzzle)} in each row. "
                f"Set the option stars to at least 1 and at most {most}."
            )

    def describe(self, puzzle: Puzzle) -> str:
        return f"Put stars in some cells, so that every row and every column holds exactly {_quota_words(puzzle)}."

    def encode(self, board: Board) -> None:
        board.offer_symbols(board.puzzle.cells)
        for house in rows_and_columns(board.puzzle):
            _encode_quota(board, house)


class StarsPerRegion(Rule):
    """A grid with no borders has only its rows and columns."""

    name = "region-stars"
    text = "So does every region."
    reads = (Kind.REGIONS,)

    def check(self, puzzle: Puzzle) -> None:
        if puzzle.borders and len(puzzle.regions) != puzzle.rows:
            raise InputError(
                f"The grid has {puzzle.rows} rows, so it needs as many regions, and it has {len(puzzle.regions)}. "
                "Check the borders."
            )

    def describe(self, puzzle: Puzzle) -> str:
        gaps = " Cells in no region stay empty." if puzzle.regionless else ""
        return self.text + gaps if puzzle.borders else ""

    def encode(self, board: Board) -> None:
        puzzle = board.puzzle
        for region in puzzle.regions if puzzle.borders else ():
            _encode_quota(board, House(f"the region at {cell_name(region[0])}", region))
        for cell in sorted(puzzle.regionless):
            out = board.group("{at} is in no region, so it has no star.", (cell,), effort=0.2, obvious=True)
            out.append((board.symbols[cell][0],))


class StarsApart(Rule):
    name = "stars-apart"
    text = "No two stars touch, even at a corner."

    def encode(self, board: Board) -> None:
        for cell, symbols in board.symbols.items():
            around = [other for other in touching(cell) if other in board.symbols]
            out = board.group("A star at {at} empties the cells round it.", [cell, *around], effort=0.4, obvious=True)
            out += [(-symbols[Symbol.STAR], -board.symbols[other][Symbol.STAR]) for other in around]

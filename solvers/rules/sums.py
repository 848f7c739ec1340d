"""Kakuro's runs of digits, and their sums."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from puzzles.clues import Clue, Kind
from puzzles.errors import InputError
from puzzles.grid import Cell, cell_name, step
from puzzles.marks import Layer
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import Clauses
from solvers.engine.rule import Rule
from solvers.engine.wording import listed
from solvers.rules.digits import all_differ, in_range, offer_range, places
from solvers.rules.walls import white_runs

_DIGITS = range(1, 10)
_WAYS = {"s": "down", "e": "across"}
_MAX_SETS_LISTED = 3


def _blocks(puzzle: Puzzle) -> set[Cell]:
    return {clue.cell for clue in puzzle.clues_of(Kind.SHADED, Kind.SUMS)}


class FillWhiteCells(Rule):
    name = "white-digits"
    text = "Fill every white cell with a digit from 1 to 9."
    claims = (Kind.SHADED,)
    layers = (Layer.DIGIT,)

    def encode(self, board: Board) -> None:
        blocks = _blocks(board.puzzle)
        for cell in board.puzzle.cells:
            offer_range(board, cell, [0] if cell in blocks else _DIGITS)
            text = "The block at {at} holds no digit." if cell in blocks else "{at} holds a digit from 1 to 9."
            board.group(text, (cell,), effort=0.2, obvious=True).extend(in_range(board, [cell]))


class RunsDiffer(Rule):
    name = "runs-differ"
    text = "No digit repeats in a run of white cells, across or down."

    def check(self, puzzle: Puzzle) -> None:
        for *_, cells in white_runs(puzzle, _blocks(puzzle)):
            if len(cells) > len(_DIGITS):
                raise InputError(
                    f"The run from {cell_name(cells[0])} to {cell_name(cells[-1])} has {len(cells)} cells, "
                    f"and there are only {len(_DIGITS)} digits. Split it with a block."
                )

    def encode(self, board: Board) -> None:
        for *_, cells in white_runs(board.puzzle, _blocks(board.puzzle)):
            if len(cells) > 1:
                board.group("No digit repeats in the run from {at} to {last}.", cells).extend(all_differ(board, cells))


class RunSums(Rule):
    name = "run-sum"
    text = (
        "A number in the upper right of a block is the sum of the run to its right, "
        "and one in the lower left is the sum of the run below."
    )
    claims = (Kind.SUMS, Kind.OUTSIDE)

    def check(self, puzzle: Puzzle) -> None:
        blocks = _blocks(puzzle)
        for clue, direction, total in _sums(puzzle):
            where = f"The sum {total} at {puzzle.place_name(clue.cell)}"
            if direction not in _WAYS:
                raise InputError(f"{where} comes after its run. Put it above the run, or to its left.")
            if (first := step(clue.cell, direction)) in blocks or first not in puzzle:
                raise InputError(
                    f"{where} reads {_WAYS[direction]}, where there is no white cell. "
                    "Remove it, or check that the sums are in the order down, across."
                )

    def encode(self, board: Board) -> None:
        puzzle = board.puzzle
        runs = {(head, direction): cells for head, direction, cells in white_runs(puzzle, _blocks(puzzle))}
        for clue, direction, total in _sums(puzzle):
            cells = runs[clue.cell, direction]
            sets = _digit_sets(len(cells), total)
            text = f"The {total} {_WAYS[direction]} from {{at}} {_made_of(len(cells), sets)}."
            out = board.group(text, cells, clue, effort=min(0.6 + 0.2 * len(sets), 2))
            out += _holds_one_set(board, cells, sets)


def _sums(puzzle: Puzzle) -> Iterator[tuple[Clue, str, int]]:
    """Each sum, with the direction in which its run lies."""
    for clue in puzzle.clues_of(*RunSums.claims):
        directions = "se" if clue.kind is Kind.SUMS else puzzle.inward(clue.cell)
        for direction, total in zip(directions, clue.values, strict=True):
            if isinstance(total, int) and total:
                yield clue, direction, total


@cache
def _digit_sets(count: int, total: int) -> list[tuple[int, ...]]:
    return [digits for digits in combinations(_DIGITS, count) if sum(digits) == total]


def _made_of(count: int, sets: list[tuple[int, ...]]) -> str:
    if count == 1:
        return "is a single digit"
    if not 0 < len(sets) <= _MAX_SETS_LISTED:
        return f"is the sum of {count} different digits"
    return f"is {listed(('+'.join(map(str, digits)) for digits in sets), 'or')}, in some order"


def _holds_one_set(board: Board, cells: list[Cell], sets: list[tuple[int, ...]]) -> Clauses:
    chosen = dict(zip(sets, board.formula.news(len(sets)), strict=True))
    out: Clauses = [list(chosen.values()), *in_range(board, cells)]
    for digit, literals in places(board, cells).items():
        used = board.formula.any_of(literals)
        out += [(-choice, used if digit in digits else -used) for digits, choice in chosen.items()]
        out.append([-used, *(choice for digits, choice in chosen.items() if digit in digits)])
    # A set has one digit for each cell, so none can repeat; but the solver would be slow to see that.
    return out if board.relies_on(RunsDiffer.name) else out + all_differ(board, cells)

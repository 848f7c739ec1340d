"""A Sudoku, or its answer, typed as 81 characters."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from puzzles.clue_types import NUMBER
from puzzles.errors import OtherPuzzleError
from puzzles.formats.source import Header, Reading
from puzzles.formats.text import unwrap
from puzzles.genre import Genre
from puzzles.grid import Cell
from puzzles.marks import Layer, Marks, Spot
from puzzles.options import OptionValue
from puzzles.puzzle import Puzzle
from puzzles.tidy import tidy

_SIDE = 9
_LONGEST = 2000
_SEPARATORS = r"""[\s,;|/+=`"'\[\]\u2500-\u257f\ufeff-]"""


@dataclass(frozen=True)
class SudokuGrid:
    digits: Mapping[Cell, int]
    header = Header(rows=_SIDE, cols=_SIDE, rules=("sudoku",), rules_stated=True)

    def read_puzzle(self, genre: Genre, options: Mapping[str, OptionValue]) -> Reading:
        clues = tuple(NUMBER.at(cell, digit) for cell, digit in self.digits.items())
        return Reading(tidy(Puzzle(genre, _SIDE, _SIDE, clues, options=options)))

    def read_drawing(self, puzzle: Puzzle) -> Marks:
        if (puzzle.rows, puzzle.cols) != (_SIDE, _SIDE) or Layer.DIGIT not in puzzle.genre.layers:
            raise OtherPuzzleError("That is a 9x9 grid of digits, and this puzzle's answer is not.")
        # Typed digits do not say which are givens, so a few that differ are slips and not another puzzle.
        givens = puzzle.clues_of(NUMBER)
        changed = sum(self.digits.get(clue.cell, clue.number) != clue.number for clue in givens)
        if changed * 2 > len(givens):
            raise OtherPuzzleError("Those digits do not match this puzzle's givens. Type its grid row by row.")
        return {Spot(Layer.DIGIT, *cell): digit for cell, digit in self.digits.items()}


def is_sudoku_grid(text: str) -> bool:
    return len(text) <= _LONGEST and bool(re.fullmatch(r"[0-9._*]{81}", _characters(text)))


def open_sudoku_grid(text: str) -> SudokuGrid:
    return SudokuGrid({divmod(i, _SIDE): int(char) for i, char in enumerate(_characters(text)) if char in "123456789"})


def _characters(text: str) -> str:
    return re.sub(_SEPARATORS, "", unicodedata.normalize("NFKC", unwrap(text)))

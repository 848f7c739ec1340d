"""Variant Sudoku as f-puzzles and SudokuPad pass it round."""

from puzzles.formats.sudokupad.address import find_pad_link, may_hold_solution
from puzzles.formats.sudokupad.source import FpuzzlesLink, open_pad_link

__all__ = ["FpuzzlesLink", "find_pad_link", "may_hold_solution", "open_pad_link"]

"""The puzzle file: the typed form of a puzzle, and the form in which one is stored."""

from puzzles.formats.puzzle_file.reader import is_puzzle_file, open_puzzle_file
from puzzles.formats.puzzle_file.writer import write_puzzle_file

__all__ = ["is_puzzle_file", "open_puzzle_file", "write_puzzle_file"]

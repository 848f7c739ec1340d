"""Proves, checks, hints and draws pencil puzzles. docs/library.md has an example.

Input that is refused raises `InputError`, whose message names the cause and the fix.
"""

from gridproof.library import Breach, Check, Hint, Proof, Puzzle, check, hint, load, prove, render
from puzzles.errors import InputError

__all__ = ["Breach", "Check", "Hint", "InputError", "Proof", "Puzzle", "check", "hint", "load", "prove", "render"]

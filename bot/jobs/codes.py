"""A puzzle's code: worked out by a recipe, or as its setter typed it."""

from dataclasses import dataclass

from puzzles import codes
from puzzles.errors import InputError
from puzzles.formats.opening import is_source
from puzzles.marks import Marks
from puzzles.puzzle import Puzzle
from solvers.proof import letter_values, settled


@dataclass(frozen=True)
class Derived:
    recipe: codes.Recipe
    code: str
    form: codes.CodeForm
    instructions: str
    warning: str | None  # if a recipe that was given is easy to guess


def derive(puzzle: Puzzle, solution: Marks, recipe_text: str | None, *, proved: bool) -> Derived:
    """With no recipe, one is chosen. Only a proved puzzle has rules to tell what its clues settle at sight."""
    known, letters = (settled(puzzle), letter_values(puzzle, solution)) if proved else ({}, {})
    recipe = codes.parse_recipe(recipe_text, puzzle) if recipe_text else codes.choose_recipe(puzzle, solution, known)
    return Derived(
        recipe,
        codes.derive_code(recipe, puzzle, solution, letters),
        codes.code_form(recipe, puzzle),
        codes.instructions(recipe, puzzle),
        codes.guess_warning(recipe, puzzle, solution, known) if recipe_text else None,
    )


def literal_codes(typed: str) -> tuple[str, ...]:
    """A code, and its alternates after `|`. Each is one that a solver can send."""
    found = tuple(filter(None, map(str.strip, typed.split("|")))) or (typed,)
    for code in found:
        codes.CodeForm().read(code)
        if is_source(code):
            raise InputError("That code looks like a link or a file, so it would be read as a drawing. Choose another.")
    return found

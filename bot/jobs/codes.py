"""A puzzle's code: worked out by a recipe, or as its setter typed it."""

from dataclasses import dataclass

from puzzles import codes
from puzzles.errors import InputError
from puzzles.formats.opening import is_source
from puzzles.formats.penpa import Key
from puzzles.marks import Marks
from puzzles.puzzle import Puzzle
from solvers.proof import letter_values, settled


@dataclass(frozen=True)
class Derived:
    recipe: codes.Recipe
    code: str
    form: codes.CodeForm
    instructions: str
    warning: str | None  # if the code is easy to guess
    marked: tuple[frozenset[int], frozenset[int]]  # the rows and the columns that it reads


def derive(puzzle: Puzzle, solution: Marks, recipe_text: str | None, *, proved: bool) -> Derived:
    """With no recipe, one is chosen. Only a proved puzzle has rules to tell what its clues settle at sight."""
    known, letters = (settled(puzzle), letter_values(puzzle, solution)) if proved else ({}, {})
    recipe = codes.parse_recipe(recipe_text, puzzle) if recipe_text else codes.choose_recipe(puzzle, solution, known)
    warning = codes.guess_warning(recipe, puzzle, solution, known, chosen=not recipe_text)
    return _derived(recipe, puzzle, codes.derive_code(recipe, puzzle, solution, letters), warning)


def has_code(key: Key) -> bool:
    answer = key.answer()
    return answer is not None and bool(codes.keyed_kinds(answer))


def derive_keyed(key: Key, recipe_text: str | None) -> Derived:
    if (answer := key.answer()) is None:
        raise InputError("A recipe needs a square board. Give this puzzle a literal code instead.")
    puzzle, solution, kinds = answer.puzzle, answer.solution, codes.keyed_kinds(answer)
    if recipe_text:
        recipe = codes.parse_recipe(recipe_text, puzzle, kinds)
    else:
        recipe = codes.choose_recipe(puzzle, solution, {}, kinds)
    warning = codes.guess_warning(recipe, puzzle, solution, {}, chosen=not recipe_text)
    return _derived(recipe, puzzle, codes.derive_code(recipe, puzzle, solution), warning)


def _derived(recipe: codes.Recipe, puzzle: Puzzle, code: str, warning: str | None) -> Derived:
    form, instructions = codes.code_form(recipe, puzzle), codes.instructions(recipe, puzzle)
    return Derived(recipe, code, form, instructions, warning, codes.marked_lines(recipe, puzzle))


def literal_codes(typed: str) -> tuple[str, ...]:
    """A code, and its alternates after `|`. Each is one that a solver can send."""
    found = tuple(filter(None, map(str.strip, typed.split("|")))) or (typed,)
    for code in found:
        codes.CodeForm().read(code)
        if is_source(code):
            raise InputError("That code looks like a link or a file, so it would be read as a drawing. Choose another.")
    return found

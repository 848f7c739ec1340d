"""Solution codes: short texts that a recipe reads off the finished grid."""

from puzzles.codes.accepting import AcceptedCodes
from puzzles.codes.form import CodeForm, MalformedCodeError
from puzzles.codes.guessing import choose_recipe, guess_warning
from puzzles.codes.keyed_kinds import keyed_kinds
from puzzles.codes.parsing import parse_recipe
from puzzles.codes.recipe import Recipe, code_form, derive_code, instructions, marked_lines

__all__ = [
    "AcceptedCodes",
    "CodeForm",
    "MalformedCodeError",
    "Recipe",
    "choose_recipe",
    "code_form",
    "derive_code",
    "guess_warning",
    "instructions",
    "keyed_kinds",
    "marked_lines",
    "parse_recipe",
]

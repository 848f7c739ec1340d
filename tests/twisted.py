"""A Slitherlink that has one solution only with its twist."""

from dataclasses import replace
from functools import cache

from puzzles.formats.opening import open_source
from puzzles.formats.penpa import write_penpa
from puzzles.formats.penpa.pack import marked_link
from solvers.loading import load
from solvers.proof import prove

SENTENCE = "The inside has no 2x2 room."
TWIST = f'no 2x2 is all inside "{SENTENCE}"'
PLAIN = '''rules = "slitherlink"
grid = """
. 2 2 . .
3 . . . 3
2 . . . 2
. . 3 3 .
"""
'''
TWISTED = f"{PLAIN}twists = '''\n{TWIST}\n'''\n"


@cache
def solved():
    puzzle = load(TWISTED).puzzle
    return puzzle, prove(puzzle).solution


def drawn_link(title, rules="", text=PLAIN, twists=None):
    """As its setter would draw it, with the twisted puzzle's answer and without our marker."""
    sheet = open_source(write_penpa(load(text, twists=twists).puzzle, solved()[1])).sheet
    return marked_link(replace(sheet, title=title, rules=rules, tags=(), genre_name=""))

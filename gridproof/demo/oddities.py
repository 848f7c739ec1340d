"""The demo's puzzles that are not samples: those that are still open, and two that are not posted."""

from puzzles.formats.penpa import write_penpa
from puzzles.marks import from_layers
from solvers.loading import load

TODAY = "https://puzz.link/p?mashu/6/6/0310i0031420"
TIMED = "https://puzz.link/p?yajilin/7/6/k41b42f42t"
DRAFT = "https://puzz.link/p?mashu/6/5/3900693009"
TO_UPLOAD = "https://puzz.link/p?mashu/6/5/029a600036"
RULE_TO_ADD = "each column has at most 4 turns"

TWISTED_GENRE, TWISTED_TITLE = "Corridors", "Mind Your Elbows"
TWIST = 'no 2x2 is all inside  "The inside of the loop has no 2x2 block of cells."'
TWISTED = '''
grid = """
. . . 3 2 3 .
2 2 . . . . .
3 . 3 . . . 2
3 . . . 3 . 0
. . . . . 2 2
. 2 2 2 . . .
"""
'''

KEYED_RULES = "Put 1 to 6 once in each row, column and box. Equal digits never touch, even at a corner."
_KEYED = '''
rules = "sudoku"
title = "Keep Your Distance"
grid = """
. 6 . 5 . .
. 1 . . . 2
6 . . . 3 .
. . 5 4 . .
. . . . . .
. 5 . . . .
"""
'''
_KEY = ("264513", "513642", "642135", "135426", "426351", "351264")

CODE_ONLY_RULES = "Write each of 1 to 16 once, so that every row, every column and both diagonals add up to 34."
CODE_ONLY_INSTRUCTIONS = "Give the two middle numbers of the bottom row, as one year."
CODE_ONLY_CODE = "1514"
CODE_ONLY = '''
rules = "fillomino"
title = "Melencolia"
grid = """
16 3 .  13
.  . 11 .
9  . 7  .
4  . .  .
"""
'''


def keyed_link() -> str:
    """As its setter would share it, with Penpa's answer check."""
    puzzle = load(_KEYED).puzzle
    key = from_layers({"digit": [list(map(int, row)) for row in _KEY]}, puzzle.rows, puzzle.cols)
    return write_penpa(puzzle, check=key)

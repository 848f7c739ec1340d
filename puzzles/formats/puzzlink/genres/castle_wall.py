"""Castle Wall on puzz.link."""

import re
from itertools import product

from puzzles.clues import UNKNOWN, Value
from puzzles.formats.puzzlink import blocks
from puzzles.formats.puzzlink.blocks import cells
from puzzles.formats.puzzlink.board import (
    ARROW_DIRECTIONS,
    Face,
)
from puzzles.formats.puzzlink.codecs import (
    HEX,
    Table,
    Wide,
    one_each,
    skips,
)
from puzzles.formats.puzzlink.layout import Layout
from puzzles.formats.puzzlink.parts import CluePart
from puzzles.formats.puzzlink.tokens import (
    VALUE_PATTERN,
    Meaning,
    read_value,
)

_WALLS = ("GREY_WALL", "WHITE_WALL", "BLACK_WALL")


def _wall(colour: int, direction: str, value: Value) -> Face:
    """A ? with no arrow is how the site writes a bare wall."""
    return Face(_WALLS[colour], (value,) if direction or value != UNKNOWN else (), direction)


def _table() -> Table:
    table, wide = skips("a"), []
    for colour, (code, direction) in product(range(len(_WALLS)), enumerate(ARROW_DIRECTIONS)):
        faces = (_wall(colour, direction, value) for value in (*range(16), UNKNOWN))
        table |= one_each((f"{colour}{code}{char}" for char in HEX + "."), faces)
        like = _wall(colour, direction, 0)
        wide += [Wide(f"{colour}{code + 5}", 2, like), Wide(f"{colour}-{code}", 3, like)]
    return Table(table, wide)


def _saved_cell(token: str) -> Meaning | None:
    """Its direction, number and colour. The colour has 4 added once the solver ticks the clue off."""
    if not (found := re.fullmatch(f"([0-4]),(-1|{VALUE_PATTERN}),([0-24-6])", token)):
        return None
    if found[2] == "-1":
        return Meaning()
    return Meaning((_wall(int(found[3]) % 4, ARROW_DIRECTIONS[int(found[1])], read_value(found[2])),))


LAYOUT = Layout("castle-wall", "castle", [CluePart(_table())], [cells(_saved_cell), blocks.LINES])

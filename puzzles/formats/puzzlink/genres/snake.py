"""Snake on puzz.link."""

import re

from puzzles.formats.puzzlink import codecs, parts, tokens
from puzzles.formats.puzzlink.blocks import cells
from puzzles.formats.puzzlink.board import (
    BLACK,
    WHITE,
    SiteBoard,
)
from puzzles.formats.puzzlink.layout import Layout
from puzzles.formats.puzzlink.parts import CluePart
from puzzles.formats.puzzlink.tokens import (
    Meaning,
)
from puzzles.marks import Layer


def _saved_cell(token: str) -> Meaning | None:
    if not re.fullmatch("[0-24-689]|10", token):
        return None
    state, circle = divmod(int(token), 4)
    return Meaning(((), (WHITE,), (BLACK,))[circle], (None, (Layer.SHADE, 1), (Layer.SHADE, 0))[state])


LAYOUT = Layout(
    "snake",
    "snake",
    [parts.CIRCLES, CluePart(codecs.OUTSIDE_NUMBERS, SiteBoard.top_and_left)],
    [cells(_saved_cell, tokens.OUTSIDE)],
)

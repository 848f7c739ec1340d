"""Isowatari on puzz.link."""

import re

from puzzles.formats.puzzlink import blocks, parts, tokens
from puzzles.formats.puzzlink.blocks import FileLines
from puzzles.formats.puzzlink.board import Face, SiteBoard
from puzzles.formats.puzzlink.codecs import Cursor, bits
from puzzles.formats.puzzlink.layout import Layout
from puzzles.formats.puzzlink.parts import CluePart, IfAny
from puzzles.formats.puzzlink.tokens import clue_table, either

_HOLE = Face("HOLE")
_SAVED_CLUES = either(tokens.CIRCLES, clue_table({"*": _HOLE}))


class _Size:
    def read(self, cursor: Cursor, board: SiteBoard) -> None:
        size = re.match(r"([0-9]{1,3})(?:/|$)", cursor.rest)
        if not size:
            raise cursor.error()
        board.options["size"] = int(size[1])
        cursor.position += size.end()

    def write(self, board: SiteBoard) -> str:
        return f"{board.options.get('size', '')}/"


def _saved_size(lines: FileLines, board: SiteBoard) -> None:
    if (size := lines.count()) is not None:
        board.options["size"] = size


LAYOUT = Layout(
    "isowatari",
    "isowatari",
    [_Size(), parts.CIRCLES, IfAny(CluePart(bits(_HOLE)))],
    [_saved_size, blocks.cells(_SAVED_CLUES), blocks.cells(tokens.ignored), blocks.cells(tokens.ignored), blocks.SHADE],
)

"""Star Battle on puzz.link."""

import re

from puzzles.formats.puzzlink import parts, tokens
from puzzles.formats.puzzlink.blocks import FileLines, cells, rooms
from puzzles.formats.puzzlink.board import (
    SiteBoard,
)
from puzzles.formats.puzzlink.codecs import (
    Cursor,
)
from puzzles.formats.puzzlink.layout import Layout


class _StarCount:
    def read(self, cursor: Cursor, board: SiteBoard) -> None:
        count = re.match(r"([0-9]{1,3})(?:/|$)", cursor.rest)
        if not count:
            raise cursor.error()
        board.options["stars"] = int(count[1])
        cursor.position += count.end()

    def write(self, board: SiteBoard) -> str:
        return f"{board.options.get('stars', '')}/"


def _saved_star_count(lines: FileLines, board: SiteBoard) -> None:
    if (count := lines.count()) is not None:
        board.options["stars"] = count


LAYOUT = Layout(
    "star-battle", "starbattle", [_StarCount(), parts.BORDERS], [_saved_star_count, rooms, cells(tokens.STARS)]
)

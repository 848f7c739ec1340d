"""Uso-tatami on puzz.link."""

from puzzles.formats.puzzlink import blocks, parts
from puzzles.formats.puzzlink.board import SiteBoard
from puzzles.formats.puzzlink.codecs import Cursor, UnwritableError
from puzzles.formats.puzzlink.common_layouts import DECIMALS
from puzzles.formats.puzzlink.layout import Layout


class _Numbers:
    """Decimal digits; or, if some number is over 9, a dash and then the usual encoding."""

    def read(self, cursor: Cursor, board: SiteBoard) -> None:
        is_large = cursor.rest.startswith("-")
        cursor.position += is_large
        (parts.NUMBERS if is_large else DECIMALS).read(cursor, board)

    def write(self, board: SiteBoard) -> str:
        try:
            return DECIMALS.write(board)
        except UnwritableError:
            return "-" + parts.NUMBERS.write(board)


LAYOUT = Layout("uso-tatami", "usotatami", [_Numbers()], [blocks.NUMBERS, blocks.EDGES])

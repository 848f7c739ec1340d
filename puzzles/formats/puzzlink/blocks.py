"""The blocks of a saved file. Each reads its lines onto the board."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from puzzles.errors import InputError, quote
from puzzles.formats.puzzlink import tokens
from puzzles.formats.puzzlink.board import SiteBoard
from puzzles.formats.puzzlink.tokens import TokenReader
from puzzles.grid import Cell, pair
from puzzles.marks import Layer, Spot


@dataclass
class FileLines:
    """The lines still to read, less the blank ones."""

    left: deque[str]
    version: int  # 1 for pzprv3.1
    ran_out: bool = False

    def count(self) -> int | None:
        if not self.left:
            return None
        line = self.left.popleft()
        if not re.fullmatch(r"[0-9]{1,9}", line):
            raise damaged(f"{quote(line)} stands where a number belongs")
        return int(line)

    def grid(self, rows: range, cols: range) -> Iterator[tuple[Cell, str]]:
        for r in rows if cols else ():
            if not self.left:
                self.ran_out = True
                return
            line = self.left.popleft()
            tokens = line.split()
            if len(tokens) != len(cols):
                raise damaged(f"the row {quote(line)} should have {len(cols)} entries")
            yield from (((r, c), token) for c, token in zip(cols, tokens, strict=True))


Block = Callable[[FileLines, SiteBoard], None]


def damaged(what: str) -> InputError:
    return InputError(f"That puzz.link board is damaged or cut off: {what}. Save it as a file again, and attach that.")


def cells(inside: TokenReader, rim: TokenReader | None = None, *, all_round: bool = False) -> Block:
    """A token for each cell. With `rim` there is one more row and column at the top and left, or all round."""

    def read(lines: FileLines, board: SiteBoard) -> None:
        first, extra = -1 if rim else 0, int(all_round)
        for (r, c), token in lines.grid(range(first, board.rows + extra), range(first, board.cols + extra)):
            within = (0 <= r < board.rows) + (0 <= c < board.cols)
            if within and token != ".":
                read_token(board, (r, c), token, rim if rim and within == 1 else inside)

    return read


def read_token(board: SiteBoard, cell: Cell, token: str, reader: TokenReader) -> None:
    meaning = reader(token)
    if meaning is None:
        raise damaged(f"{quote(token)} has no meaning in this genre")
    board.clues += [(cell, face) for face in meaning.faces]
    if meaning.mark:
        layer, value = meaning.mark
        board.marks[Spot(layer, *cell)] = value


def rooms(lines: FileLines, board: SiteBoard) -> None:
    lines.count()
    room = dict(lines.grid(range(board.rows), range(board.cols)))
    board.borders.update((a, b) for a, b in board.upright_sides() + board.level_sides() if room.get(a) != room.get(b))


def _sides(
    layers: tuple[Layer, Layer], values: Mapping[str, int], given: tuple[str, ...] = (), *, frame: bool = False
) -> Block:
    """Two grids of the sides between cells: the upright ones, then the level ones."""

    def read(lines: FileLines, board: SiteBoard) -> None:
        for layer in layers:
            height, width = layer.size(board.rows, board.cols)
            rows, cols = range(height), range(width)
            if not frame:
                rows, cols = rows[1:-1] if height > board.rows else rows, cols[1:-1] if width > board.cols else cols
            for cell, token in lines.grid(rows, cols):
                spot = Spot(layer, *cell)
                if token in given:
                    board.borders.add(pair(*spot.cells))
                elif token in values:
                    board.marks[spot] = values[token]
                elif token != "0":
                    raise damaged(f"{quote(token)} is not a line or a border")

    return read


def by_version(*blocks: Block | None) -> Block:
    """A block for each layout version from plain 3 on. The last serves for all later ones."""

    def read(lines: FileLines, board: SiteBoard) -> None:
        if block := blocks[min(lines.version, len(blocks) - 1)]:
            block(lines, board)

    return read


_STROKES = {"1": 1, "2": 1, "-1": 0}
_EDGE_LAYERS = (Layer.EDGE_V, Layer.EDGE_H)

LINES = _sides((Layer.LINE_H, Layer.LINE_V), _STROKES)
DOUBLE_LINES = _sides((Layer.LINE_H, Layer.LINE_V), _STROKES | {"2": 2})
EDGES = _sides(_EDGE_LAYERS, _STROKES, given=("x", "-x"))
EDGES_AND_FRAME = _sides(_EDGE_LAYERS, _STROKES, frame=True)
WALLS = _sides(_EDGE_LAYERS, {}, given=("1",))
ROOMS_OR_WALLS = by_version(rooms, WALLS)
NUMBERS = cells(tokens.NUMBERS)
SHADE = cells(tokens.SHADE)
NUMBERS_AND_SHADE = cells(tokens.either(tokens.SHADE, tokens.NUMBERS))
DIGITS = cells(tokens.digit)

"""Links to the sites that came before puzz.link, which it still opens: Kanpen and two Java applets."""

import re
from collections import deque
from collections.abc import Iterable
from itertools import product
from urllib.parse import unquote

from puzzles.clues import UNKNOWN, Kind
from puzzles.errors import InputError, quote
from puzzles.formats.puzzlink import tokens
from puzzles.formats.puzzlink.blocks import Block, Lines, cells, rooms
from puzzles.formats.puzzlink.board import Board, Face, number, pointer
from puzzles.formats.puzzlink.layouts import BY_ID, Layout
from puzzles.formats.puzzlink.sources import BoardSource, UnknownGenre
from puzzles.formats.puzzlink.tokens import Meaning, either
from puzzles.formats.puzzlink.url import open_puzzlink
from puzzles.formats.source import Source
from puzzles.grid import Cell
from puzzles.limits import check_size

_DATA = r"(?P<data>(?:[\w./+=@$%-]|\\(?=[_.-])|\r?\n(?=[\w.-]*/))*+)"
_SITES = [
    re.compile(pattern + _DATA, re.IGNORECASE | re.ASCII)
    for pattern in (
        r"(?:kanpen\.net|pencil\\?_applet)/(?:\w{1,40}/)?(?P<id>\w{1,40})\.html\?(?P<form>problem|pzpr|heyawake)=",
        r"geocities(?:\.co)?\.jp/(?P<form>(?P<id>heyawake))/[\w.]{0,40}\?problem=",
        r"indi\.s58\.xrea\.com/(?P<id>\w{1,40})/(?P<form>s[ac])/[\w.]{0,40}\?",
    )
]
_ROOM = re.compile(r"(?:([0-9]{1,4})in)?([0-9]{1,4})x([0-9]{1,4})")
_ARROW_DIRECTIONS = "nwse"

OldLink = re.Match[str]


def find_old_link(text: str) -> OldLink | None:
    return next(filter(None, (site.search(text) for site in _SITES)), None)


def open_old_link(link: OldLink) -> Source:
    name, form = link["id"].lower(), link["form"].lower()
    data = re.sub(r"[\\\r\n]", "", link["data"])
    if form == "pzpr":
        return open_puzzlink([f"{name}/{data}"])
    if form in ("sa", "sc"):
        flags, _, rest = data.partition("/")
        # The applet's LITS had the old body unless it was flagged, which is the other way round from today.
        return open_puzzlink([f"{name}/{'d/' if name == 'lits' and 'c' not in flags else ''}{rest}"])
    layout = BY_ID.get(name)
    if layout is None or layout.ruleset not in _KANPEN_BLOCKS:
        return UnknownGenre(name)
    rows = deque(row for row in unquote(data).replace("_", " ").split("/") if row.strip())
    board = _heyawake_applet(rows) if form == "heyawake" else _kanpen(layout, Lines(rows, version=0))
    return BoardSource(layout, board, can_hold_marks=False)


def _damaged(what: str) -> InputError:
    return InputError(f"That link is damaged or cut off: {what}. Copy the whole link, or attach it as a file.")


def _kanpen(layout: Layout, lines: Lines) -> Board:
    """Its height comes first, and a Kakuro's size counts the top row and left column of blocks."""
    block = _KANPEN_BLOCKS[layout.ruleset]
    rim = int(block is _kakuro_blocks)
    rows = (lines.count() or 0) - rim
    cols = rows if layout.one_size else (lines.count() or 0) - rim
    check_size(rows, cols)
    board = Board(rows, cols)
    block(lines, board)
    if lines.ran_out:
        board.unread.append("The link ends early, so its last places were read as empty. Check that it is whole.")
    if extra := "/".join(lines.left).strip(". "):
        board.unread.append(f"The link goes on after the grid is full. Its end, {quote(extra)}, was not read.")
    return board


def _numbers(line: str, fewest: int, most: int) -> list[int]:
    items = line.split()
    if not fewest <= len(items) <= most or not all(re.fullmatch("-?[0-9]{1,4}", item) for item in items):
        raise _damaged(f"{quote(line)} should be {fewest} numbers")
    return list(map(int, items))


def _kakuro_blocks(lines: Lines, board: Board) -> None:
    """A line for each block: its row and column, then its sums across and down."""
    while lines.left and lines.left[0].strip(". "):
        row, col, across, down = _numbers(lines.left.popleft(), 4, 4)
        cell, sums = (row - 1, col - 1), (max(down, 0), max(across, 0))
        if row and col:
            board.clues.append((cell, Face(Kind.SUMS, sums)))
        elif (row or col) and (total := sums[bool(row)]):
            board.clues.append((cell, Face(Kind.OUTSIDE, (total,))))


def _rectangles(lines: Lines, board: Board) -> None:
    """A line for each room: its top, left, bottom and right, then any number."""
    room_of: dict[Cell, int] = {}
    for _ in range(min(lines.count() or 0, len(lines.left))):
        top, left, bottom, right, *count = _numbers(lines.left.popleft(), 4, 5)
        _add_room(board, room_of, range(top, bottom + 1), range(left, right + 1), count)
    _close_rooms(board, room_of)


def _heyawake_applet(items: deque[str]) -> Board:
    """Its size, then each room's number and size, as in `2in3x4`, at the first cell that is still free."""
    found = [_ROOM.fullmatch(item.strip(". ")) for item in items if item.strip(". ")]
    sizes = [(room[1], int(room[3]), int(room[2])) for room in found if room]
    if not sizes or len(sizes) < len(found):
        raise _damaged("its rooms cannot be read")
    check_size(*sizes[0][1:])
    board = Board(*sizes[0][1:])
    room_of: dict[Cell, int] = {}
    free = (cell for cell in board.cells() if cell not in room_of)
    for count, height, width in sizes[1:]:
        top, left = next(free, (board.rows, 0))
        _add_room(board, room_of, range(top, top + height), range(left, left + width), [int(count)] if count else [])
    _close_rooms(board, room_of)
    return board


def _add_room(board: Board, room_of: dict[Cell, int], rows: range, cols: range, counts: Iterable[int]) -> None:
    fits = 0 <= rows.start < rows.stop <= board.rows and 0 <= cols.start < cols.stop <= board.cols
    if not fits or not room_of.keys().isdisjoint(product(rows, cols)):
        raise _damaged("a room overlaps another or leaves the grid")
    room_of |= dict.fromkeys(product(rows, cols), len(room_of))
    board.clues += [((rows.start, cols.start), number(count)) for count in counts if count >= 0]


def _close_rooms(board: Board, room_of: dict[Cell, int]) -> None:
    if len(room_of) < board.rows * board.cols:
        raise _damaged("its rooms do not fill the grid")
    board.borders.update((a, b) for a, b in board.upright_sides() + board.level_sides() if room_of[a] != room_of[b])


def _arrow(token: str) -> Meaning | None:
    """The direction times 16, plus the number."""
    if not re.fullmatch("-4|[0-5]?[0-9]|6[0-3]", token):
        return None
    direction, count = divmod(int(token), 16)
    return Meaning((number(UNKNOWN) if token == "-4" else pointer(_ARROW_DIRECTIONS[direction], count),))


_NUMBERS = cells(tokens.NUMBERS)
_NUMBERS_BUT_ZERO = cells(either({"0": Meaning()}.get, tokens.NUMBERS))
_KANPEN_BLOCKS: dict[str, Block] = {
    **dict.fromkeys(("fillomino", "kurodoko", "nurikabe", "shikaku", "slitherlink", "sudoku"), _NUMBERS),
    **dict.fromkeys(("akari", "shakashaka"), cells(tokens.WALL_NUMBERS)),
    **dict.fromkeys(("lits", "norinori"), rooms),
    "heyawake": _rectangles,
    "hitori": _NUMBERS_BUT_ZERO,
    "kakuro": _kakuro_blocks,
    "masyu": cells(tokens.CIRCLES),
    "yajilin": cells(_arrow),
}

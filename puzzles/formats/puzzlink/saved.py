"""Reads saved (pzprv3) files, and the "Duplicate the board" links that hold one."""

import re
from collections import deque
from urllib.parse import unquote

from puzzles.formats.puzzlink.blocks import FileLines, damaged
from puzzles.formats.puzzlink.board import SiteBoard
from puzzles.formats.puzzlink.genres import layout_named
from puzzles.formats.puzzlink.layout import Layout
from puzzles.formats.puzzlink.sources import VARIANT_NOTE, BoardSource, UnknownGenre
from puzzles.formats.source import Source
from puzzles.limits import check_size

_BREAK = r"(?:[/\n]|%(?:25)?2F|$)"
_START = re.compile(
    rf"(?:v(?::|%3A)[\w%-]{{0,40}}/)?(?<!\.)pzprv3(?:\.[0-9])?[^\S\n]*+(?P<first>{_BREAK})"
    rf"(?=\s*+(?!pzprv3)[\w-]*+[^\S\n]*+{_BREAK})",
    re.IGNORECASE,
)
_LINK = re.compile(r"""(?:[^\s<>|`"]++|[^\S\n]*+\n\s*+)*+""")
_ENCODED_SPACE = re.compile("%(?:25)?20")
_END = re.compile(r"info:|history:|trialdata|[`|>]|~~~")
_DASHES = str.maketrans("\u2212\u2013", "--")


def find_saved_file(text: str) -> str | None:
    """The saved board in `text`, from its first line on, with the encoding of a link undone."""
    start = _START.search(text) if "pzprv3" in text.lower() else None
    if not start:
        return None
    saved = text[start.start() :]
    link = _LINK.match(saved)
    if link and start["first"] != "\n" and _ENCODED_SPACE.search(link[0]):
        return unquote(unquote("".join(link[0].split()))).rstrip(")*_~")
    return saved


def open_saved_file(text: str) -> Source:
    text = _END.split(text.lower().translate(_DASHES), maxsplit=1)[0]
    left = deque(filter(None, map(str.strip, re.split(r"[/\n]", text))))
    notes = [VARIANT_NOTE] if text.startswith("v:") and left.popleft() else []
    if len(left) < 3:
        raise damaged("it ends before its grid")
    lines = FileLines(left, version=int(re.sub("[^0-9]", "", left.popleft().partition(".")[2])[:1] or 0))
    name = left.popleft()
    layout = layout_named(name)
    if layout is None:
        return UnknownGenre(name[:40])
    rows = lines.count() or 0
    cols = rows if layout.one_size else lines.count() or 0
    check_size(rows, cols)
    board = SiteBoard(rows, cols, unread=notes)
    _read_flags(layout, lines, board)
    for block in layout.blocks:
        block(lines, board)
    if lines.ran_out and not board.marks:
        board.unread.append("The file ends early, so the rest was read as empty. Check that it is whole.")
    return BoardSource(layout, board, can_hold_marks=True)


def _read_flags(layout: Layout, lines: FileLines, board: SiteBoard) -> None:
    """Some genres give each flag a line of its own."""
    while lines.left and set(flags := layout.flag_words.get(lines.left[0], lines.left[0])) <= layout.flags.keys():
        lines.left.popleft()
        for flag in flags:
            board.options |= layout.flags[flag]

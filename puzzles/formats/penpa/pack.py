"""From a sheet to a link. Only what the sheet models is written, so no history or message can slip through."""

import html
from itertools import pairwise

from puzzles.formats.penpa.board import PenpaBoard, Place
from puzzles.formats.penpa.naming import has_marker
from puzzles.formats.penpa.sheet import Sheet, Stores
from puzzles.formats.penpa.stores import write_stores
from puzzles.formats.penpa.tools import Tool
from puzzles.formats.penpa.wire import ADDRESS, BEFORE_GENRE, abbreviate, deflate, dump_json, escape_rules

_VERSION = [3, 2, 3]
_HARMLESS_TAG = "noconflict"  # with no tag Penpa guesses one from the title, and some titles stop it loading


def solving_link(sheet: Sheet, tool: Tool, digest: str = "") -> str:
    """The problem alone, whatever the sheet's answer layer holds. `digest` is Penpa's check, already packed."""
    lines = _lines(sheet, Stores())
    lines[2] = "~".join(map(dump_json, (_grid(sheet), tool.mode, [tool.submode, tool.style])))
    lines[4], lines[15] = "", "x"
    return _link("solve", lines) + (f"&a={digest}" if digest else "")


def marked_link(sheet: Sheet, digest: str = "") -> str:
    """The problem with its answer layer drawn in, as a solver's Clone link has it."""
    lines = _lines(sheet, sheet.answer)
    lines[7:9] = "00:00:00:00:0", lines[7]
    return _link("edit", lines) + (f"&a={digest}" if digest else "") + "&l=solvedup"


def _link(mode: str, lines: list[str]) -> str:
    text = "\n".join(lines)
    return f"{ADDRESS}#m={mode}&p={deflate(abbreviate(text))}"


def _grid(sheet: Sheet) -> list[str]:
    lines, points, frame = sheet.grid_style
    return [str(lines), "1" if points else "2", "1" if frame else "2"]


def _lines(sheet: Sheet, answer: Stores) -> list[str]:
    board, check = sheet.board, sheet.check
    (problem, problem_colours), (marks, mark_colours) = write_stores(sheet.problem), write_stores(answer)
    coloured = "rgba" in dump_json([problem_colours, mark_colours])
    ticked = {f"sol_or_{name}" if check.any_of else f"sol_{name}": True for name in check.options}
    return [
        _header(sheet),
        dump_json(board.space),
        dump_json({"grid": _grid(sheet)}),
        dump_json(problem),
        dump_json(marks),
        dump_json([after - before for before, after in pairwise([0, *sorted(board.live)])] or [None]),
        dump_json(sheet.tab_tools),
        dump_json({} if check.any_of else ticked),
        '"x"',
        '"x"',
        dump_json(_VERSION),
        "",
        "",
        "1" if coloured else "",
        dump_json(problem_colours) if coloured else "",
        dump_json(mark_colours) if coloured else "",
        dump_json(ticked) if check.any_of else "",
        dump_json(sheet.tags or [_HARMLESS_TAG]),
    ]


def _header(sheet: Sheet) -> str:
    board = sheet.board
    view = board.angle, -1 if board.mirror_x else 1, -1 if board.mirror_y else 1
    numbers = (board.nx, board.ny, sheet.cell_size, *view, *(sheet.canvas or _canvas(board, sheet.cell_size)))
    title, author = (" ".join(text.split()) for text in (sheet.title, sheet.author))
    if has_marker(sheet.rules) and sheet.genre_name.casefold() not in title.casefold():
        title += f"{BEFORE_GENRE}{sheet.genre_name})"
    title, author = (_as_html(text).replace(",", "%2C") for text in (title, author))
    fields = [board.gridtype, *(f"{number:.10g}" for number in numbers), f"Title: {title}", f"Author: {author}", ""]
    fields += [escape_rules(_as_html(sheet.rules)), "OFF", dump_json(sheet.check.any_of)]
    return ",".join([*fields, deflate(sheet.background)] if sheet.background else fields)


def _canvas(board: PenpaBoard, cell_size: int) -> tuple[int, ...]:
    rows, cols = board.shape
    middle = board.point(Place(rows, cols))
    return (cols + 1) * cell_size, (rows + 1) * cell_size, middle, middle, 0, 0, 0, 0


def _as_html(text: str) -> str:
    """Penpa shows the text as HTML, and has no way to escape the `%` that its own escapes begin with."""
    return html.escape(text, quote=False).replace("%2", "&#37;2")

"""From a link's parameters to its sheet."""

import html
import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate

from puzzles.errors import InputError
from puzzles.formats.penpa.board import PenpaBoard
from puzzles.formats.penpa.naming import has_marker
from puzzles.formats.penpa.sheet import PATH_STORES, Check, GridStyle, Sheet
from puzzles.formats.penpa.stores import MAX_ELEMENTS, Json, read_stores
from puzzles.formats.penpa.wire import (
    BEFORE_GENRE,
    cut_off,
    damaged,
    expand,
    inflate,
    load_json,
    too_big,
    unescape_rules,
)
from puzzles.limits import MAX_SIDE

_MAX_BOARD_SIDE = 2 * MAX_SIDE  # with room for margins and a bank
_MAX_CELLS = 20_000  # the largest grid, and a margin that is made by erasing grid lines

_LINE_COUNT = 19
_MAX_PROSE = 20_000
_NUMBER = re.compile(r"-?[0-9]{1,7}(\.[0-9]{1,20})?")
_HTML_BREAK = re.compile(r"<br\s{0,3}/?>", re.IGNORECASE)
_HTML_TAG = re.compile(r"</?(?:a|b|i|u|p|s|em|strong|span|div|font|sub|sup|ul|ol|li|img|h\d)(?:\s[^<>]{0,500})?>")


def unpack(parameters: Mapping[str, str]) -> Sheet:
    if "p" not in parameters:
        raise InputError("That Penpa+ link holds no puzzle. Press Share in Penpa+ and copy the link that it makes.")
    lines = expand(inflate(parameters["p"])).split("\n", _LINE_COUNT)
    if len(lines) < 6:
        raise damaged("its puzzle")
    lines += [""] * (_LINE_COUNT - len(lines))
    header = _header_fields(lines[0])
    board = _board(header, lines[1], lines[5])
    answer = _object(lines[4], "its answer layer")
    colours = [_object(line, "its colours") if lines[13] in ("1", '"true"', "true") else {} for line in lines[14:16]]
    if "r" in parameters:
        _replay(load_json(inflate(parameters["r"]), "its replay"), answer, colours[1])
    title, rules = _prose(header[15].removeprefix("Title:").replace("%2C", ",")), _prose(unescape_rules(header[18]))
    genre_name = ""
    if BEFORE_GENRE in title and has_marker(rules):
        title, _, genre_name = title.partition(BEFORE_GENRE)
    return Sheet(
        board=board,
        problem=read_stores(_object(lines[3], "its puzzle"), colours[0], board),
        answer=read_stores(answer, colours[1], board),
        grid_style=_grid_style(lines[2]),
        title=title,
        genre_name=genre_name.removesuffix(")"),
        author=_prose(header[16].removeprefix("Author:").replace("%2C", ",")),
        rules=rules,
        tags=tuple(re.findall(r'"([^"\\]{1,60})"', lines[17][:_MAX_PROSE])),
        tab_tools=tuple(re.findall(r'"([\w /]{1,30})"', lines[6][:_MAX_PROSE])),
        check=_check(lines, any_of=header[20] == "true" or ("a" not in parameters and "true" in lines[16])),
        background=_background(header[21]),
        cell_size=int(_number(header[3])),
        canvas=tuple(_number(field) if _NUMBER.fullmatch(field) else 0 for field in header[7:15]),
    )


def _header_fields(line: str) -> list[str]:
    fields = line.split(",", 200)
    if fields[0][:1].isdigit():
        raise InputError("That link is in Penpa's earliest format. Open it in Penpa+ and make a new one with Share.")
    if len(fields) < 11 or not re.fullmatch(r"[a-z][a-z0-9_]{1,30}", fields[0]):
        raise damaged("its header")
    # Commas in the source address shift what follows, so find the ON or OFF that comes after the rules.
    switch = max((index for index, field in enumerate(fields) if index >= 19 and field in ("ON", "OFF")), default=19)
    del fields[18 : switch - 1]
    return fields + [""] * (22 - len(fields))


def _number(field: str) -> float:
    if not _NUMBER.fullmatch(field):
        raise damaged("its header")
    return float(field)


def _board(header: list[str], space: str, centres: str) -> PenpaBoard:
    nx, ny, _, angle, flip_x, flip_y = (int(_number(field)) for field in header[1:7])
    if not (1 <= nx <= _MAX_BOARD_SIDE and 1 <= ny <= _MAX_BOARD_SIDE):
        raise InputError(f"A Penpa+ board needs 1 to {_MAX_BOARD_SIDE} cells a side, margins included. Resize it.")
    margins = tuple(_integers(space, "its margins"))
    live = frozenset(accumulate(_integers(centres, "its list of cells")))
    board = PenpaBoard(header[0], nx, ny, margins, live, angle % 360, flip_x < 0, flip_y < 0)
    if not board.is_square:
        return board
    if angle % 90 or len(margins) != 4:
        raise damaged("its header")
    if len(live) > _MAX_CELLS:
        raise InputError(f"That Penpa+ board has over {_MAX_CELLS:,} cells. Resize it to {MAX_SIDE} by {MAX_SIDE}.")
    if not all(0 <= point < board.point_count for point in live):
        raise damaged("its list of cells")
    return replace(board, live=frozenset(point for point in live if point < (nx + 4) * (ny + 4)))


def _integers(line: str, part: str) -> list[int]:
    items = load_json(line, part)
    if not isinstance(items, list) or len(items) > MAX_ELEMENTS:
        raise damaged(part)
    if not all(item is None or (type(item) is int and abs(item) < 10**7) for item in items):
        raise damaged(part)
    return [item for item in items if item is not None]


def _object(line: str, part: str) -> Json:
    data = {} if line.strip() in ("", "x", '"x"') else load_json(line, part)
    if not isinstance(data, dict):
        raise damaged(part)
    return data


def _replay(moves: object, answer: Json, colours: Json) -> None:
    if not isinstance(moves, list):
        raise cut_off()
    if len(moves) > 4 * MAX_ELEMENTS:
        raise too_big()
    for move in reversed(moves):
        match move:
            case [str(name), int() | str() as key, value, "pu_a" | "pu_a_col" as layer, *_] if name not in PATH_STORES:
                store = (answer if layer == "pu_a" else colours).setdefault(name, {})
                if isinstance(store, dict):
                    store[str(key)] = value
            case [_, _, _, _, *_]:
                pass
            case _:
                raise damaged("its replay")


def _grid_style(line: str) -> GridStyle:
    match = re.search(r'(?:^|"grid":)\["?([123])"?,"?([12])"?,"?([12])"?\]', line.replace(" ", ""))
    return GridStyle(int(match[1]), match[2] == "1", match[3] == "1") if match else GridStyle()


def _check(lines: list[str], *, any_of: bool) -> Check:
    # A solver's link has its timer where a setter's has the options, and those a line later.
    settings = lines[16] if any_of else lines[7] + lines[8]
    return Check(tuple(re.findall(r'"sol_(?:or_)?(\w{1,30})": ?true', settings[:_MAX_PROSE])), any_of)


def _background(field: str) -> str:
    try:
        settings = inflate(field)
    except InputError:
        return ""
    return settings if re.search(r'"url": ?"[^"]', settings) else ""


def _prose(text: str) -> str:
    """Penpa shows these fields as HTML."""
    plain = _HTML_TAG.sub("", _HTML_BREAK.sub("\n", text[:_MAX_PROSE]))
    return re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), plain).strip()

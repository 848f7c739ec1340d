"""Reads and writes one layer's JSON."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from math import gcd
from typing import TypeVar

from puzzles.formats.penpa.board import PenpaBoard, Place
from puzzles.formats.penpa.sheet import PATH_STORES, SLANTS, Colour, Fill, Glyph, Path, PenpaLine, Segment, Stores, Text
from puzzles.formats.penpa.wire import damaged, too_big

Json = dict[str, object]
_Element = TypeVar("_Element")

MAX_ELEMENTS = 150_000
CANDIDATES = "7"

_MAX_TEXT = 2000
_CROSS_STYLE = 98
_KEY = re.compile(r"([0-9]{1,7})(?:E|,([0-9]{1,7}))?")
_CSS_RGB = re.compile(r"rgba?\((\d{1,3}),(\d{1,3}),(\d{1,3})(?:,([01]?\.?\d{1,20}))?\)", re.ASCII)
_CSS_HEX = re.compile(r"#[0-9a-fA-F]{6}(?:[0-9a-fA-F]{2})?")


def read_stores(data: Json, colours: Json, board: PenpaBoard) -> Stores:
    return _LayerReader(data, colours, board).read()


class _LayerReader:
    def __init__(self, data: Json, colours: Json, board: PenpaBoard) -> None:
        self._data, self._colours, self._board = data, colours, board
        self._room = MAX_ELEMENTS
        self._crosses: dict[int, PenpaLine] = {}

    def read(self) -> Stores:
        self._spend(sum(len(store) for store in self._data.values() if isinstance(store, dict | list)))
        return Stores(
            surfaces=self._by_point("surface", _fill),
            lines=self._cut(self._strokes("line")) | self._cut(self._strokes("freeline")),
            edges=self._cut(self._strokes("lineE")) | self._cut(self._strokes("freelineE")),
            crosses=self._crosses,
            erased=self._strokes("deletelineE"),
            walls=self._strokes("wall"),
            cages=self._strokes("cage"),
            numbers=self._by_point("number", _text),
            small_numbers=self._by_point("numberS", _text),
            symbols=self._by_point("symbol", _glyph),
            paths={name: paths for name in PATH_STORES if (paths := tuple(self._paths(name)))},
        )

    def _spend(self, count: int) -> None:
        self._room -= count
        if self._room < 0:
            raise too_big()

    def _point(self, value: object) -> int:
        point = _whole(value)
        if point < 0 or (self._board.is_square and point >= self._board.point_count):
            raise damaged("a mark far off the board")
        return point

    def _entries(self, name: str) -> Iterator[tuple[list[int], object, Colour | None]]:
        store, colours = self._data.get(name) or {}, self._colours.get(name)
        if not isinstance(store, dict):
            raise damaged(f"its '{name}' store")
        for key, value in store.items():
            if value is None or value == []:
                continue
            if not (match := _KEY.fullmatch(key)):
                raise damaged(f"its '{name}' store")
            points = sorted({self._point(point) for point in match.groups() if point})
            yield points, value, _colour(colours.get(key)) if isinstance(colours, dict) else None

    def _by_point(self, name: str, read: Callable[[object, Colour | None], _Element]) -> dict[int, _Element]:
        return {points[0]: read(value, colour) for points, value, colour in self._entries(name)}

    def _strokes(self, name: str) -> dict[Segment, PenpaLine]:
        strokes = {}
        for points, value, colour in self._entries(name):
            stroke = PenpaLine(_whole(value), colour)
            if len(points) == 2:
                strokes[points[0], points[1]] = stroke
            elif stroke.style == _CROSS_STYLE:
                self._crosses[points[0]] = stroke
        return strokes

    def _cut(self, strokes: dict[Segment, PenpaLine]) -> dict[Segment, PenpaLine]:
        board = self._board
        if not board.is_square:
            return strokes
        pieces = {}
        for segment, stroke in strokes.items():
            start, end = map(board.place, segment)
            down, across = end.y - start.y, end.x - start.x
            count = 1 if down % 2 or across % 2 else gcd(down, across) // 2
            if count < 2:
                pieces[segment] = stroke
                continue
            self._spend(count)
            stops = (Place(start.y + down // count * i, start.x + across // count * i) for i in range(count + 1))
            pieces |= dict.fromkeys(pairwise(sorted(map(board.point, stops))), stroke)
        return pieces

    def _paths(self, name: str) -> Iterator[Path]:
        colours = self._colours.get(name)
        for index, points in enumerate(_items(self._data.get(name) or [])):
            if points:
                self._spend(len(_items(points)))
                colour = _colour(colours[index]) if isinstance(colours, list) and index < len(colours) else None
                yield Path(tuple(map(self._point, _items(points))), colour)


def _items(value: object, least: int = 0) -> list[object]:
    if not isinstance(value, list) or len(value) < least:
        raise damaged("one of its marks")
    return value


def _whole(value: object) -> int:
    if not isinstance(value, int | str) or not re.fullmatch(r"-?[0-9]{1,7}", str(value)):
        raise damaged("one of its marks")
    return int(value)


def _wholes(value: object) -> tuple[int, ...]:
    return tuple(_whole(item or 0) for item in _items(value)[:32])


def _string(value: object) -> str:
    if not isinstance(value, str | int | float) or len(str(value)) > _MAX_TEXT:
        raise damaged("one of its texts")
    return str(value).encode(errors="replace").decode()


def _fill(value: object, colour: Colour | None) -> Fill:
    return Fill(_wholes(value) if isinstance(value, list) else (_whole(value),), colour)


def _text(value: object, colour: Colour | None) -> Text:
    text, style, *rest = _items(value, least=2)
    mode = _string(rest[0]) if rest else ""
    facing = str(rest[-1]) if rest and rest[-1] in ("U", "L", "D", *SLANTS) else "R"
    if isinstance(text, list):
        text, mode = "".join(str(digit) for digit, on in enumerate(_wholes(text)[:9], 1) if on), CANDIDATES
    elif mode == CANDIDATES:
        raise damaged("one of its candidate lists")
    return Text(_string("" if text is None else text), _whole(style), mode, facing, colour)


def _glyph(value: object, colour: Colour | None) -> Glyph:
    n, family, *rest = _items(value, least=2)
    depth = 2 if rest and rest[0] in (2, "2") else 1
    if isinstance(n, list):
        return Glyph(_string(family), 0, _wholes(n), depth, colour)
    return Glyph(_string(family), _whole(n), (), depth, colour)


def _colour(css: object) -> Colour | None:
    """A colour that cannot be read leaves the element its ordinary one, as in a browser."""
    text = css.replace(" ", "") if isinstance(css, str) else ""
    if _CSS_HEX.fullmatch(text):
        red, green, blue, opacity = bytes.fromhex(text[1:].ljust(8, "f"))
    elif match := _CSS_RGB.fullmatch(text):
        red, green, blue = (min(int(part), 255) for part in match.groups()[:3])
        opacity = round(255 * min(float(match[4] or 1), 1))
    else:
        return None
    return red, green, blue, opacity


def write_stores(stores: Stores) -> tuple[Json, Json]:
    """The layer, and its custom colours. Each has all sixteen stores, without which Penpa cannot draw."""
    keyed: dict[str, Mapping[int, Fill | Text | Glyph] | Mapping[Segment, PenpaLine]] = {
        "surface": stores.surfaces,
        "number": stores.numbers,
        "numberS": stores.small_numbers,
        "symbol": stores.symbols,
        "line": {**stores.lines, **{(point, point): stroke for point, stroke in stores.crosses.items()}},
        "lineE": stores.edges,
        "wall": stores.walls,
        "cage": stores.cages,
        "deletelineE": stores.erased,
    }
    data: Json = {}
    colours: Json = {}
    for name, store in keyed.items():
        data[name] = {_key(key): _value(element) for key, element in store.items()}
        colours[name] = {_key(key): _css(element.colour) for key, element in store.items() if element.colour}
    for name in PATH_STORES:
        paths = stores.paths.get(name, ())
        data[name] = [path.points for path in paths]
        colours[name] = [_css(path.colour) for path in paths]
    return data, colours


def _key(key: int | Segment) -> str:
    return str(key) if isinstance(key, int) else ",".join(map(str, dict.fromkeys(key)))


def _value(element: Fill | PenpaLine | Text | Glyph) -> object:
    match element:
        case Fill(styles):
            return styles[0] if len(styles) == 1 else styles
        case PenpaLine(style):
            return style
        case Glyph(family, n, flags, depth):
            return [flags or n, family, depth]
    text = [int(digit in element.text) for digit in "123456789"] if element.mode == CANDIDATES else element.text
    return [text, element.style, *filter(None, [element.mode, element.facing != "R" and element.facing])]


def _css(colour: Colour | None) -> str | None:
    return f"rgba({colour[0]},{colour[1]},{colour[2]},{round(colour[3] / 255, 3):g})" if colour else None

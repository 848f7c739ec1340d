"""Reads a layer on any board as plain facts, such as "this point is shaded", for puzzles with no known rules."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from puzzles.formats.matching.features import DARKS, GREYS
from puzzles.formats.penpa import appearance
from puzzles.formats.penpa.board import PenpaBoard, Place
from puzzles.formats.penpa.digest import ANY
from puzzles.formats.penpa.sheet import Fill, Glyph, PenpaLine, Segment, Stores, Text
from puzzles.formats.penpa.solver import choose_entries, choose_shading, is_black_square
from puzzles.formats.penpa.wording import plain
from puzzles.looks import Form, Tone

SHADE, LINE, EDGE, WALL, NUMBER, CIRCLE = "shade", "line", "edge", "wall", "number", "circle"
_STROKES = (LINE, EDGE, WALL)

_GREEN = PenpaLine(3)
_CHECKED_SYMBOLS = {  # by form: the channel, the family that Penpa's check wants, and which of them are no mere notes
    "tents": ("tent", "tents", (2,)),
    "math": ("math", "math", (2, 3)),
    "battleship": ("battleship", "battleship_B", range(1, 7)),
    "battleship+": ("battleship", "battleship_B+", range(1, 5)),
}


class Item(NamedTuple):
    """A place for one mark. A channel is one kind of mark: one of those above, or a kind of symbol."""

    channel: str
    points: tuple[int, ...]


Element = Fill | PenpaLine | Text | Glyph
Tally = dict[Item, Element]
"""Each mark in one standard style, so that marks which mean the same are equal."""


@dataclass(frozen=True)
class Lens:
    """How to read a layer. It comes from what kinds of mark the key has, not from where they are."""

    exact: frozenset[str] = frozenset()  # the channels in which styles differ in meaning
    colours_shade: bool = False  # with no grey drawn, other colours are shading
    doubles: bool = False
    mirrors: bool = False
    long_entries: bool = False
    entry: str = r"\w+"  # the pattern of a text that counts


def tally(stores: Stores, board: PenpaBoard, lens: Lens) -> Tally:
    marks: Tally = {}
    for reader in (_shade, _strokes, _entries, _symbols):
        marks.update(reader(stores, board, lens))
    return marks


def to_stores(marks: Tally, board: PenpaBoard) -> Stores:
    by_point = [(item.points[0], element) for item, element in marks.items()]
    texts = {point: element for point, element in by_point if isinstance(element, Text)}
    small = {point for point in texts if board.is_square and board.place(point).nudge != (0, 0)}
    lines, edges, walls = (
        {
            (item.points[0], item.points[1]): element
            for item, element in marks.items()
            if item.channel == channel and isinstance(element, PenpaLine)
        }
        for channel in _STROKES
    )
    return Stores(
        surfaces={point: element for point, element in by_point if isinstance(element, Fill)},
        lines=lines,
        edges=edges,
        walls=walls,
        numbers={point: text for point, text in texts.items() if point not in small},
        small_numbers={point: texts[point]._replace(mode="") for point in small},
        symbols={point: element for point, element in by_point if isinstance(element, Glyph)},
    )


def agree(drawn: Element, wanted: Element) -> bool:
    if isinstance(drawn, Text) and isinstance(wanted, Text):
        return drawn.text.casefold() == wanted.text.casefold()
    return drawn == wanted or (isinstance(wanted, Glyph) and wanted.n == ANY)


def forms_loops(marks: Tally) -> bool:
    """Whether its edges have no loose end and no branch, unlike those of a division."""
    ends = Counter(point for item in marks if item.channel == EDGE for point in item.points)
    return all(count % 2 == 0 for count in ends.values())


def is_diagonal(item: Item, board: PenpaBoard) -> bool:
    if item.channel != EDGE or not board.is_square:
        return False
    start, end = map(board.place, item.points)
    return abs(start.y - end.y) == abs(start.x - end.x) == 2


def _shade(stores: Stores, _: PenpaBoard, lens: Lens) -> Iterator[tuple[Item, Element]]:
    if SHADE in lens.exact:
        for point, fill in stores.surfaces.items():
            yield Item(SHADE, (point,)), Fill(tuple(sorted(fill.styles)))
        return
    black = [point for point, glyph in stores.symbols.items() if is_black_square(glyph)]
    fills = {
        point: fill for point, fill in stores.surfaces.items() if lens.colours_shade or appearance.tone(fill) in GREYS
    }
    for point in choose_shading(fills, black):
        yield Item(SHADE, (point,)), Fill((1,))


def _strokes(stores: Stores, board: PenpaBoard, lens: Lens) -> Iterator[tuple[Item, Element]]:
    for channel, store in zip(_STROKES, (stores.lines, stores.edges, stores.walls), strict=True):
        if channel in lens.exact:
            yield from ((Item(channel, segment), PenpaLine(stroke.style)) for segment, stroke in store.items())
            continue
        solid = {segment: stroke for segment, stroke in store.items() if appearance.is_solid(stroke)}
        if channel == LINE and lens.mirrors:
            solid = {segment: stroke for segment, stroke in solid.items() if appearance.is_green(stroke)} or solid
        if channel == LINE and board.is_square:
            solid = _join_halves(solid, board)
        for segment, stroke in solid.items():
            is_double = lens.doubles and stroke.style == appearance.DOUBLE_STYLE
            yield Item(channel, segment), PenpaLine(appearance.DOUBLE_STYLE) if is_double else _GREEN


def _join_halves(lines: Mapping[Segment, PenpaLine], board: PenpaBoard) -> dict[Segment, PenpaLine]:
    """Centres have lower numbers than the middles of sides, so a half line's side is its second point."""
    joined = dict(lines)
    first_half: dict[int, int] = {}
    for (centre, side), stroke in sorted(lines.items()):
        start, end = board.place(centre), board.place(side)
        if abs(start.y - end.y) + abs(start.x - end.x) == 1 and first_half.setdefault(side, centre) != centre:
            del joined[centre, side], joined[first_half[side], side]
            joined[first_half.pop(side), centre] = stroke
    return joined


def _entries(stores: Stores, _: PenpaBoard, lens: Lens) -> Iterator[tuple[Item, Element]]:
    small = {point: plain(text) for point, text in stores.small_numbers.items()}
    for point, text in (choose_entries(stores.numbers, long_entries=lens.long_entries) | small).items():
        if re.fullmatch(lens.entry, text):
            yield Item(NUMBER, (point,)), Text(text, 2)


def _symbols(stores: Stores, board: PenpaBoard, lens: Lens) -> Iterator[tuple[Item, Element]]:
    for point, glyph in stores.symbols.items():
        mirror = appearance.mirror(glyph) if lens.mirrors and point in board.live else None
        if mirror:
            y, x, _ = board.place(point)
            lean = 1 if mirror == "↘" else -1
            ends = board.point(Place(y - 1, x - lean)), board.point(Place(y + 1, x + lean))
            yield Item(EDGE, tuple(sorted(ends))), _GREEN
        elif not (appearance.is_empty_note(glyph) or is_black_square(glyph)) and (found := _standard_symbol(glyph)):
            yield Item(found[0], (point,)), found[1]._replace(depth=2)


def _standard_symbol(glyph: Glyph) -> tuple[str, Glyph] | None:
    form, n = appearance.form(glyph), glyph.n
    if form == "circle" and (tone := appearance.shape_tone(glyph, Form.DISC)) in (Tone.WHITE, *DARKS) and n != ANY:
        return CIRCLE, Glyph("circle_M", 1 if tone is Tone.WHITE else 2)
    if appearance.is_star(glyph):
        return "star", Glyph("star", 2)
    if form == "sun_moon" and n >= 3:
        return ("akari", Glyph(form, 3)) if appearance.is_lamp(glyph) else ("mine", Glyph(form, 4))
    if appearance.filled_corner(glyph):
        return "tri", Glyph(form, (n - 1) % 4 + 1)
    if form.startswith("arrow") and not glyph.flags:
        return "arrow", Glyph("arrow_S", n)
    if checked := _CHECKED_SYMBOLS.get(re.sub(r"_[BGW]\+", "+", form)):
        channel, family, counted = checked
        return (channel, Glyph(family, n)) if n == ANY or n in counted else None
    if n == ANY and form in ("circle", "tri"):
        return form, glyph
    family = "ox_B" if form == "ox" else re.sub(r"_(LL|L|S|SS)$", "_M", glyph.family)
    return (f"plain {form}", Glyph(family, n, glyph.flags)) if n or any(glyph.flags) else None

"""Draws a sheet's numbers and words."""

import unicodedata

from PIL import Image

from puzzles.errors import quote
from puzzles.formats.penpa.board import PenpaBoard
from puzzles.formats.penpa.sheet import SLANTS, Stores, Text
from renders import figures
from renders.canvas import Canvas, shift
from renders.colours import Colour
from renders.lettering import can_show
from renders.sheet import emoji
from renders.sheet.styles import BLACK, INKS, PIXEL, WHITE, Ink, UndrawableError, look_up
from renders.stencils import Point, Stencil

_ARROW, _TAPA, _CANDIDATES, _LONG, _CORNER = "2", "4", "7", "8", ""
# By submode: the text's size, and the radius of the patch behind it. Our font runs wider than Penpa's.
_SIZES = {
    "1": (0.67, 0.42),
    "10": (0.57, 0.36),
    "6": (0.39, 0.25),
    "5": (0.25, 0.17),
    _CORNER: (0.3, 0.18),
    _LONG: (0.44, 0),
    **dict.fromkeys((_ARROW, _TAPA, _CANDIDATES), (0.67, 0.42)),
}
_ARROWS = dict(zip("01234567", [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)], strict=True))
_FACINGS = "RDLU"
_WAYS = "eswn"
_LONG_INDENT = 0.2
_MAX_LENGTH = 300


def draw_texts(canvas: Canvas, board: PenpaBoard, stores: Stores) -> None:
    for point, text in stores.numbers.items():
        _draw(canvas, board, board.place(point).xy, text)
    for point, text in stores.small_numbers.items():
        _draw(canvas, board, board.place(point).xy, text._replace(mode=_CORNER))


def text_end(at: Point, text: Text) -> Point:
    """How far a text runs from its point. Only long text leaves its cell."""
    if text.mode != _LONG or text.facing in SLANTS:
        return at
    return figures.toward(at, _WAYS[_FACINGS.index(text.facing)], _long_length(_showable(text.text)) - _LONG_INDENT)


def _long_length(words: str) -> float:
    return emoji.text_width(words, 100) / 100 * _SIZES[_LONG][0]


def _is_known(char: str) -> bool:
    return can_show(char) or emoji.is_emoji(char)


def _showable(words: str) -> str:
    if len(words) > _MAX_LENGTH:
        raise UndrawableError(f"the very long text {quote(words)}")
    spaced = (" " if char.isspace() else char for char in words if char not in "\ufe0e\ufe0f")
    plain = "".join(char if _is_known(char) else unicodedata.normalize("NFKC", char) for char in spaced)
    for char in plain:
        if not _is_known(char):
            raise UndrawableError(f"the character {quote(char)} (U+{ord(char):04X})")
    return plain


def _draw(canvas: Canvas, board: PenpaBoard, at: Point, text: Text) -> None:
    if text.mode not in _SIZES:
        raise UndrawableError(f"text in Penpa's submode {quote(text.mode)}")
    ink, words = look_up(INKS, text.style, "text"), _showable(text.text)
    colour, (size, radius) = text.colour or ink.colour, _SIZES[text.mode]
    if text.facing in SLANTS:
        _draw_slanted(canvas, at, words, text, ink._replace(colour=colour))
        return
    turns = _FACINGS.index(text.facing)
    if any(map(emoji.is_emoji, words)):
        _draw_with_emoji(canvas, at, words, text, ink)
        return
    if text.mode == _LONG:
        _draw_long(canvas, at, words, ink._replace(colour=colour), turns)
        return
    if ink.patch:
        canvas.circle(at, radius, ink.patch.fill, ink.patch.rim, PIXEL)
    number, _, suffix = words.rpartition("_")
    if text.mode == _ARROW and "_" in words and suffix in _ARROWS:
        down, across = board.turn(_ARROWS[suffix])
        for _ in range(turns):  # Penpa turns the arrow with the text; we keep the number upright
            down, across = across, -down
        figures.draw_pointer(canvas, at, number, (across, down), colour, ink.outline)
    elif text.mode == _TAPA and len(words) > 1:
        figures.draw_cluster(canvas, at, words, colour, ink.outline)
    elif text.mode == _CANDIDATES and len(words) > 1:
        _draw_candidates(canvas, at, words, colour)
    else:
        fit = 0.48 if text.mode == _CORNER else 0.7 if ink.patch else 0.86
        canvas.text(at, words, size, colour, fit=fit, halo=ink.outline, turns=turns)


def _draw_slanted(canvas: Canvas, at: Point, words: str, text: Text, ink: Ink) -> None:
    if text.mode in (_ARROW, _TAPA, _CANDIDATES, _LONG) or ink.outline:
        raise UndrawableError(f"the slanted text {quote(words)}")
    size, radius = _SIZES[text.mode]
    if ink.patch:
        canvas.circle(at, radius, ink.patch.fill, ink.patch.rim, PIXEL)
    level = emoji.text_stencil(words, _fitted(canvas, words, size))
    mask = level.mask.rotate(-SLANTS[text.facing], Image.Resampling.BICUBIC, expand=True)
    canvas.stamp(at, Stencil(mask, -mask.width // 2, -mask.height // 2), ink.colour)


def _fitted(canvas: Canvas, words: str, size: float) -> int:
    """The size in pixels, made smaller if the words would leave their cell."""
    return max(round(min(size, 0.86 * 100 / max(emoji.text_width(words, 100), 1)) * canvas.unit), 1)


def _draw_with_emoji(canvas: Canvas, at: Point, words: str, text: Text, ink: Ink) -> None:
    """In a browser emoji bring their own colours, so they are black on white whatever the ink."""
    if text.facing != "R" or (text.mode in (_ARROW, _TAPA) and len(words) > 1):
        raise UndrawableError(f"the emoji in {quote(words)} turned, or in an arrow number or a Tapa clue")
    size, radius = _SIZES[text.mode]
    if text.mode == _LONG:
        at = shift(at, _long_length(words) / 2 - _LONG_INDENT, 0)
    elif ink.patch:
        canvas.circle(at, radius, ink.patch.fill, ink.patch.rim, PIXEL)
    pixels = round(size * canvas.unit) if text.mode == _LONG else _fitted(canvas, words, size)
    canvas.stamp(at, emoji.text_stencil(words, pixels, max(pixels // 20, 1)), WHITE)
    canvas.stamp(at, emoji.text_stencil(words, pixels), BLACK)


def _draw_candidates(canvas: Canvas, at: Point, digits: str, colour: Colour) -> None:
    for index, digit in enumerate("123456789"):
        if digit in digits:
            canvas.text(shift(at, (index % 3 - 1) * 0.28, (index // 3 - 1) * 0.28), digit, 0.29, colour)


def _draw_long(canvas: Canvas, at: Point, words: str, ink: Ink, turns: int) -> None:
    way, across = _WAYS[turns], _WAYS[turns - 1]
    start = figures.toward(at, way, -_LONG_INDENT)
    if ink.patch and ink.patch.fill:
        end = figures.toward(start, way, _long_length(words))
        canvas.box(figures.toward(start, across, 0.25), figures.toward(end, across, -0.25), ink.patch.fill)
    canvas.text(start, words, _SIZES[_LONG][0], ink.colour, align="l", halo=ink.outline, turns=turns)

"""What Penpa's styles and symbols look like to a person, whichever tool, size or colour made them."""

import re
from enum import Enum, auto

from puzzles.clues import Kind
from puzzles.formats.penpa.board import Vector
from puzzles.formats.penpa.sheet import Colour, Fill, Glyph, Stroke
from puzzles.marks import Symbol


class Tone(Enum):
    CLEAR = auto()
    DARK = auto()
    PALE = auto()  # light grey
    GREEN = auto()
    COLOURED = auto()


GREYS = (Tone.DARK, Tone.PALE)
COMPASS: tuple[Vector, ...] = ((0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1))  # from the left
ARROW_SUFFIXES: tuple[Vector, ...] = ((-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1))
FIREFLY_DOTS: tuple[Vector, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))  # also the arms of the `cross` symbol
TRIANGLE_CORNERS: dict[Vector, Symbol] = {  # in the order of the `tri` symbol
    (-1, -1): Symbol.TOP_LEFT,
    (1, -1): Symbol.BOTTOM_LEFT,
    (1, 1): Symbol.BOTTOM_RIGHT,
    (-1, 1): Symbol.TOP_RIGHT,
}
DOUBLE_STYLE = 30
TYPED_SYMBOLS = {"/": Symbol.SLASH, "\\": Symbol.BACKSLASH, **dict.fromkeys("*★☆⭐", Symbol.STAR), "💡": Symbol.STAR}

_SURFACE_TONES = {0: Tone.CLEAR, 1: Tone.DARK, 4: Tone.DARK, 8: Tone.DARK, 3: Tone.PALE, 2: Tone.GREEN}
_THIN_STYLES = (1, 80)
_FANCY_STYLES = (8, 9, DOUBLE_STYLE)  # red, blue, double
_BROKEN_STYLES = {0, 10, 11, 12, 13, 14, 15, 17, 40, 98, 110, 115}  # dotted, dashed, or the short helper line
_CIRCLES = {1: Kind.WHITE, 6: Kind.WHITE, 7: Kind.WHITE, 8: Kind.WHITE, 2: Kind.BLACK, 4: Kind.DASHED}
_SQUARE_TONES = {2: Tone.DARK, 3: Tone.PALE, 5: Tone.PALE, 9: Tone.PALE}
_MIRRORS = {
    ("line", 3): Symbol.BACKSLASH,
    ("line", 4): Symbol.SLASH,
    ("ox", 5): Symbol.BACKSLASH,
    ("ox", 6): Symbol.SLASH,
}
_CROSSES = {("ox", 4), ("ox", 7), ("star", 0), ("line", 6)}
_EMPTY_NOTES = {*_CROSSES, ("ox", 8)}
_FLAG_ARROWS = {
    "arrow_eight": COMPASS,
    "arrow_cross": COMPASS[::2] + COMPASS[1::2],
    "arrow_fourtip": FIREFLY_DOTS,  # each tip stands on a side and points inwards
    "arrow_fouredge": FIREFLY_DOTS + COMPASS[::2],  # along the sides, clockwise and then the other way
}
_POINTING_SHAPES = {"trileft": (0, -1), "triup": (-1, 0), "triright": (0, 1), "tridown": (1, 0)}
_LINE_ARMS = {1: COMPASS[::4], 2: COMPASS[2::4], 5: COMPASS[::2]}


def colour_tone(colour: Colour) -> Tone:
    red, green, blue = (255 - (255 - part) * colour[3] // 255 for part in colour[:3])  # on white paper
    darkest = min(red, green, blue)
    if max(red, green, blue) - darkest < 24:
        return Tone.CLEAR if darkest > 247 else Tone.PALE if darkest > 180 else Tone.DARK
    return Tone.GREEN if green > max(red, blue) + 16 else Tone.COLOURED


def tone(fill: Fill) -> Tone:
    """Of several colours, grey outranks green, which is only a note, and green the rest."""
    if fill.colour and len(fill.styles) == 1:
        return colour_tone(fill.colour)
    tones = {_SURFACE_TONES.get(style, Tone.COLOURED) for style in fill.styles}
    return next((each for each in (*GREYS, Tone.GREEN, Tone.COLOURED) if each in tones), Tone.CLEAR)


def is_visible(stroke: Stroke) -> bool:
    return not stroke.colour or colour_tone(stroke.colour) is not Tone.CLEAR


def is_solid(stroke: Stroke) -> bool:
    return stroke.style not in _BROKEN_STYLES and is_visible(stroke)


def is_thick(stroke: Stroke) -> bool:
    return is_solid(stroke) and stroke.style not in _THIN_STYLES


def is_plain(stroke: Stroke) -> bool:
    """Solid, and black, grey or green, as a part of the answer is printed. Any other look may be a variant's clue."""
    is_fancy = colour_tone(stroke.colour) is Tone.COLOURED if stroke.colour else stroke.style in _FANCY_STYLES
    return is_solid(stroke) and not is_fancy


def is_green(stroke: Stroke) -> bool:
    return colour_tone(stroke.colour) is Tone.GREEN if stroke.colour else stroke.style in (3, DOUBLE_STYLE)


def form(glyph: Glyph) -> str:
    """Its family, less any size or colour."""
    return re.sub(r"_(LL|L|M|S|SS|B|E|G|W)$", "", glyph.family)


def is_round(glyph: Glyph) -> bool:
    return form(glyph) == "circle" or (form(glyph), glyph.n) == ("ox", 1)


def circle(glyph: Glyph) -> Kind | None:
    """Which circle it is. A grey or coloured one is none of them."""
    if not is_round(glyph):
        return None
    kind = _CIRCLES.get(glyph.n)
    if glyph.colour and form(glyph) == "circle" and kind is not Kind.DASHED:
        return {Tone.CLEAR: Kind.WHITE, Tone.DARK: Kind.BLACK}.get(colour_tone(glyph.colour))
    return kind


def square_tone(glyph: Glyph) -> Tone | None:
    """For a square symbol, the surface that it looks like."""
    if form(glyph) != "square":
        return None
    return colour_tone(glyph.colour) if glyph.colour else _SQUARE_TONES.get(glyph.n, Tone.CLEAR)


def is_empty_note(glyph: Glyph) -> bool:
    """A dot or an x."""
    return (form(glyph), glyph.n) in _EMPTY_NOTES or glyph.family in ("circle_SS", "square_SS")


def is_cross(glyph: Glyph) -> bool:
    return (form(glyph), glyph.n) in _CROSSES


def is_star(glyph: Glyph) -> bool:
    return form(glyph) == "star" and 1 <= glyph.n <= 9


def is_lamp(glyph: Glyph) -> bool:
    return glyph[:2] == ("sun_moon", 3)


def is_triangle(glyph: Glyph) -> bool:
    return form(glyph) in ("triup", "tridown", "trileft", "triright") or (form(glyph), glyph.n) == ("ox", 2)


def mirror(glyph: Glyph) -> Symbol | None:
    return _MIRRORS.get((form(glyph), glyph.n))


def filled_corner(glyph: Glyph) -> Vector | None:
    """The corner that a half-cell triangle fills, as stored."""
    if glyph.family == "tri" and glyph.n % 5 and 0 < glyph.n < 10:
        return list(TRIANGLE_CORNERS)[(glyph.n - 1) % 4]
    return None


def arrows(glyph: Glyph) -> list[Vector]:
    """Where an arrow symbol of any family points, as stored."""
    if form(glyph) in _FLAG_ARROWS:
        return _switched_on(_FLAG_ARROWS[form(glyph)], glyph)
    if glyph.family.startswith("arrow_") and 1 <= glyph.n <= len(COMPASS):
        return [COMPASS[glyph.n - 1]]
    return []


def pointing(glyph: Glyph) -> list[Vector]:
    """Where a triangle or an inequality sign points, as stored. Beside a number it may serve as an arrow."""
    if glyph.family == "inequality" and 1 <= glyph.n <= 8:
        return [COMPASS[::2][(glyph.n - 1) % 4]]
    return [_POINTING_SHAPES[form(glyph)]] if form(glyph) in _POINTING_SHAPES else []


def arms(glyph: Glyph) -> list[Vector]:
    """The sides that a symbol made of lines reaches, as stored."""
    if glyph.family == "cross":
        return _switched_on(FIREFLY_DOTS, glyph)
    return list(_LINE_ARMS.get(glyph.n, ())) if glyph.family == "line" else []


def _switched_on(vectors: tuple[Vector, ...], glyph: Glyph) -> list[Vector]:
    return [vector for vector, on in zip(vectors, glyph.flags, strict=False) if on]

"""The colour that each of a look's tones takes."""

from puzzles.looks import Tone
from renders.colours import GREY, INK, LABEL, PAPER, RED, SHADE, Colour, blend

_FULL: dict[Tone, Colour] = {
    Tone.WHITE: PAPER,
    Tone.PALE: GREY,
    Tone.GREY: SHADE,
    Tone.BLACK: INK,
    Tone.RED: RED,
    Tone.ORANGE: (244, 134, 24),
    Tone.YELLOW: (240, 204, 0),
    Tone.GREEN: (44, 168, 64),
    Tone.TEAL: (0, 168, 172),
    Tone.BLUE: (52, 120, 240),
    Tone.PURPLE: (160, 76, 220),
}
_NEUTRAL = (Tone.WHITE, Tone.PALE, Tone.BLACK)
_OPACITY = 112


def full(tone: Tone) -> Colour:
    return _FULL[tone]


def soft(tone: Tone) -> Colour:
    """Light enough to write on."""
    return full(tone) if tone in _NEUTRAL else blend(PAPER, full(tone), 0.62 if tone is Tone.GREY else _OPACITY / 255)


def wash(tone: Tone) -> Colour:
    """For a whole cell. A solver's shading shows through all but black."""
    if tone is Tone.BLACK:
        return INK
    if tone in (Tone.PALE, Tone.GREY):
        return (*LABEL, 88 if tone is Tone.PALE else 150)
    red, green, blue = full(tone)[:3]
    return red, green, blue, _OPACITY


def is_dark(colour: Colour) -> bool:
    """Whether white reads better on it than ink does."""
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2] < 130


def ink_on(colour: Colour) -> Colour:
    return PAPER if is_dark(colour) else INK


def line_on(under: Colour, colour: Colour) -> Colour:
    """The colour, made lighter or darker if a thin line of it would be lost on what lies `under`."""
    if is_dark(under):
        return blend(colour, PAPER, 0.6)
    return blend(colour, INK, 0.25) if colour == GREY else colour

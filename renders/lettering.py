"""The bundled font: what it can show, and how much room that takes."""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import ImageFont

UNSHOWABLE = "(see text)"
_RIGHT_TO_LEFT = ("R", "AL", "AN")
_NONCHARACTER = "\uffff"
_MAX_CHARACTERS = 600


@lru_cache(maxsize=32)
def font(pixels: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    data = files("renders").joinpath("fonts", "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf").read_bytes()
    # The basic engine is the one that every build of Pillow has, so pictures are alike on all machines.
    return ImageFont.truetype(BytesIO(data), max(pixels, 1), layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def can_show(char: str, bold: bool = False) -> bool:
    """Whether the font has the character, and it can be set from left to right."""
    if not char.isprintable() or unicodedata.bidirectional(char) in _RIGHT_TO_LEFT:
        return False
    face = font(24, bold)
    return bytes(face.getmask(char)) != bytes(face.getmask(_NONCHARACTER))


def legible(text: str, bold: bool = False) -> str:
    """The text on one line, less its emoji and stacked accents; `UNSHOWABLE` if letters would be lost."""
    kept = []
    for char in " ".join(unicodedata.normalize("NFC", text[:_MAX_CHARACTERS]).split()):
        # Compatibility forms turn the ornamental alphabets of nicknames into plain letters.
        for plain in char if can_show(char, bold) else unicodedata.normalize("NFKC", char):
            if can_show(plain, bold) and not unicodedata.category(plain).startswith("M"):
                kept.append(plain)
            elif plain.isalnum():
                return UNSHOWABLE
    return " ".join("".join(kept).split()) or (UNSHOWABLE if text.strip() else "")


def shorten(text: str, face: ImageFont.FreeTypeFont, width: float) -> str:
    """The text, cut with an ellipsis if it is wider than `width` pixels."""
    if face.getlength(text) <= width:
        return text
    room = width - face.getlength("…")
    for index, char in enumerate(text):
        room -= face.getlength(char)
        if room < 0:
            return text[:index].rstrip() + "…"
    return text


def wrap(text: str, face: ImageFont.FreeTypeFont, width: float, max_lines: int) -> list[str]:
    lines: list[str] = []
    room = 0.0
    for word in text.split():
        length = face.getlength(f" {word}")
        if lines and (length <= room or len(lines) == max_lines):
            lines[-1] += f" {word}"
            room -= length
        else:
            lines.append(word)
            room = width - length
    return [shorten(line, face, width) for line in lines]

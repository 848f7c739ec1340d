"""Sets a text that holds emoji, which come from a second, monochrome font."""

import re
import unicodedata
from functools import lru_cache
from importlib.resources import files
from io import BytesIO
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from renders.lettering import can_show, font
from renders.stencils import Stencil

# In one ink these would be lost or told apart only by hatching, and a flag or a skin tone is a sequence.
_NEEDS_COLOUR = re.compile(r"\b(RED|ORANGE|YELLOW|GREEN|BLUE|PURPLE|BROWN|PINK|GREY|MODIFIER|REGIONAL|COMBINING)\b")
_NONCHARACTER = "\uffff"


@lru_cache(maxsize=16)
def _emoji_font(pixels: int) -> ImageFont.FreeTypeFont:
    data = files("renders").joinpath("fonts", "NotoEmoji-Medium.ttf").read_bytes()
    return ImageFont.truetype(BytesIO(data), max(pixels, 1), layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def is_emoji(char: str) -> bool:
    """Whether only the emoji font has it, and shows it truly."""
    if can_show(char) or not char.isprintable() or _NEEDS_COLOUR.search(unicodedata.name(char, "")):
        return False
    face = _emoji_font(24)
    return bytes(face.getmask(char)) != bytes(face.getmask(_NONCHARACTER))


def text_width(words: str, pixels: int) -> float:
    return sum(_face(char, pixels).getlength(char) for char in words)


@lru_cache(maxsize=256)
def text_stencil(words: str, pixels: int, halo: int = 0) -> Stencil:
    """Centred on the origin."""
    width, height = ceil(text_width(words, pixels)) + 2 * halo + 2, 2 * pixels + 2 * halo
    mask = Image.new("L", (width, height))
    pen, x = ImageDraw.Draw(mask), halo + 1.0
    for char in words:
        pen.text((x, height / 2 + pixels * 0.35), char, 255, _face(char, pixels), "ls", stroke_width=halo)
        x += text_width(char, pixels)
    return Stencil(mask, -width // 2, -height // 2)


def _face(char: str, pixels: int) -> ImageFont.FreeTypeFont:
    return _emoji_font(pixels) if is_emoji(char) else font(pixels)

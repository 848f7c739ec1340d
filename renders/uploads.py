"""Checks the pictures that setters attach."""

import struct
import warnings
from io import BytesIO

from PIL import Image, ImageOps

from puzzles.errors import InputError
from renders.canvas import to_png
from renders.colours import PAPER

MAX_PICTURE_BYTES = 10_000_000
MAX_PICTURE_PIXELS = 25_000_000
_MAX_SIDE = 3200
_MAX_PNG_BYTES = 8_000_000
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_TOO_MANY_PIXELS = (
    f"That picture has over {MAX_PICTURE_PIXELS // 1_000_000} million pixels. Scale it down and attach it again."
)


def clean_picture(data: bytes) -> bytes:
    """The picture as an opaque PNG that Discord will take, upright, and with none of its metadata."""
    if len(data) > MAX_PICTURE_BYTES:
        raise InputError(f"That picture is over {MAX_PICTURE_BYTES // 1_000_000} MB. Attach a smaller one.")
    picture = _decode(data)
    page = Image.new("RGB", picture.size, PAPER)
    page.paste(picture, mask=picture)
    page.thumbnail((_MAX_SIDE, _MAX_SIDE))
    while len(png := to_png(page)) > _MAX_PNG_BYTES:
        page = page.reduce(2)
    return png


def _decode(data: bytes) -> Image.Image:
    try:
        # Pillow warns of huge pictures, which we refuse, and of damaged metadata, which we drop.
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > MAX_PICTURE_PIXELS:
                raise Image.DecompressionBombError
            upright = ImageOps.exif_transpose(image)
            if upright.mode.startswith("I"):
                # Converting 16-bit grey clips it to white, unless it is scaled first.
                upright = upright.point(lambda level: level / 257)
            return upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(_TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError, TypeError, EOFError, struct.error):
        raise InputError("That file is damaged or is not a picture. Attach a PNG, JPEG, GIF or WebP.") from None

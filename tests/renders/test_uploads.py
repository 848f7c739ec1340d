import random
from contextlib import suppress
from io import BytesIO

import pytest
from PIL import ExifTags, Image
from PIL.PngImagePlugin import PngInfo

from puzzles.errors import InputError
from renders.uploads import MAX_PICTURE_BYTES, clean_picture
from tests.renders.pictures import opened

FORMATS = ["PNG", "JPEG", "GIF", "WEBP"]
RED = Image.new("RGB", (30, 20), "red")


def saved(image, kind="PNG", **settings):
    buffer = BytesIO()
    image.save(buffer, kind, **settings)
    return buffer.getvalue()


@pytest.mark.parametrize("kind", FORMATS)
def test_common_formats_become_png(kind):
    image = Image.open(BytesIO(clean_picture(saved(RED, kind))))
    assert (image.format, image.size) == ("PNG", RED.size)
    assert image.getpixel((5, 5)) == pytest.approx((255, 0, 0), abs=4)


def test_metadata_and_trailing_bytes_are_dropped():
    info = PngInfo()
    info.add_text("Comment", "secret")
    assert clean_picture(saved(RED, pnginfo=info, icc_profile=b"secret") + b"secret") == clean_picture(saved(RED))


def test_a_photograph_is_turned_upright():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    image = Image.open(BytesIO(clean_picture(saved(RED, "JPEG", exif=exif))))
    assert image.size == (20, 30)
    assert not image.getexif()


def test_what_is_transparent_gets_paper():
    assert opened(clean_picture(saved(Image.new("RGBA", (4, 3))))).getpixel((0, 0)) == (255, 255, 255)


def test_sixteen_bit_grey_keeps_its_tone():
    assert opened(clean_picture(saved(Image.new("I;16", (4, 3), 100 * 257)))).getpixel((0, 0)) == (100, 100, 100)


def test_a_long_picture_is_scaled_down():
    assert opened(clean_picture(saved(Image.new("L", (6400, 20))))).size == (3200, 10)


def test_limits_are_checked_before_decoding():
    with pytest.raises(InputError, match="10 MB"):
        clean_picture(bytes(MAX_PICTURE_BYTES + 1))
    header_only = saved(Image.new("1", (6000, 5000)))[:80]
    with pytest.raises(InputError, match="million pixels"):
        clean_picture(header_only)


@pytest.mark.parametrize(
    "data", [b"", b"<svg/>", saved(RED, "TIFF"), saved(RED)[:50]], ids=["empty", "svg", "tiff", "cut off"]
)
def test_other_files_are_refused(data):
    with pytest.raises(InputError, match="PNG, JPEG, GIF or WebP"):
        clean_picture(data)


@pytest.mark.parametrize("kind", FORMATS)
def test_damaged_files_raise_only_our_own_error(kind):
    chance, whole = random.Random(1), saved(RED, kind)
    for _ in range(30):
        data = bytearray(whole)
        data[chance.randrange(12, len(data))] = chance.randrange(256)
        with suppress(InputError):
            assert clean_picture(bytes(data)).startswith(b"\x89PNG")

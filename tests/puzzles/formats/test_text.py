import pytest

from puzzles.errors import InputError
from puzzles.formats.text import decode
from puzzles.limits import MAX_TEXT_BYTES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_way_of_saving_gives_the_same_text(encoding, newline):
    assert decode(f"caf\u00e9{newline}b".encode(encoding)) == "caf\u00e9\nb"


def test_a_picture_is_refused():
    with pytest.raises(InputError, match="not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_too_much_text_is_refused():
    with pytest.raises(InputError, match="2 MB"):
        decode(b"a" * (MAX_TEXT_BYTES + 1))

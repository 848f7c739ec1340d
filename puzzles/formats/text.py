"""Undoes what editors and chat do to text."""

import codecs
import re

from puzzles.errors import InputError
from puzzles.limits import MAX_TEXT_BYTES

# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")
_FENCE = re.compile(r"^[ \t]*(?:\|\|)?(`{3,}|~{3,})(?:[\w+-]*[ \t]*\n)?", re.MULTILINE)

LONGEST_MESSAGE = 20_000
"""Anything longer is a file or a link, and never a code or a shortened link."""

DOUBLE_QUOTES = "\u201c\u201d\u201e\u201f\u00ab\u00bb\uff02"
SINGLE_QUOTES = "\u2018\u2019\u201a\u201b"


def decode(data: bytes) -> str:
    """The text of a file, whichever way it was saved."""
    _check_length(len(data))
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text.rstrip("\0"):
        raise InputError("That is not a text file. Send a link, a puzzle file or a saved puzz.link file as plain text.")
    return clean(text.rstrip("\0"))


def clean(text: str) -> str:
    """The text with one kind of line break, and without invisible characters."""
    _check_length(len(text))
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() and "\x1a" not in text else _INVISIBLE.sub("", text)


def unwrap(text: str) -> str:
    """What stands inside the first code fence, or between backticks or spoiler bars round the whole text."""
    fence = _FENCE.search(text)
    if fence and "=" not in text[: fence.start()]:  # after a key, the fence is part of the file's own notes
        return text[fence.end() :].partition(fence[1])[0]
    bare = text.strip()
    return bare.strip("`|") if bare.startswith(("`", "||")) else text


def plain_spaces(text: str) -> str:
    return re.sub(r"[^\S\n ]", " ", text)


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2]:
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8"


def _check_length(length: int) -> None:
    if length > MAX_TEXT_BYTES:
        raise InputError(f"That is more than {MAX_TEXT_BYTES // 1_000_000} MB of text. Send just one link or file.")

"""Unpacks lz-string's base64 form. The libraries for it set no limit, and its output can grow as its input squared."""

from collections.abc import Iterator
from itertools import islice
from string import ascii_lowercase, ascii_uppercase, digits

from puzzles.errors import InputError

_BITS = {char: f"{index:06b}" for index, char in enumerate(f"{ascii_uppercase}{ascii_lowercase}{digits}+/")}
_END = 2
_LONGEST = 1_000_000


def decompress(data: str) -> str | None:
    """None if the data is damaged or cut off. Whatever follows its end is ignored."""
    bits = iter("".join(_BITS.get(char, "") for char in data))
    table, pieces, length = ["", "", ""], list[str](), 0
    try:
        while (code := _number(bits, len(table).bit_length())) != _END:
            if code < _END:
                table.append(piece := chr(_number(bits, 8 << code)))
            else:
                piece = pieces[-1] + pieces[-1][0] if code == len(table) else table[code]
            table += [pieces[-1] + piece[0]] if pieces else []
            pieces.append(piece)
            if (length := length + len(piece)) > _LONGEST:
                raise InputError("That link unpacks to far more than any puzzle needs. Export it again.")
    except (EOFError, IndexError):
        return None
    return "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _number(bits: Iterator[str], width: int) -> int:
    taken = "".join(islice(bits, width))
    if len(taken) < width:
        raise EOFError
    return int(taken[::-1], 2)

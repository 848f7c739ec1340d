"""Finds a SudokuPad or f-puzzles link in a text, and unpacks it."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

from puzzles.errors import InputError
from puzzles.formats.sudokupad.compression import decompress

_HOSTS = r"sudokupad\.app|crackingthecryptic\.com|cracking-the-cryptic\.web\.app|sudokupad\.svencodes\.com"
_LINK = re.compile(
    rf"(?:f-puzzles\.com/?\?(?:(?P<load>load=)|id=)|(?:{_HOSTS})/(?:(?:sudoku|webapp|puzzle)/)?(?:\?puzzleid=)?"
    r"(?P<prefix>(?:fpuzzles|fpuz|scl|ctc)(?=N4|%7B))?)(?P<data>[\w+/=%-][\w+/=%\s>-]*+)",
    re.IGNORECASE | re.ASCII,
)
_LONGEST_DATA = 200_000
_MOST_REPAIRED = 200_000  # characters, over all the tries


class PadAddress(NamedTuple):
    kind: str  # fpuzzles, scl, or empty for a short id and the rarer packings
    data: str  # any words that follow are left on, since the data shows where it ends


def find_pad_link(text: str) -> PadAddress | None:
    if not (found := _LINK.search(text) or _LINK.search(unquote(text))):
        return None
    prefix = (found["prefix"] or "").lower()
    kind = "fpuzzles" if found["load"] or prefix.startswith("f") else "scl" if prefix else ""
    return PadAddress(kind, unquote(unquote(found["data"][:_LONGEST_DATA])))


def unpackings(address: PadAddress) -> Iterator[str]:
    """The text as it stands, then as it was before a `+` turned into a space or a `//` into a `/`."""
    data = address.data
    doubled = (f"{data[: slash.end()]}/{data[slash.end() :]}" for slash in re.finditer("/", data))
    tries = [data, data.replace(" ", "+"), *islice(doubled, _MOST_REPAIRED // len(data))]
    return filter(None, map(decompress, dict.fromkeys(tries)))


def may_hold_solution(text: str) -> bool:
    """Whether a link in the text may give its answer away. An f-puzzles grid can hold one without saying so."""
    address = find_pad_link(text)
    if address is None or address.kind != "scl":
        return address is not None and address.kind == "fpuzzles"
    try:
        return bool(re.search("solution|msgcorrect", decompress(address.data) or "solution", re.IGNORECASE))
    except InputError:
        return True

"""The tokens that stand for clues and cells in a puzzle file."""

import re
import unicodedata
from collections.abc import Iterable

from puzzles.clues import UNKNOWN, Clue, Kind, Value
from puzzles.errors import InputError, quote
from puzzles.genre import Genre
from puzzles.grid import DIRECTIONS, Cell, cell_name
from puzzles.puzzle import Puzzle

EMPTY = "."

_SIGNS = {"o": Kind.WHITE, "*": Kind.BLACK, ":": Kind.DASHED, "#": Kind.SHADED, "x": Kind.UNSHADED, "??": Kind.BLANK}
_GENRE_SIGNS = {"S": Kind.START, "G": Kind.GOAL, "t": Kind.TRIANGLE, "g": Kind.GREY}
_TOKENS = {kind: sign for sign, kind in (_SIGNS | _GENRE_SIGNS).items()}
_ARROWS = dict(zip(DIRECTIONS, "^>v<", strict=True))
_LOOKALIKES = str.maketrans("\u25cb\u25cf\u2191\u2192\u2193\u2190\u00d7\u00b7", "o*^>v<x.")
_NUMBER = r"(?:[0-9]{1,9}|\?)"
_VALUE = rf"(?:{_NUMBER}|[a-z])"


def read_token(token: str, cell: Cell, genre: Genre, *, outside: bool) -> list[Clue] | None:
    """The clues that a token stands for, or None if it is no token."""
    token = unicodedata.normalize("NFKC", token).translate(_LOOKALIKES)
    if token == EMPTY:
        return []
    parts = token.split("&", len(Kind))
    read = [_outside_clue(part, cell) if outside else _cell_clue(part, cell, genre) for part in parts]
    clues = [clue for clue in read if clue]
    return clues if len(clues) == len(parts) else None


def write_token(clues: Iterable[Clue]) -> str:
    return "&".join(map(_write_clue, clues)) or EMPTY


def _outside_clue(text: str, place: Cell) -> Clue | None:
    if re.fullmatch(_NUMBER, text):
        return Clue(place, Kind.OUTSIDE, (_value(text),))
    if beam := re.fullmatch(r"([A-Za-z])(?:([0-9]{1,9})|\?)?", text):
        return Clue(place, Kind.BEAM, tuple(map(_value, filter(None, beam.groups()))))
    return None


def _cell_clue(text: str, cell: Cell, genre: Genre) -> Clue | None:
    if re.fullmatch("[A-Z]", text) and Kind.LETTER in genre.clues:
        return Clue(cell, Kind.LETTER, (text,))
    text = text.lower()
    signs = _SIGNS | {sign.lower(): kind for sign, kind in _GENRE_SIGNS.items() if kind in genre.clues}
    if text in signs:
        return Clue(cell, signs[text])
    if re.fullmatch("[<>^v]{1,4}", text):
        return Clue(cell, Kind.ARROWS, directions=_directions(text))
    if re.fullmatch(rf"{_NUMBER}[<>^v]", text):
        return Clue(cell, Kind.POINTER, (_value(text[:-1]),), _directions(text[-1]))
    if re.fullmatch(r"\([nesw]{1,4}\)", text):
        return Clue(cell, Kind.PIECE, directions="".join(side for side in DIRECTIONS if side in text))
    if sums := re.fullmatch(r"(?:([0-9]{1,9})|[-.?]?)\\+(?:([0-9]{1,9})|[-.?]?)", text):
        return Clue(cell, Kind.SUMS, (int(sums[1] or 0), int(sums[2] or 0)))
    if re.fullmatch(rf"{_VALUE}(?:,{_VALUE}){{0,99}}", text):
        kind = Kind.LIST if "," in text else Kind.LETTER if text.isalpha() else Kind.NUMBER
        return Clue(cell, kind, tuple(map(_value, text.split(","))))
    return None


def _value(text: str) -> Value:
    return UNKNOWN if text == "?" else int(text) if text.isdigit() else text.upper()


def _directions(arrows: str) -> str:
    return "".join(direction for direction, arrow in _ARROWS.items() if arrow in arrows)


def _write_clue(clue: Clue) -> str:
    if clue.kind in _TOKENS:
        return _TOKENS[clue.kind]
    if clue.kind is Kind.PIECE:
        return f"({clue.directions})"
    if clue.kind is Kind.SUMS:
        return "\\".join(str(total or "") for total in clue.values)
    values = ("" if clue.kind is Kind.BEAM else ",").join(map(str, clue.values))
    return values + "".join(_ARROWS[direction] for direction in clue.directions)


def read_cells(text: str, puzzle: Puzzle) -> list[Cell]:
    cells = []
    for name in re.split(r"[\s,;-]+", text.lower(), maxsplit=len(puzzle.cells)):
        found = re.fullmatch(r"r([0-9]{1,4})c([0-9]{1,4})", name)
        if not found or (cell := (int(found[1]) - 1, int(found[2]) - 1)) not in puzzle:
            raise InputError(
                f"{quote(name)} is not a cell of this grid. Name one from r1c1 to {cell_name(puzzle.cells[-1])}."
            )
        cells.append(cell)
    return cells


def name_cells(cells: Iterable[Cell]) -> str:
    return " ".join(map(cell_name, cells))
